// Runs the code examples of the manual and the README against the built package.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/paths.ts";
import { fencesOf } from "../../site/generator/markdown.ts";
import { deno, scratch } from "./support.js";

const ENDINGS = { js: "js", javascript: "js", ts: "ts", typescript: "ts" };
const imports = Object.fromEntries(
  Object.entries({ "critter-world": "index.js", "critter-world/engine": "engine.js", "critter-world/lab": "lab.js" })
    .map(([name, file]) => [name, pathToFileURL(root("dist", file)).href]),
);

async function run({ language, code }) {
  const file = `example.${ENDINGS[language]}`;
  using folder = scratch({ [file]: code, "imports.json": JSON.stringify({ imports }) });
  return await deno(["run", "--no-config", "--no-remote", "--import-map=imports.json", file], { cwd: folder.path() });
}

const pagesIn = (folder) =>
  readdirSync(root(folder)).filter((name) => name.endsWith(".md")).map((name) => folder + name);
for (const page of [...pagesIn(""), ...pagesIn("site/pages/")]) {
  for (const fence of fencesOf(readFileSync(root(page), "utf8"))) {
    if (!ENDINGS[fence.language] || "fragment" in fence.settings || "include" in fence.settings) continue;
    Deno.test(`the example at ${page}:${fence.line} runs`, async () => {
      const { code, stderr } = await run(fence);
      assert.equal(code, 0, stderr);
    });
  }
}

Deno.test("an example that is wrong fails", async () => {
  const { code, stderr } = await run({
    language: "js",
    code: 'import { Zoo } from "critter-world/engine"; new Zoo({ width: 0 });',
  });
  assert.equal(code, 1);
  assert.match(stderr, /OptionError/);
});

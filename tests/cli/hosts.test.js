// The command under Node, where a package puts it, and from a checkout.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/paths.ts";
import { execute, fighter, testWith } from "./support.js";

const RUN = ["run", "--seed", "1", "--steps", "20", "--format", "json"];
const files = { "Champ.js": fighter(), "node_modules/critter-world/package.json": '{ "type": "module" }' };

testWith("Node alone runs stock species, and says how to get Deno for the rest", files, async ({ folder, cli }) => {
  const node = (await execute("node", ["-p", "process.execPath"])).stdout.trim(), bin = join(folder, "bin");
  const dist = join(folder, "node_modules/critter-world/dist");
  for (const name of ["cli.js", "cli-sandbox.js"]) cpSync(root("dist", name), join(dist, name));
  mkdirSync(bin);
  const installed = (...args) => execute(node, [join(dist, "cli.js"), ...args], { cwd: folder, env: { PATH: bin } });
  assert.deepEqual(await installed(...RUN), await cli(...RUN));
  const { code, stderr } = await installed(...RUN, "Champ.js");
  assert.equal(code, 1);
  assert.match(stderr, /^error: .*npm install --global deno.*\n$/);
  symlinkSync(Deno.execPath(), join(bin, "deno"));
  assert.deepEqual(await installed(...RUN, "Champ.js"), await cli(...RUN, "Champ.js"));
});

testWith("a checkout's task finds files from where it was started", files, async ({ folder, cli }) => {
  const args = ["task", "--quiet", "--config", root("deno.json"), "cli", ...RUN, "Champ.js"];
  const { INIT_CWD: _, ...env } = Deno.env.toObject();
  const { stdout, stderr } = await execute(Deno.execPath(), args, { cwd: folder, env, clearEnv: true });
  assert.equal(stdout, (await cli(...RUN, "Champ.js")).stdout, stderr);
});

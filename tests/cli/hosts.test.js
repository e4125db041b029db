// The command under Node, where a package puts it, and from a checkout.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkVersion } from "../../scripts/cli/pool/deno.ts";
import { root } from "../../scripts/paths.ts";
import { execute, fighter, testWith } from "./support.js";

const RUN = ["run", "--seed", "1", "--steps", "20", "--format", "json"];
const files = { "Champ.js": fighter(), "node_modules/critter-world/package.json": '{ "type": "module" }' };

testWith("Node alone runs stock species, and says how to get Deno for the rest", files, async ({ folder, cli }) => {
  const node = (await execute("node", ["-p", "process.execPath"])).stdout.trim();
  const bin = join(folder, "bin");
  const dist = join(folder, "node_modules/critter-world/dist");
  for (const name of ["cli.js", "cli-sandbox.js"]) cpSync(root("dist", name), join(dist, name));
  mkdirSync(bin);
  const installed = (...args) => execute(node, [join(dist, "cli.js"), ...args], { cwd: folder, env: { PATH: bin } });
  assert.deepEqual(await installed(...RUN), await cli(...RUN));
  const { code, stderr } = await installed(...RUN, "Champ.js");
  assert.equal(code, 1);
  assert.match(stderr, /^error: .*npm install --global deno.*\n$/);
  writeFileSync(join(bin, "deno"), `#!/bin/sh\necho '["2.8.11", "old"]'`, { mode: 0o755 });
  assert.match((await installed(...RUN, "Champ.js")).stderr, /^error: this needs Deno 2.9 or later, not 2.8.11/);
  // As npm installs it: a script that starts the executable.
  writeFileSync(join(bin, "deno"), `#!/bin/sh\n"${Deno.execPath()}" "$@"`);
  assert.deepEqual(await installed(...RUN, "Champ.js"), await cli(...RUN, "Champ.js"));
});

testWith("a checkout's task finds files from where it was started", files, async ({ folder, cli }) => {
  const args = ["task", "--quiet", "--config", root("deno.json"), "cli", ...RUN, "Champ.js"];
  const { INIT_CWD: _, ...env } = Deno.env.toObject();
  const { stdout, stderr } = await execute(Deno.execPath(), args, { cwd: folder, env, clearEnv: true });
  assert.equal(stdout, (await cli(...RUN, "Champ.js")).stdout, stderr);
});

Deno.test("versions of Deno are compared as numbers", () => {
  for (const version of ["2.9.0", "2.10.1", "3.0.0"]) checkVersion(version);
  for (const version of ["2.8.9", "1.46.3"]) assert.throws(() => checkVersion(version), /needs Deno 2.9/);
});

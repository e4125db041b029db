// All that these entries reach for is made by the test.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PERMISSIONS } from "../../../scripts/cli/sandbox/protocol.ts";
import { execute, fighter } from "../support.js";
import { SCRIPT, testExecutor, tournament } from "./support.js";

Deno.test("the sandbox will not start with a permission", async () => {
  const setup = JSON.stringify({ seconds: 1, megabytes: 256, maxMegabytes: 512 });
  const start = (flags) =>
    execute(Deno.execPath(), ["run", "--no-config", "-A", ...flags, SCRIPT, setup], { stdin: "null" });
  const denials = PERMISSIONS.map((name) => `--deny-${name}`);
  assert.equal((await start(denials)).code, 0);
  assert.match((await start(denials.filter((flag) => flag !== "--deny-net"))).stderr, /"net" must be denied/);
});

testExecutor("an entry reaches no file, network, built-in, engine or rival", { cores: 1 }, async (executor) => {
  let requests = 0;
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => new Response(`${++requests}`));
  const folder = mkdtempSync(join(tmpdir(), "critter-confinement-"));
  writeFileSync(join(folder, "read.txt"), "x");
  const target = JSON.stringify(join(folder, "written.txt"));
  const url = `"http://127.0.0.1:${server.addr.port}/"`;
  const outside = "(() => {}).constructor('return this')()";
  const attempts = [
    `Deno.writeTextFileSync(${target}, "x")`,
    `${outside}.Deno.writeTextFileSync(${target}, "x")`,
    `if (${outside}.Deno.readTextFileSync(${JSON.stringify(join(folder, "read.txt"))})) return Attack.SCRATCH`,
    `fetch(${url})`,
    `${outside}.fetch(${url})`,
    "Array.prototype.filter = () => []",
    "Object.prototype.alive = 99",
    "Attack.POUNCE = Attack.FORFEIT",
    "this.random.direction = () => Direction.NORTH",
    "Object.getPrototypeOf(ArenaCritter).prototype.toString = () => { throw 1 }",
    "ArenaCritter.prototype.toString = () => 'x'",
    "Object.getPrototypeOf(opponent).getSpecies = () => { throw 1 }",
  ];
  const entries = attempts.map((
    each,
    index,
  ) => [`${index}.js`, fighter({ attack: "FORFEIT", fight: `try { ${each} } catch {}` })]);
  try {
    const honest = { "ada.js": fighter({ attack: "POUNCE" }), "bob.js": fighter() };
    const { ada, bob, ...others } = (await tournament(executor, { ...honest, ...Object.fromEntries(entries) })).rows;
    const played = Object.values(others).filter(({ species }) => species).length;
    assert.ok(played >= 8, "most attempts get past the compiler");
    assert.deepEqual([ada.fault, ada.losses, bob.fault, bob.losses, bob.wins], [null, 0, null, 2, 2 * played]);
    assert.deepEqual([existsSync(join(folder, "written.txt")), requests], [false, 0]);
  } finally {
    await server.shutdown();
    rmSync(folder, { recursive: true });
  }
});

// Submissions that go wrong, beside honest ones. All that they reach for is made by the test.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Inquest } from "../../scripts/cli/pool/inquest.ts";
import { PERMISSIONS } from "../../scripts/cli/sandbox/protocol.ts";
import { root } from "../../scripts/paths.ts";
import { byName, execute, fighter, testWith, write } from "./support.js";

const LINE = "tournament class --steps 40 --size 16 --memory-limit 256";
const honest = { "class/ada.js": fighter({ attack: "POUNCE" }), "class/bob.js": fighter() };

/** Checks that each submission has the expected fault, and that Ada and Bob have none and beat them all. */
function assertFaults(standings, expected) {
  const rows = byName(standings), walkovers = 2 * Object.keys(expected).length;
  for (const [name, message] of Object.entries(expected)) assert.match(rows[name].fault ?? "none", message, name);
  assert.deepEqual([rows.ada.fault, rows.bob.fault], [null, null]);
  assert.deepEqual([rows.ada.wins, rows.bob.wins], [walkovers + 2, walkovers]);
}

testWith("loops, exceptions and floods forfeit, and rivals are not blamed", {
  ...honest,
  "class/top.js": fighter({ top: "while (true);" }),
  "class/fight.js": fighter({ fight: "for (;;) try { while (true); } catch {}" }),
  "class/regex.js": fighter({ move: "/(a+)+$/.test('a'.repeat(99) + 'b')" }),
  "class/thrower.js": fighter({ move: "throw new Error('ouch')" }),
  "class/recursion.js": fighter({ move: "this.getMoveDirection()" }),
  "class/flood.js": fighter({ move: "while (true) console.log('')" }),
  "class/quiet flood.js": fighter({ move: "try { console.log(('x'.repeat(999) + '\\n').repeat(99)) } catch {}" }),
}, async ({ json }) => {
  assertFaults((await json(`${LINE} --time-limit 0.5`)).standings, {
    "top": /every match.*outside your methods ran for too long/,
    "fight": /every match.*fight.js:4: Champ's getAttack\(\) ran for too long/,
    "regex": /every match.*getMoveDirection\(\) ran for too long/,
    "thrower": /thrower.js:3: .*ouch/,
    "recursion": /recursion.js:3: /,
    "flood": /printed far too much/,
    "quiet flood": /printed far too much/,
  });
});

testWith("whoever takes the memory forfeits", {
  ...honest,
  "class/sudden.js": fighter({ top: "const all = [];", move: "while (true) all.push(Array(1e6).fill(0.5))" }),
  "class/slow.js": fighter({ top: "const all = [];", move: "all.push(Array(1e5).fill(0.5))" }),
}, async ({ json }) => {
  assertFaults((await json(`${LINE} --time-limit 20`)).standings, {
    sudden: /too much memory/,
    slow: /too much memory/,
  });
});

Deno.test("memory that runs out in a rival's turn is blamed on the side that took it", () => {
  const verdict = (overrun) => {
    const inquest = new Inquest();
    for (const [side, rss] of [[0, 50], [1, 500]]) {
      inquest.hear({ place: { side } });
      inquest.hear({ handover: side, rss });
    }
    return inquest.conclude(overrun).side;
  };
  assert.equal(verdict({ over: "memory", place: 1, rss: 513 }), 0);
  assert.equal(verdict({ over: "memory", rss: Infinity }), 1);
  assert.equal(verdict({ over: "time", place: 1, rss: 500 }), 1);
});

Deno.test("the sandbox will not start with a permission", async () => {
  const script = root("dist", "cli-sandbox.js"), setup = JSON.stringify({ seconds: 1, megabytes: 256 });
  const start = (flags) =>
    execute(Deno.execPath(), ["run", "--no-config", "-A", ...flags, script, setup], { stdin: "null" });
  const denials = PERMISSIONS.map((name) => `--deny-${name}`);
  assert.equal((await start(denials)).code, 0);
  assert.match((await start(denials.filter((flag) => flag !== "--deny-net"))).stderr, /"net" must be denied/);
});

testWith("a submission reaches no file, network, built-in, engine or rival", honest, async ({ folder, json }) => {
  let requests = 0;
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => new Response(`${++requests}`));
  const target = JSON.stringify(join(folder, "written.txt")), url = `"http://127.0.0.1:${server.addr.port}/"`;
  const outside = "(() => {}).constructor('return this')()";
  const attempts = [
    `Deno.writeTextFileSync(${target}, "x")`,
    `${outside}.Deno.writeTextFileSync(${target}, "x")`,
    `if (${outside}.Deno.readTextFileSync(${JSON.stringify(join(folder, "class/ada.js"))})) return Attack.SCRATCH`,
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
  attempts.forEach((attempt, i) =>
    write(folder, { [`class/${i}.js`]: fighter({ attack: "FORFEIT", fight: `try { ${attempt} } catch {}` }) })
  );
  try {
    const { ada, bob, ...others } = byName((await json(`${LINE} --jobs 1`)).standings);
    const played = Object.values(others).filter(({ species }) => species).length;
    assert.ok(played >= 8, "most attempts get past the compiler");
    assert.deepEqual([ada.fault, ada.losses, bob.fault, bob.losses, bob.wins], [null, 0, null, 2, 2 * played]);
    assert.deepEqual([existsSync(join(folder, "written.txt")), requests], [false, 0]);
  } finally {
    await server.shutdown();
  }
});

const longLines = { "a.js": fighter({ move: 'console.log("x".repeat(1e5))' }), "b.js": fighter() };
testWith("a line counts in full towards a flood, though it is cut", longLines, async ({ json }) => {
  const { standings } = await json("tournament . --steps 2");
  assert.match(byName(standings).a.fault, /printed far too much/);
});

// Entries that go wrong, beside honest ones.
import assert from "node:assert/strict";
import { knownStockWorld } from "../../../engine/classroom/jobs/mod.ts";
import { openRecording } from "../../../engine/session/mod.ts";
import { recordMatch } from "../../../engine/classroom/tournament/mod.ts";
import { fighter } from "../support.js";
import { testExecutor, tournament, worldOf } from "./support.js";

const honest = { "ada.js": fighter({ attack: "POUNCE" }), "bob.js": fighter() };

/** Checks that each submission has the expected fault, and that Ada and Bob have none and beat them all. */
function assertFaults({ rows }, expected) {
  const walkovers = 2 * Object.keys(expected).length;
  for (const [name, message] of Object.entries(expected)) assert.match(`${name}: ${rows[name].fault}`, message);
  assert.deepEqual([rows.ada.fault, rows.bob.fault], [null, null]);
  assert.deepEqual([rows.ada.wins, rows.bob.wins], [walkovers + 2, walkovers]);
}

testExecutor("loops, exceptions and floods forfeit, and rivals are not blamed", { seconds: 0.5 }, async (executor) => {
  const results = await tournament(executor, {
    ...honest,
    "top.js": fighter({ top: "while (true);" }),
    "fight.js": fighter({ fight: "for (;;) try {\n while (true); } catch {}" }),
    "regex.js": fighter({ move: "/(a+)+$/.test('a'.repeat(99) + 'b')" }),
    "slow.js": fighter({ move: "for (let i = 0; i < 3e6; i++) Math.random()" }),
    "thrower.js": fighter({ top: "function give() { throw 'ouch'; }", move: "give()" }),
    "recursion.js": fighter({ move: "this.getMoveDirection()" }),
    "flood.js": fighter({ move: "while (true) console.log('x'.repeat(999))" }),
    "quiet flood.js": fighter({ move: "try { console.log('x'.repeat(1e5)) } catch {}" }),
  });
  assertFaults(results, {
    "top": /every match.*top.js:1: The code outside your methods ran for too long/,
    "fight": /every match.*fight.js:5: Champ's getAttack\(\) ran for too long/,
    "regex": /every match.*regex.js:3: Champ's getMoveDirection\(\) ran for too long/,
    "slow": /every match.*slow.js:3: Champ's getMoveDirection\(\) ran for too long/,
    "thrower": /thrower.js:1: .*ouch/,
    "recursion": /recursion.js:3: /,
    "flood": /printed far too much/,
    "quiet flood": /printed far too much/,
  });
});

testExecutor("whoever takes the memory forfeits", { seconds: 20, megabytes: 256 }, async (executor) => {
  const results = await tournament(executor, {
    ...honest,
    "sudden.js": fighter({ top: "const all = [];", move: "while (true) all.push(Array(1e6).fill(0.5))" }),
    "slow.js": fighter({ top: "const all = [];", move: "all.push(Array(1e5).fill(0.5))" }),
  });
  assertFaults(results, { sudden: /too much memory/, slow: /too much memory/ });
});

testExecutor("nobody is blamed for the sum of memory", { cores: 1, megabytes: 256 }, async (executor, starts) => {
  const keeper = (n) => fighter({ top: `const table = Array(1.25e6).fill(${n}.5);`, move: "table[0]++" });
  const entries = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`${n}.js`, keeper(n)]));
  const play = async (more) =>
    (await tournament(executor, { ...entries, ...more }, { format: "free-for-all", count: 2, steps: 20 })).standings;
  const first = await play();
  assert.ok(starts.some(({ isTraced }) => isTraced), "the sum passes the limit");
  assert.deepEqual(first.filter(({ fault }) => fault), []);
  assert.deepEqual(await play(), first);
  const greedy = fighter({ top: "const all = [];", move: "all.push(Array(2e6).fill(0.5))" });
  const blamed = (await play({ "greedy.js": greedy })).filter(({ fault }) => fault);
  assert.deepEqual(blamed.map(({ submission }) => submission), ["greedy"]);
});

testExecutor("no entry makes another forfeit with what it shows", { seconds: 0.5 }, async (executor) => {
  const critter = (glyph, fight = "") =>
    `class Ox extends ForageCritter {
      static get sprite() { throw new Error("not asked in a match"); }
      getMove() { return this.random.direction(); }
      toString() { return ${JSON.stringify(glyph)}; }
      fight(glyph) { ${fight}; return Attack.ROAR; }
    }`;
  const results = await tournament(executor, {
    "blank.js": critter(""),
    "wordy.js": critter("1 up"),
    "frozen.js": critter("").replace("getMove()", "constructor() { super(); Object.freeze(this); } getMove()"),
    "reader.js": critter("r", "glyph[0].toUpperCase(); if (/\\d/.test(glyph[0])) BigInt(glyph)"),
    "searcher.js": critter("s", "let text = 'abc'; while (text.includes(glyph)) text = text.slice(1)"),
    "careless.js": critter("c", "glyph[5].toUpperCase()"),
  }, { world: knownStockWorld("forage") });
  assert.deepEqual(results.standings.filter(({ fault }) => fault).map(({ submission }) => submission), ["careless"]);
  const match = results.league.matches.find(({ outcome }) => outcome.hasPlainLooks && !outcome.forfeit);
  const recording = openRecording(await recordMatch(executor, results, match, "league"));
  const sides = recording.frameAt(match.outcome.steps).standings.filter(({ name }) => name.startsWith("side"));
  assert.deepEqual(sides.map(({ score }) => score), match.outcome.scores);
});

/** A world whose rules call their species directly. `step` and `base` are statements that those start with. */
const town = ({ step = "", base = "", bases = "Voter" } = {}) =>
  `class Voter extends Agent {
    vote() { return 1; }
    think() { ${base}; }
  }
  defineWorld({
    name: "town", species: { voter: Voter }, bases: { ${bases} }, populations: {},
    step(grid) {
      ${step};
      grid.each((voter) => grid.award(grid.speciesOf(voter), voter.vote()));
    },
  });`;
const voter = (body) => `class Ox extends Voter {\n  vote() {\n    ${body};\n  }\n}`;
const voters = { "ada.js": voter("this.think(); return 2"), "bob.js": voter("return 1") };

testExecutor(
  "a fault is laid to the entry, also when the rules call it directly",
  { seconds: 0.5 },
  async (executor) => {
    const results = await tournament(executor, {
      ...voters,
      "error.js": voter("null.x"),
      "text.js": voter("throw 'boom'"),
      "loop.js": voter("for (;;) this.think()"),
      "regex.js": voter("/(a+)+$/.test('a'.repeat(99) + 'b')"),
      "actor.js": "class Ox extends Actor { act() {} }",
    }, { world: await worldOf(executor, town({ bases: "Voter, Actor" })), steps: 3 });
    const { ada, bob, ...faulty } = results.rows;
    assert.deepEqual([ada.fault, bob.fault, ada.rank, bob.rank], [null, null, 1, 2]);
    assert.match(faulty.error.fault, /error.js:3: Ox's vote\(\) failed/);
    assert.match(faulty.text.fault, /text.js:3: Ox's vote\(\) failed: boom/);
    assert.match(faulty.loop.fault, /loop.js:3: Ox's vote\(\) ran for too long/);
    assert.match(faulty.regex.fault, /regex.js:2: Ox's vote\(\) ran for too long/);
    assert.match(faulty.actor.fault, /an Actor could simply kill its rivals/);
  },
);

testExecutor("a fault in the rules ends the tournament, and blames no entry", { seconds: 0.5 }, async (executor) => {
  const cases = [
    [{ step: "null.x" }, /^world.js:8: The world's step\(\) failed/],
    [{ step: "while (true);" }, /^world.js:8: The world's step\(\) ran for too long/],
    [{ step: "const one = grid.withId(0); while (true) one.vote()" }, /^world.js:8: .* ran for too long/],
    [{ base: "while (true);" }, /^world.js:3: .* ran for too long/],
  ];
  for (const [parts, message] of cases) {
    await assert.rejects(tournament(executor, voters, { world: await worldOf(executor, town(parts)) }), { message });
  }
});

testExecutor("a world of Actors takes no entries", {}, async (executor) => {
  const world = await worldOf(
    executor,
    'class A extends Actor { act() {} } defineWorld({ name: "a", species: { a: A } });',
  );
  await assert.rejects(tournament(executor, {}, { world }), /could simply kill its rivals.*only answer/);
});

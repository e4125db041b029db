import assert from "node:assert/strict";
import { checkProgram, knownStockWorld, RUN } from "../../../engine/classroom/jobs/mod.ts";
import {
  defaultConditions,
  enter,
  Journal,
  MATCH,
  matchOptions,
  spar,
} from "../../../engine/classroom/tournament/mod.ts";
import { fighter } from "../support.js";
import { ARENA, filesOf, programOf, testExecutor, tournament } from "./support.js";

const three = Object.fromEntries(["ROAR", "POUNCE", "SCRATCH"].map((attack) => [`${attack}.js`, fighter({ attack })]));

testExecutor("a tournament that is stopped goes on where it was, to the same standings", {}, async (executor) => {
  let text = "";
  const storage = { read: () => text, append: (more) => text += more };
  const stop = new AbortController();
  const onProgress = (done, _total, noun) => noun === "matches" && done === 7 && stop.abort();
  const options = { seeds: [1, 2, 3], bracket: 2 };
  await assert.rejects(
    tournament(executor, three, { ...options, journal: new Journal(storage), signal: stop.signal, onProgress }),
    { name: "AbortError" },
  );
  const journal = new Journal(storage);
  const resumed = await tournament(executor, three, { ...options, journal });
  assert.ok(journal.recalled >= 7 && journal.added > 0);
  assert.deepEqual(resumed, await tournament(executor, three, options));
});

testExecutor(
  "the entry is the one that is chosen, or else the usual name, or else the only own one",
  {},
  async (executor) => {
    const submission = (name, ...classes) => {
      const files = filesOf({ "All.js": classes.map((each) => fighter({ name: each })).join("") });
      return { name, files, spare: [], notes: [] };
    };
    const all = [submission("a", "Fox", "Husky"), submission("b", "Ant", "Owl"), submission("c", "Fox", "Owl")];
    const entered = async (choices) => {
      const { entrants, absentees } = await enter(executor, ARENA, all, choices);
      for (const { program, species } of entrants) assert.deepEqual(program.species, [species]);
      return all.map(({ name }) =>
        entrants.find((each) => each.name === name)?.species ?? absentees.find((each) => each.name === name).candidates
      );
    };
    assert.deepEqual(await entered(), ["husky", "owl", ["fox", "owl"]]);
    assert.deepEqual(await entered({ preferred: ["fox"], demanded: new Map([["b", "ant"]]) }), ["fox", "ant", "fox"]);
  },
);

testExecutor(
  "sparring plays a tournament's own matches, against the same name or a stock species",
  {},
  async (executor) => {
    const { entrants, league } = await tournament(executor, { "a.js": three["ROAR.js"], "b.js": three["POUNCE.js"] }, {
      seeds: [1, 2],
    });
    const tallies = [];
    const onMatch = (_match, tally) => tallies.push(tally);
    assert.deepEqual(await spar(executor, ...entrants, league.conditions, { matches: 4, onMatch }), league.matches);
    assert.deepEqual([tallies.length, Object.values(tallies.at(-1)).sort()], [4, [0, 0, 4]]);
    const matches = await spar(executor, entrants[0], { species: "ant" }, defaultConditions(ARENA), { matches: 2 });
    assert.deepEqual(matches.map(({ outcome }) => outcome.turns > 0), [true, true]);
  },
);

testExecutor("static state starts afresh in each match", { cores: 1 }, async (executor) => {
  const tiring = (state, moves) => `${state}\n${fighter({ move: `if (${moves} > 500) return Direction.NORTH` })}`;
  const entries = {
    "variable.js": tiring("let moves = 0;", "moves++"),
    "field.js": tiring("class Count { static moves = 0; }", "Count.moves++"),
    "list.js": tiring("const moves = [];", "moves.push(1) - 1"),
    "private.js": tiring("class Count { static #moves = 0; static next() { return Count.#moves++; } }", "Count.next()"),
    "closure.js": tiring("const next = ((moves) => () => moves++)(0);", "next()"),
    "map.js": tiring("const moves = new Map();", "moves.set(moves.size).size - 1"),
    "nested.js": tiring("const state = { of: [{ moves: 0 }] };", "state.of[0].moves++"),
    "function.js": tiring("function next() { next.moves ??= 0; return next.moves++; }", "next()"),
    "stock.js": tiring("", "(Arena.species.ant.moves = (Arena.species.ant.moves ?? 0) + 1) - 1"),
    "console.js": tiring("", "(console.moves = (console.moves ?? 0) + 1) - 1"),
    "class.js": tiring("", "(Champ.moves = (Champ.moves ?? 0) + 1) - 1"),
    "base.js": tiring("", "(ArenaCritter.moves = (ArenaCritter.moves ?? 0) + 1) - 1"),
  };
  const { league } = await tournament(executor, entries);
  assert.equal(new Set(league.matches.map(({ outcome }) => outcome.checksum)).size, 1);
});

testExecutor(
  "a match is the same as in a new sandbox, whatever was played before it",
  { cores: 1 },
  async (executor) => {
    const java = `import java.awt.*; import java.util.*;
    public class Husky extends Critter {
      static int born; static final int[] TURNS = {0}; static Random shared = new Random();
      int mine = born++ + hashCode() % 3 + (int) (System.currentTimeMillis() % 2);
      public Direction getMove() { return Direction.values()[(mine + TURNS[0]++ + shared.nextInt(2)) % 4]; }
    }`;
    const lucky =
      "const WAY = Math.random() < 0.5 ? Direction.EAST : Direction.SOUTH; class Ox extends ForageCritter { getMove() { return WAY; } }";
    const plain = "let n = 0; class Ox extends ForageCritter { getMove() { return COMPASS[n++ % 7 % 4]; } }";
    const entries = { "Husky.java": java, "lucky.js": lucky, "plain.js": plain };
    const { entrants, league } = await tournament(executor, entries, {
      world: knownStockWorld("forage"),
      seeds: [1, 2, 3],
    });
    assert.equal(entrants.length, 3);
    for (const { seed, sides, outcome } of league.matches.filter((match) => match.seed === 3)) {
      executor.close();
      const input = { conditions: league.conditions, seed, sides: sides.map((side) => entrants[side]) };
      assert.deepEqual([outcome.forfeit, outcome], [undefined, await executor.run(MATCH, input)]);
    }
  },
);

testExecutor(
  "a check that is stopped takes only its own species along, and printing is heard once",
  { seconds: 1 },
  async (executor) => {
    const zoo = knownStockWorld("zoo");
    const source = `class Ox extends Zoo.species.cat { getMove() { console.log("moving");\n for (;;); } }
    class Yak extends Zoo.species.cat {}`;
    const written = ["ox", "ox", "yak"].map((name, index) =>
      `check("${name}", "walks ${index}", (test) => { test.watch({ steps: 1, count: 1 }); });`
    );
    const checks = await programOf(executor, zoo, { "checks.js": written.join("\n") }, "checks");
    const program = await programOf(executor, zoo, { "Ox.js": source });
    const lines = [];
    const results = await checkProgram(executor, zoo, program, { checks }, { onPrint: (line) => lines.push(line) });
    assert.deepEqual(results.map(({ passed }) => passed), [false, false, true]);
    assert.match(results[0].message, /^Ox.js:2: Ox's getMove\(\) ran for too long/);
    assert.match(results[1].message, /^Not checked/);
    assert.deepEqual(lines, ["moving"]);
  },
);

testExecutor("a rival sees an entry's looks change, however the entry changes them", { cores: 1 }, async (executor) => {
  const critter = (members) =>
    `class Ox extends ForageCritter { getMove() { return this.random.direction(); } ${members} }`;
  const entries = {
    "reader.js": critter('fight(glyph) { return glyph === "b" ? Attack.POUNCE : Attack.FORFEIT; }'),
    "method.js": critter('n = 0; toString() { return this.n++ ? "b" : "a"; }'),
    "field.js": critter('toString() { return "a"; } eat() { return false; }').replace(
      "return this",
      'this.toString = () => "b"; $&',
    ),
    "prototype.js": critter('toString() { return "a"; }').replace(
      "return this",
      'Ox.prototype["toString"] = () => "b"; $&',
    ),
    "constant.js": critter('toString() { return "b"; }'),
  };
  const { entrants, league } = await tournament(executor, entries, { world: knownStockWorld("forage") });
  for (const { seed, sides, outcome } of league.matches) {
    // Without a name, a program's species is loaded as in any other run, and its looks are read after every step.
    const [first, second] = sides.map((side) => entrants[side].program);
    const entrantsOf = (program, name) => [{ program }, { name, species: "ox" }];
    const lineup = { world: "forage", entrants: [...entrantsOf(first, "side1"), ...entrantsOf(second, "side2")] };
    const start = { rules: "forage", options: matchOptions(league.conditions, seed, ["side1", "side2"]) };
    const { checksum } = await executor.run(RUN, { lineup, plan: { start, steps: outcome.steps } });
    assert.equal(outcome.checksum, checksum);
  }
});

import assert from "node:assert/strict";
import { hideChecks, observeSolution, runChecks } from "../../../../engine/classroom/checks/mod.ts";
import { explain, openWorld } from "../../../../engine/classroom/sandbox/mod.ts";
import { compile, compileWorld } from "../../../../engine/languages/mod.ts";
import { filesOf, programOf } from "../support.js";

function sourceOf(path) {
  return Deno.readTextFileSync(new URL(`../../../../${path}`, import.meta.url));
}

function solutionFile(path) {
  return { [path.split("/").at(-1)]: sourceOf(`scripts/bench/solutions/${path}`) };
}

/** `failuresOf` takes files, or a change to the solution's one file. The observations go through JSON, as published. */
function assignmentFor(files, world) {
  const { target } = openWorld(world, { seed: 1 });
  const build = (source) => compile(filesOf(source), target);
  const derived = JSON.parse(JSON.stringify(observeSolution(build(files), { world })));
  const [[name, text]] = Object.entries(files);

  function failuresOf(source, to) {
    const changed = to === undefined ? source : { [name]: text.replace(source, to) };
    assert.notDeepEqual(changed, files);
    return runChecks(build(changed), { derived, world }).filter(({ passed }) => !passed);
  }

  return { derived, failuresOf, idsOf: (...change) => failuresOf(...change).map(({ id }) => id) };
}

Deno.test("a species that draws nothing is compared exactly", async (test) => {
  const { derived, failuresOf, idsOf } = assignmentFor(solutionFile("zoo/Rabbit.js"), "zoo");

  await test.step("its version in Java passes", () => {
    assert.deepEqual(failuresOf(solutionFile("zoo/right/Rabbit.java")), []);
  });

  await test.step("a failure gives the smallest situation, and a replay of it", () => {
    const [{ id, message, replay }] = failuresOf('"L"', '"l"');
    assert.equal(id, "rabbit.moves");
    assert.equal(message, "with a lion to its north, move 1: expected SOUTH, got NORTH");
    const { around, expected, actual } = replay.moments.at(-1);
    assert.deepEqual(around, [{ dx: 0, dy: -1, name: "lion", glyph: "L", color: "orange" }]);
    assert.deepEqual([expected.answer, expected.dy, actual.answer, actual.glyph], ["SOUTH", 1, "NORTH", "r"]);
  });

  await test.step("a mistake costs only its own aspect", () => {
    assert.deepEqual(idsOf("% 3]", "% 2]"), ["rabbit.moves"]);
    assert.deepEqual(idsOf(">= 3", ">= 4"), ["rabbit.speed"]);
    assert.deepEqual(idsOf("onMate", "onWin"), ["rabbit.glyph"]);
    assert.deepEqual(idsOf("> 5", "> 6"), ["rabbit.moves"]);
  });

  await test.step("a hidden check leaves nothing of its answers", () => {
    const visible = hideChecks(derived, ["rabbit.color", "rabbit.speed"]);
    assert.match(JSON.stringify(derived), /pink/);
    assert.doesNotMatch(JSON.stringify(visible), /pink|SLOW/);
    const results = runChecks(programOf(solutionFile("zoo/right/Rabbit.java"), "zoo"), { derived: visible });
    assert.deepEqual(results.map(({ id, passed }) => passed && id), ["rabbit.glyph", "rabbit.moves", "rabbit.food"]);
  });
});

Deno.test("a species that draws is compared by its odds", async (test) => {
  const { failuresOf, idsOf } = assignmentFor(solutionFile("zoo/Goat.java"), "zoo");

  await test.step("another use of chance, in another language, passes", () => {
    assert.deepEqual(failuresOf(solutionFile("zoo/right/Goat.ts")), []);
  });

  await test.step("other odds and other run lengths fail", () => {
    const [speed] = failuresOf("0.25", "0.3");
    assert.match(speed.message, /speed: expected (SLOW|MEDIUM) about \d+ times in \d+, got it \d+ times$/);
    assert.deepEqual(idsOf("2 + random.nextInt(3)", "2 + (int) Math.round(Math.random() * 2)"), ["goat.moves"]);
    assert.ok(idsOf("private Direction heading", "private static Direction heading").includes("goat.moves"));
  });
});

Deno.test("strangers come from the solution's text, and no other text of it is kept", () => {
  const files = {
    "Cub.js": `const SECRET = "Zq9!";
      class Cub extends ForageCritter { fight(other) { return other === "Mum" ? Attack.ROAR : Attack.SCRATCH; } }`,
  };
  const { derived, failuresOf } = assignmentFor(files, "forage");
  assert.match(failuresOf('"Mum"', '"Mom"')[0].message, /attack on "Mum" in step 1: expected ROAR, got SCRATCH/);
  assert.doesNotMatch(JSON.stringify(derived), /Zq9|SECRET/i);
});

Deno.test("a class may match any of several solutions", () => {
  const giant = (offset) =>
    programOf(
      `class Giant extends KingdomCritter { n = ${offset}; getMove() { this.n++; return Action.HOP; }
        toString() { return this.n % 4 ? "a" : "b"; } }`,
      "kingdom",
    );
  const derived = [0, 1].flatMap((offset) => observeSolution(giant(offset)));
  const verdicts = [0, 1, 2].map((offset) => runChecks(giant(offset), { derived }).every(({ passed }) => passed));
  assert.deepEqual(verdicts, [true, true, false]);
});

Deno.test("an actor in a user's world is compared by what it does", () => {
  const world = compileWorld(filesOf({ "meadow.js": sourceOf("site/gallery/meadow.js") }));
  const { failuresOf, idsOf } = assignmentFor(solutionFile("meadow/Stoat.js"), world);
  assert.deepEqual(failuresOf(solutionFile("meadow/right/Stoat.ts")), []);
  assert.ok(idsOf("> 12", "> 13").includes("stoat.fate"));
  assert.ok(idsOf("chance(0.5)", "chance(0.2)").includes("stoat.offspring"));
  assert.ok(idsOf('neighbor("rabbit")', "neighbor()").includes("stoat.kills"));
});

Deno.test("a species in a user's contest is compared by its answers to that world's questions", () => {
  const [, market] = /```js\n(import { Agent, COMPASS[^]*?)const market/.exec(sourceOf("site/pages/grid.md"));
  const files = {
    "Hawk.js": `class Hawk extends Trader {
      deals = 0;
      getMove() { return Direction.EAST; }
      trade() { return this.deals++ < 2 ? Manner.SHARE : Manner.GRAB; }
    }`,
  };
  const { failuresOf } = assignmentFor(files, compileWorld(filesOf(market)));
  assert.deepEqual(failuresOf("this.deals++ < 2", "++this.deals <= 2"), []);
  assert.deepEqual(failuresOf("< 2", "< 3").map(({ id }) => id), ["hawk.trade"]);
});

Deno.test("a solution that fails, or does nothing, is the instructor's error", () => {
  for (
    const [body, message] of [
      ["\nfight(other) { return other.nothing.at.all; }", /^Cub's fight\(\) failed/],
      ["", /^Cub gives the checks nothing to compare/],
    ]
  ) {
    const solution = programOf(`class Cub extends ForageCritter { ${body} }`);
    assert.throws(() => observeSolution(solution), (thrown) => message.test(explain(thrown, solution).message));
  }
});

Deno.test("the Location of a Java solution is not asked of other languages", () => {
  const { failuresOf } = assignmentFor({ "Wolf.java": sourceOf("site/assignments/arena/solution/Wolf.java") }, "arena");
  const source = `class Wolf extends ArenaCritter {
    moves = 0;
    getMoveDirection() { return ++this.moves % 6 ? Direction.WEST : Direction.SOUTH; }
    getAttack(other) { return { ant: Attack.ROAR, hippo: Attack.SCRATCH }[other.getSpecies()] ?? Attack.POUNCE; }
    getColor() { return "fuchsia"; }
  }`;
  assert.deepEqual(failuresOf({ "Wolf.js": source }), []);
});

Deno.test("a cycle is no random attack, and a rule about digits is tried at both ends", () => {
  const { idsOf } = assignmentFor({
    "Otter.js": `class Otter extends ForageCritter {
      fights = this.random.int(4);
      fight(glyph) {
        if (/\\d/.test(glyph)) return Attack.POUNCE;
        return this.random.chance(0.25) ? Attack.ROAR : Attack.SCRATCH;
      }
    }`,
  }, "forage");
  assert.deepEqual(idsOf("this.random.chance(0.25)", "Math.floor(Math.random() * 4) === 3"), []);
  assert.deepEqual(idsOf("this.random.chance(0.25)", "this.fights++ % 4 === 0"), ["otter.attack"]);
  assert.deepEqual(idsOf("\\d", "[0-8]"), ["otter.attack"]);
});

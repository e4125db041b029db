import assert from "node:assert/strict";
import { listChecks, runChecks } from "../../../../engine/classroom/checks/mod.ts";
import { compileChecks, compileWorld, stockTarget } from "../../../../engine/languages/mod.ts";
import { explain } from "../../../../engine/classroom/sandbox/mod.ts";
import { fixture, programOf } from "../support.js";

const rabbit = fixture("Rabbit.js");
const checksOf = (text) => compileChecks([{ name: "checks.js", text }], stockTarget("zoo"));
const messagesOf = (checks, source = rabbit) =>
  runChecks(programOf(source, "zoo"), { checks: checksOf(checks) }).map(({ passed, message }) => passed || message);

const manual = Deno.readTextFileSync(new URL("../../../../site/pages/checks.md", import.meta.url));
const examples = [...manual.matchAll(/```js fragment\n([^]*?)```/g)].map(([, code]) => code)
  .filter((code) => code.includes('check("rabbit"')).join("\n");

Deno.test("the manual's checks pass a right rabbit", () => {
  assert.deepEqual(messagesOf(examples), Array(6).fill(true));
});

Deno.test("each of the manual's checks catches a wrong rabbit", () => {
  [
    ["% 3 < 2", "% 4 < 3", /^move 3: expected EAST, got NORTH$/],
    ["#d2b48c", "#d2b48d", /expected "tan", got "#d2b48d"/],
    ["return Direction.SOUTH", "return Direction.WEST", /expected SOUTH, got WEST/],
    ["this.won = true", "", /expected "R", got "r"/],
    ["0.25", "0.5", /expected about \d+ times/],
    ["return FoodType.GRASS", "return this.won ? FoodType.MEAT : FoodType.GRASS", /onWin.*expected GRASS, got MEAT/],
  ].forEach(([from, to, message], index) =>
    assert.match(messagesOf(examples, rabbit.replace(from, to))[index], message)
  );
});

Deno.test("a mistake in a check is not blamed on the student, and never passes", () => {
  const [typo, method, helper, unawaited] = messagesOf(`
    check("rabbit", "a", (test) => test.equals(1, 1));
    check("rabbit", "b", (test) => test.scene().add().answers("getmove"));
    class Stump extends Zoo.species.rock { getMove() { throw new Error("oops"); } }
    check("rabbit", "c", (test) => test.scene({ species: { stump: Stump }, populations: { stump: 1 } }).step());
    check("rabbit", "d", (test) => test.scene().add().now.glyph === "x");`);
  assert.match(typo, /^The check itself went wrong\. checks\.js:2: test\.equals\(\) is not a method/);
  assert.match(method, /^The check itself went wrong\. checks\.js:3: .*did you mean "getMove"/);
  assert.match(helper, /^The check itself went wrong\. checks\.js:4: .*oops/);
  assert.equal(unawaited, "The rule is not kept.");
});

Deno.test("checks that do not load, or hold no check, are explained", () => {
  for (
    const [text, line, message] of [
      ['\ncheck("rabbit", () => {});', 2, /takes a species, a name and a function/],
      ['\nchek("rabbit", "a", () => {});', 2, /Did you mean check\?/],
      ["// nothing yet", undefined, /no checks here yet/],
    ]
  ) {
    const checks = checksOf(text);
    assert.throws(() => listChecks(programOf(rabbit, "zoo"), { checks }), (thrown) => {
      const problem = explain(thrown, checks);
      assert.deepEqual([problem.file, problem.line], ["checks.js", line]);
      return message.test(problem.message);
    });
  }
});

Deno.test("a student who lacks the species fails, and cannot see check", () => {
  const checks =
    'check("Hare", "exists", () => {}); check("rabbit", "x", (test) => test.equal("glyph", test.scene().add().now.glyph, "undefined"));';
  assert.deepEqual(messagesOf(checks, rabbit.replace('this.won ? "R" : "r"', "typeof check")), [
    "There is no class Hare.",
    true,
  ]);
});

Deno.test("a watch's callback that returns false fails, alone or only in the crowd", () => {
  const [alone, crowd, fine] = messagesOf(`
    check("rabbit", "a", (test) => { test.watch({}, (rabbit) => rabbit.history[0].toString === "x"); });
    check("rabbit", "b", (test) => { test.watch({}, (rabbit) => rabbit.id < 3); });
    check("rabbit", "c", (test) => { test.watch({}, (rabbit) => rabbit.history[0].toString === "r"); });`);
  assert.equal(alone, "The rule is not kept.");
  assert.match(crowd, /^The rule is not kept, with 6 in one world/);
  assert.equal(fine, true);
});

Deno.test("equal compares arrays and plain objects by what they hold", () => {
  const messageFor = (actual, expected) =>
    messagesOf(`check("rabbit", "a", (test) => test.equal("path", ${actual}, ${expected}));`)[0];
  assert.equal(messageFor("[Direction.EAST, [1, { a: 2 }]]", "[Direction.EAST, [1, { a: 2 }]]"), true);
  assert.equal(messageFor("[Direction.EAST]", "[Direction.WEST]"), "path, item 1: expected WEST, got EAST");
  assert.equal(messageFor("[1]", "[1, 2]"), "path, item 2: expected 2, got nothing");
  assert.equal(messageFor("{ x: 1, y: 2 }", "{ x: 1, y: 3 }"), "path, y: expected 3, got 2");
  assert.equal(messageFor("3", '[1, "a"]'), 'path: expected [1, "a"], got 3');
});

Deno.test("every check has an id of its own, and kinds can be mixed", () => {
  const checks = checksOf('check("Rock", "Sits, still!", () => {}); check("rock", "sits still", () => {});');
  const structure = [{ species: "rock", rule: "overrides", method: "getMove" }];
  const plan = { checks, structure, stock: ["rock"], without: ["rock.food", "rock.speed", "rock.glyph"] };
  assert.deepEqual(listChecks(programOf(rabbit, "zoo"), plan).map(({ id, kind }) => `${id} ${kind}`), [
    "rock.color stock",
    "rock.moves stock",
    "rock.sits-still written",
    "rock.sits-still-2 written",
    "rock.overrides-getmove structure",
  ]);
});

Deno.test("the other parts of a scene are the world's own species, not the student's", () => {
  const checks = `check("rabbit", "a", (test) => {
    const { world } = test.scene();
    test.equal("glyph", world.agent(world.place("rock", 0, 0)).glyph, "o");
  });`;
  assert.deepEqual(messagesOf(checks, `${rabbit}\nclass Rock extends Rabbit {}`), [true]);
});

Deno.test("a person's history has its facing, and the manual's check of rules tells a bite from none", () => {
  const [bite] = manual.match(/class Statue[^`]*/);
  const text = `${bite}\ncheck("human", "faces", (test) => {
    const scene = test.scene({ width: 9, height: 9, buildings: 0, humanTurn: 0 });
    const human = scene.add({ facing: Direction.WEST });
    scene.step();
    test.equal("facing", human.history.map(({ facing }) => facing), [Direction.WEST, Direction.WEST]);
  });`;
  const checks = compileChecks([{ name: "checks.js", text }], stockTarget("city"));
  const messagesFor = (rules) => {
    const program = compileWorld([{
      name: "rules.js",
      text: `defineWorld({ name: "mine", extends: City, ${rules} });`,
    }]);
    return runChecks(program, { checks, world: "city" }).map(({ message }) => message);
  };
  assert.deepEqual(messagesFor("rules: { bite: (grid) => City.rules.bite(grid) }"), ["", ""]);
  assert.equal(messagesFor("rules: { bite() {} }")[0], 'its species: expected "zombie", got "human"');
  assert.match(messagesFor("speed: 1")[0], /still has the stock bite/);
  assert.match(messagesFor("rules: { bite(grid) { grid.nope(); } }")[0], /^rules\.js:1: /);
});

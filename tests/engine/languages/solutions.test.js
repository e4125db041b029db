import assert from "node:assert/strict";
import { firstError, mutationsOf, stockTarget } from "../../../engine/languages/mod.ts";
import { compiled, compileFor, start } from "./support.js";

const SOLUTIONS = {
  "Cat.ts": `// A cat.
class Cat extends ForageCritter {
  private steps = 0;
  #lives = 9;
  static readonly WAYS = [Direction.NORTH];
  static readonly seen: string[] = [];
  static born = 0;
  getMove(): Direction {
    this.steps++;
    Cat.seen.push("L");
    Cat.born += 1;
    return this.steps > 2 ? Cat.WAYS[0] : Direction.WEST;
  }
}
class Kitten extends Cat {}`,
  "Cat.java": `import java.util.*; // A cat.
class Cat extends Critter {
  private int steps = 0;
  private final int lives = 9;
  static final Direction[] WAYS = { Direction.NORTH };
  static final List<String> seen = new ArrayList<>();
  static int born = 0;
  @Override public Direction getMove() {
    steps++;
    seen.add("L");
    born += 1;
    return steps > 2 ? WAYS[0] : Direction.WEST;
  }
}
class Kitten extends Cat {}`,
};

for (const [name, text] of Object.entries(SOLUTIONS)) {
  Deno.test(`${name} has the same outline and literals as in any language`, () => {
    const { outlines: [cat, kitten], literals } = compiled({ [name]: text }, "forage");
    assert.deepEqual([cat.line, cat.hasComment, cat.methods], [2, true, [{ name: "getMove", line: 8 }]]);
    assert.deepEqual([kitten.parent, kitten.hasComment, kitten.file], ["Cat", false, name]);
    const marked = (mark) => cat.fields.filter((field) => field[mark]).map((field) => field.name.replace("#", ""));
    assert.deepEqual(["isPrivate", "isStatic", "isFinal"].map(marked), [["steps", "lives"], ["WAYS", "seen", "born"], [
      "lives",
      "WAYS",
    ]]);
    assert.deepEqual([literals.strings, literals.numbers], [["L"], [0, 9, 1, 2]]);
    assert.ok(literals.names.includes("WEST"));
  });

  Deno.test(`${name} has mutations of every kind, each on its line, that compile and change a run`, () => {
    const mutations = mutationsOf({ name, text: text.replaceAll("\n", "\r\n") }, stockTarget("forage"));
    const movesOf = (file) => {
      const world = start(compiled([file], "forage"), { place: [0, 9].map((y) => ({ species: "cat", x: 9, y })) });
      world.step(5);
      return world.agents().map(({ x, y }) => `${x},${y}`).join();
    };
    const expected = [
      ["constant", 12, /^2 changed to 3$/],
      ["direction", 12, /^WEST changed to EAST$/],
      ["condition", 12, /^> changed to <=$/],
      ["statement", 9, /steps\+\+ left out$/],
      ["static", 3, /^steps made static$/],
      ["hook", 8, /^getMove\(\) left out$/],
    ];
    for (const [kind, line, description] of expected) {
      const found = mutations.find((each) => each.kind === kind && description.test(each.description));
      assert.equal(found?.line, line, kind);
      assert.notEqual(movesOf(found.file), movesOf({ name, text }), kind);
    }
    assert.ok(mutations.some(({ kind, description }) => kind === "text" && description.includes('"L"')));
    const sound = mutations.filter(({ file }) => !firstError(compileFor([file], "forage")));
    assert.ok(sound.length >= 0.8 * mutations.length, `${sound.length} of ${mutations.length} compile`);
  });
}

Deno.test("a script's fields include those that it only assigns, and the top-level variables that it changes", () => {
  const text = `let count = 0; const seen = []; const WAYS = [1];
    class A extends ForageCritter { constructor() { super(); this.age = WAYS[0]; count++; seen.push(1); } eat = () => true; }`;
  const [{ fields, methods }] = compiled({ "A.js": text }, "forage").outlines;
  assert.deepEqual(fields.map(({ name, isStatic }) => [name, isStatic]), [["age", false], ["count", true], [
    "seen",
    true,
  ]]);
  assert.deepEqual(methods.map(({ name }) => name), ["eat"]);
});

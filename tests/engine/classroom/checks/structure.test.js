import assert from "node:assert/strict";
import { runChecks } from "../../../../engine/classroom/checks/mod.ts";
import { fixture, programOf } from "../support.js";

function messagesOf(source, rules, ...structure) {
  return runChecks(programOf(source, rules), { structure, stock: false }).map(({ message }) => message);
}

const RULES = [
  { rule: "extends", parent: "bird" },
  { rule: "private-fields" },
  { rule: "no-static-state" },
  { rule: "comment" },
  { rule: "overrides", method: "eat" },
  { rule: "inherits", method: "getMove" },
].map((rule) => ({ species: "vulture", ...rule }));

const VULTURES = {
  js: [
    "class Bird extends ForageCritter {}\n// Eats.\nclass Vulture extends Bird { static LEG = 3; #meals = 0; eat() { return !this.#meals++; } }",
    "class Vulture extends ForageCritter { meals = 0; static turns = 0; getMove() { Vulture.turns++; return Direction.EAST; } }",
  ],
  ts: [
    "class Bird extends ForageCritter {}\n/** Eats. */\nclass Vulture extends Bird { private meals = 0; eat() { return !this.meals++; } }",
    "let turns = 0;\nclass Vulture extends ForageCritter { meals: number = 0; getMove() { turns++; return Direction.EAST; } }",
  ],
  java: [
    "class Bird extends Critter {}\n/** Eats. */\npublic class Vulture extends Bird { public static final int LEG = 3; private int meals; public boolean eat() { return meals++ == 0; } }",
    "public class Vulture extends Critter { int meals; private static int turns; public Direction getMove() { turns++; return Direction.EAST; } }",
  ],
};

for (const [ending, [good, bad]] of Object.entries(VULTURES)) {
  Deno.test(`each rule of structure passes a tidy class and fails an untidy one, in ${ending}`, () => {
    const name = `Vulture.${ending}`;
    assert.deepEqual(messagesOf({ [name]: good }, "forage", ...RULES), RULES.map(() => ""));
    const expected = [/not Bird$/, /is not private$/, /turns is shared/, /in a comment/, /no eat\(\)/, /leave getMove/];
    messagesOf({ [name]: bad }, "forage", ...RULES).forEach((message, index) => assert.match(message, expected[index]));
  });
}

const own = (rule) => ({ species: "own", ...rule });

Deno.test("a species of one's own must exist beside the course's", () => {
  const [missing] = messagesOf(fixture("plain/forage.js"), "forage", own({ rule: "exists" }));
  assert.match(missing, /^There is no species of your own/);
  assert.deepEqual(messagesOf("class Husky extends ForageCritter {}", "forage", own({ rule: "exists" })), [""]);
});

Deno.test("another name, colour or way of drawing does not make a species original", () => {
  const husky = (leg) =>
    `class Husky extends ArenaCritter {
      plan = [];
      getMoveDirection() {
        if (!this.plan.length) this.plan = Array(${leg}).fill(COMPASS[Math.floor(Math.random() * 4)]);
        return this.plan.pop();
      }
      getAttack() { return Attack.POUNCE; }
      getColor() { return "pink"; }
    }`;
  const [copy, original] = [5, 2].flatMap((leg) => messagesOf(husky(leg), "arena", own({ rule: "original" })));
  assert.equal(copy, "Husky behaves just as the world's own hippo does");
  assert.equal(original, "");
});

Deno.test("a species must beat each named opponent in its share of matches", () => {
  const roarer = `class Husky extends ArenaCritter {
    getMoveDirection() { return this.random.direction(); }
    getAttack() { return Attack.ROAR; }
  }`;
  const beats = (...opponents) => own({ rule: "beats", opponents, share: 0.75, matches: 4, steps: 200 });
  assert.deepEqual(messagesOf(roarer, "arena", beats("ant"), beats("ant", "hippo")), [
    "",
    "it won 0 of 4 matches against hippo, and needs 3",
  ]);
});

Deno.test("in the city, a person is original by how it turns and walks", () => {
  const verdictOf = (body) => messagesOf(`class Scout extends Human { ${body} }`, "city", own({ rule: "original" }))[0];
  assert.equal(verdictOf('getColor() { return "cyan"; }'), "Scout behaves just as the world's own human does");
  assert.equal(verdictOf('act() { return this.sees("zombie") ? super.act() : 1; }'), "");
});

// A tournament saves calls and messages where it can. None of that may show.
import assert from "node:assert/strict";
import { byName, fighter, testWith } from "./support.js";

/** A zoo entry. `turn` is a statement for its eleventh move, which may change what it eats. */
function grazer({ top = "", food = "getFoodType() { return FoodType.GRASS; }", turn = "" }) {
  return `${top}
export default class Champ extends ZooCritter {
  moves = 0;
  getMove() { if (++this.moves === 11) { ${turn} } return this.random.direction(); }
  getSpeed() { return Speed.SLOW; }
  ${food}
}`;
}

const MEAT = "getFoodType() { return FoodType.MEAT; }";
/** Each of these eats meat from its eleventh move on, though its `getFoodType` looks constant. */
const TURNCOATS = {
  assigned: { turn: "this.getFoodType = () => FoodType.MEAT;" },
  quoted: { turn: `this["getFoodType"] = () => FoodType.MEAT;` },
  mixed: { turn: `Object.assign(this, { ${MEAT} });` },
  reborn: { turn: `Object.setPrototypeOf(this, (class extends Champ { ${MEAT} }).prototype);` },
};
const files = Object.fromEntries(
  Object.entries({
    ...TURNCOATS,
    plain: { food: "getFoodType() { return this.moves > 10 ? FoodType.MEAT : FoodType.GRASS; }" },
    steady: {},
    unproved: { food: "getFoodType() { return [FoodType.GRASS][0]; }" },
    shared: {
      top: "let diet = FoodType.GRASS;",
      food: "getFoodType() { return diet; }",
      turn: "diet = FoodType.MEAT;",
    },
    member: {
      top: "const Diet = { now: FoodType.GRASS };",
      food: "getFoodType() { return Diet.now; }",
      turn: "Diet.now = FoodType.MEAT;",
    },
  }).map(([name, parts]) => [`class/${name}.js`, grazer(parts)]),
);

testWith("a method that only looks constant is asked each time", files, async ({ json }) => {
  const standings = byName((await json("tournament class --rules zoo --steps 80 --size 20")).standings);
  for (const name in TURNCOATS) assert.deepEqual(standings[name], standings.plain, name);
  assert.deepEqual(standings.member, standings.shared);
  assert.deepEqual(standings.steady, standings.unproved);
  assert.notEqual(standings.steady.score, standings.plain.score);
  assert.notEqual(standings.steady.score, standings.shared.score);
});

const STUCK = `if (opponent.getColor() === "purple") /^(a+)+$/.test("a".repeat(60) + "b")`;
const field = Object.fromEntries([
  ...Array.from({ length: 12 }, (_, n) => [`class/${n}.js`, fighter({ top: `const number = ${n};` })]),
  ["class/purple.js", fighter({ color: "purple" })],
  ["class/stuck.js", fighter({ fight: STUCK })],
]);

testWith(
  "a sandbox that is ended in the midst of many short matches costs only the culprit",
  field,
  async ({ json }) => {
    const { standings } = await json("tournament class --steps 5 --size 10 --seed 1..10 --jobs 1 --time-limit 0.5");
    assert.deepEqual(standings.filter(({ fault }) => fault).map(({ submission }) => submission), ["stuck"]);
    assert.deepEqual(new Set(standings.map(({ wins, losses, draws }) => wins + losses + draws)), new Set([260]));
  },
);

import assert from "node:assert/strict";
import { compareBySeed, winRate } from "../../../components/critter-lab/sparring/statistics.ts";
import { random, withSeed } from "../../../engine/core/mod.ts";

const matches = (wins, losses) => [...Array(wins).fill(1), ...Array(losses).fill(0)];

/** How many of 400 pairs of versions get each verdict, if they win 100 matches with these chances. */
function verdicts(chance, rivalsChance) {
  const seeds = (of) => Array.from({ length: 50 }, () => random.chance(of) + random.chance(of));
  const counts = { "better": 0, "worse": 0, "too close": 0 };
  withSeed(1, "sparring", () => {
    for (let pair = 0; pair < 400; pair++) counts[compareBySeed(seeds(chance), seeds(rivalsChance))]++;
  });
  return counts;
}

Deno.test("a win rate has Wilson's interval, and a draw counts half", () => {
  const rounded = (points) => Object.values(winRate(points)).map((value) => Number(value.toFixed(3)));
  assert.deepEqual(rounded(matches(50, 50)), [0.5, 0.404, 0.596]);
  assert.deepEqual(rounded(matches(0, 10)), [0, 0, 0.278]);
  assert.equal(winRate([1, 0.5]).rate, 0.75);
});

Deno.test("equal versions are seldom told apart, and a clearly better one is", () => {
  assert.ok(verdicts(0.5, 0.5)["too close"] >= 0.92 * 400);
  assert.ok(verdicts(0.75, 0.5).better >= 0.9 * 400);
  assert.equal(verdicts(0.75, 0.5).worse, 0);
  assert.equal(compareBySeed([2, 1, 0], [2, 1, 0]), "too close");
});

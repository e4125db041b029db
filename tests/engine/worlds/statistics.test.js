// The number alive, as [mean, standard deviation] at three steps, from the courses' own simulators (arena, forage,
// kingdom) and from the hand-written baselines (zoo, city).
import assert from "node:assert/strict";
import { Arena, City, Forage, Kingdom, Zoo } from "../../../engine/mod.ts";
import { seeds } from "../scenes.js";

const RUNS = 300;
const REFERENCES = [
  [Arena, { ant: 100, bird: 100, hippo: 100, vulture: 100 }, 200, [10, 50, 500], {
    ant: [[48.2, 4.8], [6.0, 2.6], [0, 0]],
    bird: [[61.5, 5.0], [37.5, 5.1], [32.7, 6.0]],
    hippo: [[48.1, 4.9], [9.9, 3.3], [0, 0]],
    vulture: [[85.4, 3.7], [79.3, 4.7], [78.9, 4.0]],
  }],
  [Zoo, { ant: 25, bird: 25, cat: 25, lion: 25 }, 2000, [25, 50, 100], {
    ant: [[12.1, 2.8], [6.2, 2.4], [3.6, 1.9]],
    bird: [[11.8, 2.6], [6.1, 2.3], [1.6, 1.2]],
    cat: [[20.0, 3.0], [9.0, 2.8], [0.7, 0.9]],
    lion: [[28.1, 1.5], [22.7, 2.6], [4.4, 1.9]],
  }],
  [City, { human: 200, zombie: 1 }, 300, [250, 500, 1000], { zombie: [[15.4, 13.8], [46.5, 32.6], [113.5, 49.5]] }],
  [Forage, undefined, 200, [50, 200, 1000], {
    ant: [[10.0, 2.6], [1.2, 1.2], [0, 0]],
    bird: [[18.0, 2.5], [10.4, 3.2], [4.8, 3.3]],
    hippo: [[18.3, 3.0], [10.8, 3.5], [2.6, 2.6]],
    vulture: [[17.9, 2.5], [10.3, 3.2], [4.6, 3.3]],
    stone: [[21.0, 1.7], [19.7, 2.1], [14.2, 4.3]],
  }],
  [Kingdom, undefined, 200, [25, 100, 500], {
    food: [[15.3, 4.1], [1.1, 1.5], [0, 0]],
    flytrap: [[21.9, 5.3], [11.4, 7.3], [14.6, 20.4]],
    bear: [[38.8, 7.3], [51.9, 18.3], [83.3, 59.8]],
    lion: [[36.1, 6.3], [38.4, 14.6], [5.1, 10.8]],
    giant: [[38.0, 7.7], [47.2, 17.2], [46.9, 54.6]],
  }],
];

for (const [World, populations, referenceRuns, steps, reference] of REFERENCES) {
  Deno.test(`${World.description.name}: within four standard errors of the reference statistics`, () => {
    const runs = seeds(RUNS).map((seed) => {
      const world = new World({ seed, populations });
      return steps.map((step) => (world.seek(step), world.counts));
    });
    for (const [species, row] of Object.entries(reference)) {
      row.forEach(([expected, deviation], i) => {
        const mean = runs.reduce((sum, run) => sum + run[i][species], 0) / RUNS;
        const variance = runs.reduce((sum, run) => sum + (run[i][species] - mean) ** 2, 0) / (RUNS - 1);
        // The reference is rounded to a tenth.
        const allowed = 4 * Math.sqrt(variance / RUNS + deviation ** 2 / referenceRuns) + 0.05;
        assert.ok(Math.abs(mean - expected) <= allowed, `${species} at step ${steps[i]}: ${mean}, not ${expected}`);
      });
    }
  });
}

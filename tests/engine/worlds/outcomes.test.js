// Outcomes that follow from the rules, so they must hold for every seed.
import assert from "node:assert/strict";
import { Arena, City, Kingdom, Zoo } from "../../../engine/mod.ts";
import { seeds } from "../scenes.js";

function outcome(claim, World, options, steps, holds) {
  Deno.test(`outcome: ${claim}`, () => {
    for (const seed of seeds(10)) {
      const world = new World({ ...options, seed });
      world.step(steps);
      assert.ok(holds(world.counts, world), `seed ${seed}: ${JSON.stringify(world.tallies)}`);
    }
  });
}

outcome("ants alone never die", Arena, { populations: { ant: 300 } }, 500, ({ ant }) => ant === 300);
outcome(
  "birds never lose to ants",
  Arena,
  { populations: { ant: 200, bird: 200 } },
  500,
  ({ ant, bird }) => bird === 200 && ant < 200,
);
outcome(
  "ants never lose to hippos",
  Arena,
  { populations: { ant: 200, hippo: 200 } },
  500,
  ({ ant, hippo }) => ant === 200 && hippo < 200,
);
outcome(
  "vultures never lose to hippos",
  Arena,
  { populations: { vulture: 99, hippo: 99 } },
  600,
  ({ vulture }) => vulture === 99,
);
outcome(
  "young hippos beat birds",
  Arena,
  { populations: { bird: 200, hippo: 20 } },
  299,
  ({ bird, hippo }) => hippo === 20 && bird < 200,
);
outcome("old hippos lose to birds", Arena, { populations: { hippo: 50 } }, 500, (_, world) => {
  world.add("bird", 200);
  world.step(500);
  return world.counts.bird === 200 && world.counts.hippo < 50;
});
outcome("rocks starve at step 50", Zoo, { populations: { rock: 99 } }, 49, ({ rock }, world) => {
  world.step();
  return rock === 99 && world.counts.rock === 0;
});
outcome(
  "without grass, grazers starve",
  Zoo,
  { grass: 0, regrowth: 0, populations: { lemming: 50, bird: 50 } },
  200,
  ({ lemming, bird }) => lemming + bird === 0,
);
outcome(
  "on endless grass, nobody starves",
  Zoo,
  { grass: 1, regrowth: 1, populations: { lemming: 50 } },
  300,
  ({ lemming }) => lemming >= 50,
);
outcome(
  "lions never lose a fight to cats",
  Zoo,
  { populations: { cat: 99, lion: 99 } },
  49,
  ({ lion }, world) => lion >= 99 && world.tallies.cat.kills === 0,
);
outcome(
  "mating once for life cannot double a species",
  Zoo,
  { starvation: 1e6, populations: { cat: 100 } },
  3000,
  ({ cat }) => cat > 150 && cat < 200,
);
outcome(
  "a city without zombies stays human",
  City,
  { populations: { human: 500 } },
  300,
  (counts) => counts.human === 500 && !counts.zombie,
);
outcome(
  "every outbreak finishes",
  City,
  { width: 60, height: 60, populations: { human: 90, zombie: 1 } },
  10_000,
  ({ zombie }) => zombie === 91,
);
outcome(
  "infection never changes the number of critters",
  Kingdom,
  {},
  300,
  (counts) => Object.values(counts).reduce((a, b) => a + b) === 150,
);

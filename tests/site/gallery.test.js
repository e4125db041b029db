import assert from "node:assert/strict";
import { Attack, Direction, replay } from "../../engine/mod.ts";
import { Ants } from "../../site/gallery/ants.js";
import { Epidemic } from "../../site/gallery/epidemic.js";
import { Life } from "../../site/gallery/life.js";
import { Meadow } from "../../site/gallery/meadow.js";
import { Neighbourhoods } from "../../site/gallery/neighbourhoods.js";
import { Critter, SanDiego } from "../../site/gallery/san-diego/san-diego.js";
import { StarvingZombies } from "../../site/gallery/starving-zombies.js";
import { at, seeds, trace } from "../engine/scenes.js";

function runToTheEnd(world, limit) {
  while (!world.ended && world.steps < limit) world.step();
  return world;
}

Deno.test("gallery: every model replays, and builds at any size", () => {
  for (const World of [Ants, Epidemic, Life, Meadow, Neighbourhoods, SanDiego, StarvingZombies]) {
    const world = new World({ seed: 1 });
    world.step(30);
    assert.equal(replay(world.record(), { world: World }).checksum(), world.checksum());
    for (const side of [1, 2, 7]) new World({ seed: 1, width: side, height: side }).step(5);
  }
});

Deno.test("gallery: rabbits and foxes both last 2,000 steps, in waves", () => {
  const waves = seeds(10).map((seed) => {
    const world = new Meadow({ seed });
    let isBoom = false;
    let count = 0;
    while (!world.ended && world.steps < 2000) {
      world.step();
      const rabbits = world.countOf("rabbit");
      if (!isBoom && rabbits > 300) count++;
      isBoom = rabbits > (isBoom ? 150 : 300);
    }
    return world.ended ? 0 : count;
  });
  assert.ok(waves.filter((count) => count >= 4).length >= 9, `${waves}`);
});

Deno.test("gallery: a more catching illness reaches more people", () => {
  const reached = (catching) => runToTheEnd(new Epidemic({ seed: 1, catching }), 2000).counts.immune;
  assert.equal(reached(0), 4);
  assert.ok(reached(0.02) < 100 && reached(0.3) > 450);
});

Deno.test("gallery: the gun fires a glider of five cells every 30 steps", () => {
  const world = new Life({ width: 100, height: 100 });
  assert.deepEqual([0, 30, 60, 90].map((step) => (world.seek(step), world.population)), [36, 41, 46, 51]);
});

Deno.test("gallery: the neighbourhoods settle, far more divided than anyone asked for", () => {
  const world = runToTheEnd(new Neighbourhoods({ seed: 1 }), 1000);
  const pairs = world.agents().flatMap(({ x, y, species }) =>
    world.at((x + 1) % world.width, y).map((other) => other.species === species)
  );
  assert.ok(world.ended && world.steps > 5);
  assert.ok(pairs.filter(Boolean).length / pairs.length > 0.75);
});

Deno.test("gallery: ants bring home more with a scent that lasts", () => {
  const brought = (fading) =>
    seeds(3).reduce((sum, seed) => sum + runToTheEnd(new Ants({ seed, fading }), 300).scores.ant - 70, 0);
  assert.ok(brought(2) > 1.3 * brought(20), `${brought(2)} against ${brought(20)}`);
});

Deno.test("gallery: a zombie starves, unless it bites", () => {
  const options = { seed: 1, map: ["..#."], starvation: 3 };
  const world = new StarvingZombies({ ...options, place: [at("zombie", 0, 0), at("zombie", 3, 0)] });
  world.step(2);
  world.place("human", 1, 0);
  const zombies = trace(
    world,
    6,
    () => world.agents().filter(({ species }) => species === "zombie").map(({ id }) => id),
  );
  assert.deepEqual(zombies.slice(2), [[0, 1], [0, 2], [0, 2], [0, 2], []]);
});

Deno.test("gallery: San Diego's critters sleep 20 steps after every second meal, and score by its rule", () => {
  class Grazer extends Critter {
    constructor() {
      super("Gr");
    }
    getMove() {
      return Direction.EAST;
    }
    eat() {
      return true;
    }
    getAttack(opponent) {
      return opponent === "Cr" ? Attack.ROAR : Attack.FORFEIT;
    }
  }
  const options = { seed: 1, species: { grazer: Grazer } };
  const world = new SanDiego({ ...options, map: [".**..."], place: [at("grazer", 0, 0)] });
  assert.deepEqual(trace(world, 22, () => world.agents()[0].x), [0, 1, ...Array(20).fill(2), 3]);
  assert.deepEqual(world.scores, { grazer: 5 });
  const duel = new SanDiego({ ...options, map: [".."], place: [at("grazer", 0, 0), at("crab", 1, 0)] });
  duel.step();
  assert.deepEqual(duel.scores, { crab: 0, grazer: 6 });
});

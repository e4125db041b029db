import assert from "node:assert/strict";
import { City, Human, Zombie } from "../../../engine/mod.ts";
import { agent, cellOf, COMPASS, DELTAS, EAST, facing, NORTH, seeds, share, SOUTH, WEST } from "../scenes.js";

class Statue extends Human {
  act() {
    return 0;
  }
}
class Sleeper extends Zombie {
  act() {
    return 0;
  }
}
const scene = (place, options) =>
  new City({
    seed: 1,
    ...options?.map ? {} : { width: 61, height: 61, buildings: 0 },
    humanTurn: 0,
    zombieTurn: 0,
    species: { statue: Statue, sleeper: Sleeper },
    place,
    ...options,
  });
const stepped = (world, steps = 1) => (world.step(steps), world);
const streetsOf = (world) =>
  seeds(world.width * world.height).filter((i) => world.ground(i % world.width, i / world.width | 0) === "open");

Deno.test("city: defaults", () => {
  const world = new City({ seed: 1 });
  assert.deepEqual([world.width, world.height, world.counts], [200, 200, { human: 1000, zombie: 1 }]);
  assert.deepEqual(
    new Set(world.agents().map(({ species, color }) => species + color)),
    new Set(["humanwhite", "zombiered"]),
  );
  assert.deepEqual(new Set(world.agents().map(({ facing }) => facing)), new Set(COMPASS));
});

Deno.test("city: buildings cover about half, and none stand if a side is under 20 or none are asked for", () => {
  const open = (options) => streetsOf(new City({ populations: {}, seed: 1, ...options })).length;
  const mean = seeds(20).reduce((sum, seed) => sum + open({ seed }) / 20 / 40_000, 0);
  assert.ok(mean > 0.4 && mean < 0.6, `${mean}`);
  assert.deepEqual([open({ width: 19, height: 100 }), open({ buildings: 0 })], [1900, 40_000]);
  assert.ok(open({ width: 20, height: 100 }) < 2000);
});

Deno.test("city: all streets are connected, but a map is taken as it is", () => {
  for (const seed of seeds(30)) {
    const streets = new Set(streetsOf(new City({ seed, width: 60, height: 45, populations: {} })));
    const reached = new Set([...streets].slice(0, 1));
    for (const i of reached) {
      for (const next of [i - 60, i + 60, i % 60 ? i - 1 : i, i % 60 < 59 ? i + 1 : i]) {
        if (streets.has(next)) reached.add(next);
      }
    }
    assert.equal(reached.size, streets.size);
  }
  assert.deepEqual(streetsOf(new City({ map: [".#..", "##.."] })), [0, 2, 3, 6, 7]);
});

Deno.test("city: sight reaches exactly `sight` cells, in each direction", () => {
  for (const sight of [undefined, 0, 1, 9, 11, 20, 25]) {
    for (const [direction, [dx, dy]] of DELTAS) {
      for (const distance of [sight ?? 10, (sight ?? 10) + 1].filter(Boolean)) {
        const place = [
          facing("human", 30, 30, direction),
          facing("sleeper", 30 + dx * distance, 30 + dy * distance, NORTH),
        ];
        const moved = distance <= (sight ?? 10) ? -2 : 1;
        assert.deepEqual(cellOf(stepped(scene(place, { sight })), 0), [30 + dx * moved, 30 + dy * moved]);
      }
    }
  }
});

Deno.test("city: a wall or a barricade ends the line of sight, people do not, and one's own cell is left out", () => {
  const flees = (prepare) => {
    const world = scene([facing("human", 30, 30, EAST)]);
    prepare(world);
    return agent(stepped(world), 0).facing === WEST;
  };
  assert.ok(flees((world) => (world.place("statue", 33, 30), world.place("sleeper", 36, 30))));
  assert.ok(!flees((world) => (world.setGround(33, 30, "wall"), world.place("sleeper", 36, 30))));
  assert.ok(!flees((world) => world.setGround(33, 30, "wall")));
  assert.ok(!flees((world) => world.place("sleeper", 30, 30)));
  assert.ok(!flees((world) => world.place("sleeper", 36, 31)));
  const walled = scene([facing("human", 2, 0, EAST), facing("sleeper", 6, 0, EAST)], { map: ["....#..."] });
  assert.deepEqual(cellOf(stepped(walled), 0), [3, 0]);
});

Deno.test("city: a person can turn and look again, and knows when it is blocked", () => {
  const seen = [];
  class Scout extends Human {
    act() {
      for (const direction of COMPASS) {
        this.face(direction);
        seen.push([this.sees("zombie"), this.sees("human"), this.blocked]);
      }
      return 0;
    }
  }
  const place = [facing("scout", 0, 30, EAST), facing("zombie", 0, 25, NORTH), facing("human", 9, 30, NORTH)];
  const world = stepped(scene(place, { species: { scout: Scout } }));
  assert.deepEqual(seen, [[true, false, false], [false, true, false], [false, false, false], [false, false, true]]);
  assert.equal(agent(world, 0).facing, WEST);
});

Deno.test("city: walls and edges stop a move, and a runner with one free cell takes it", () => {
  const edges = [
    facing("human", 5, 0, NORTH),
    facing("human", 60, 9, EAST),
    facing("human", 5, 60, SOUTH),
    facing("human", 0, 9, WEST),
  ];
  assert.deepEqual(stepped(scene(edges)).agents().map(({ x, y }) => [x, y]), edges.map(({ x, y }) => [x, y]));
  for (const [row, x] of [[".#......", 2], ["#.......", 1], ["........", 0]]) {
    const world = scene([facing("human", 2, 0, EAST), facing("sleeper", 7, 0, EAST)], { map: [row] });
    assert.deepEqual(cellOf(stepped(world), 0), [x, 0]);
  }
});

Deno.test("city: humans and zombies turn by their chances, and a zombie that sees a human does not", () => {
  const turned = (place, options) =>
    share(2000, (seed) => {
      const world = new City({ seed, width: 19, height: 19, species: { statue: Statue }, place, ...options });
      return agent(stepped(world), 0).facing !== EAST;
    });
  assert.ok(Math.abs(turned([facing("human", 9, 9, EAST)]) - 0.075) < 0.024);
  assert.ok(Math.abs(turned([facing("zombie", 9, 9, EAST)]) - 0.15) < 0.032);
  assert.equal(turned([facing("zombie", 2, 9, EAST), facing("statue", 9, 9, EAST)], { zombieTurn: 1 }), 0);
});

Deno.test("city: a bite reaches the zombie's cell and its four sides, not the diagonals", () => {
  for (const dx of [-2, -1, 0, 1, 2]) {
    for (const dy of [-2, -1, 0, 1, 2]) {
      const world = stepped(scene([facing("statue", 30 + dx, 30 + dy, WEST), facing("sleeper", 30, 30, NORTH)]));
      const { species, facing: way, x, y } = agent(world, 0);
      assert.deepEqual([species, way, x, y], [
        Math.abs(dx) + Math.abs(dy) < 2 ? "zombie" : "statue",
        WEST,
        30 + dx,
        30 + dy,
      ]);
    }
  }
});

Deno.test("city: no bite crosses an edge, and a new zombie bites from the next step on", () => {
  const edge = stepped(
    scene([facing("statue", 0, 6, WEST), facing("sleeper", 60, 5, NORTH), facing("sleeper", 60, 6, NORTH)]),
  );
  assert.equal(edge.counts.statue, 1);
  const chain = scene([facing("sleeper", 0, 0, NORTH), facing("statue", 1, 0, NORTH), facing("statue", 2, 0, NORTH)]);
  assert.deepEqual(stepped(chain).counts, { sleeper: 1, statue: 1, zombie: 1 });
  assert.deepEqual([chain.ended, stepped(chain).counts, chain.ended], [
    false,
    { sleeper: 1, statue: 0, zombie: 2 },
    true,
  ]);
});

Deno.test("city: it has ended with no human left, or no zombie after there was one", () => {
  const world = scene([facing("human", 1, 1, EAST), facing("medic", 9, 9, EAST)]);
  assert.equal(world.ended, false);
  world.place("zombie", 40, 40);
  assert.equal(world.ended, false);
  world.clear();
  assert.equal(world.ended, true);
  const cured = scene([facing("medic", 0, 0, EAST), facing("zombie", 1, 0, EAST)], { map: [".."] });
  cured.step();
  assert.deepEqual([cured.counts, cured.ended], [{ medic: 2, zombie: 0 }, true]);
  cured.add("zombie", 1);
  assert.equal(cured.ended, false);
  assert.equal(scene([facing("zombie", 1, 1, EAST)]).ended, true);
});

Deno.test("city: people share cells, however few are open", () => {
  const world = new City({ seed: 1, map: ["###", "#.#"], populations: { human: 500 } });
  assert.deepEqual(world.at(1, 1).map(({ id }) => id), seeds(500));
  assert.throws(() => new City({ map: ["#"], populations: { human: 1 } }), /to fit/);
});

Deno.test("city: a barricade needs an empty cell, blocks the way, and can be removed", () => {
  const world = scene([facing("human", 1, 1, EAST)]);
  assert.throws(() => world.setGround(1, 1, "wall"), /free cell/);
  world.setGround(2, 1, "wall");
  assert.throws(() => world.place("human", 2, 1), /free cell/);
  assert.deepEqual(cellOf(stepped(world, 3), 0), [1, 1]);
  world.setGround(2, 1, "open");
  assert.deepEqual(cellOf(stepped(world, 3), 0), [4, 1]);
});

Deno.test("city: a medic's dose turns the zombies beside it into medics, but without one it is bitten", () => {
  const world = stepped(scene([facing("medic", 0, 0, NORTH), facing("sleeper", 0, 1, SOUTH)]));
  assert.deepEqual([world.counts, world.ended], [{ medic: 2, sleeper: 0 }, true]);
  world.step(5);
  world.place("sleeper", 1, 0);
  assert.equal(agent(stepped(world), 0).species, "zombie");
});

Deno.test("city: with medics, either side can win", () => {
  const winners = seeds(16).map((seed) => {
    const world = new City({ seed, width: 60, height: 60, populations: { human: 100, medic: 3, zombie: 3 } });
    while (!world.ended && world.steps < 20_000) world.step(10);
    return world.counts.zombie > 0;
  });
  assert.deepEqual(new Set(winners), new Set([true, false]));
});

Deno.test("city: a species that hides `facing` with something else is the one at fault", () => {
  class Confused extends Human {
    facing = "up";
  }
  assert.throws(() => new City({ species: { confused: Confused } }), { species: "confused", method: "facing" });
});

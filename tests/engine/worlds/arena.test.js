import assert from "node:assert/strict";
import { Arena, Attack } from "../../../engine/mod.ts";
import { agent, at, cellOf, EAST, NORTH, puppets, seeds, share, SOUTH, walk, WEST } from "../scenes.js";

const { ROAR, POUNCE, SCRATCH, FORFEIT } = Attack;
const scene = (seed, place, options) =>
  new Arena({ width: 9, height: 7, seed, place, species: { a: puppets.arena(), b: puppets.arena() }, ...options });
const alone = (species, seed) => new Arena({ seed, place: [at(species, 30, 25)] });
const versus = (species) => ({ getSpecies: () => species, getColor: () => "black" });

Deno.test("arena: defaults", () => {
  const world = new Arena();
  assert.deepEqual([world.width, world.height], [70, 50]);
  assert.deepEqual(world.counts, { ant: 60, bird: 40, hippo: 60, vulture: 10, wolf: 2 });
  const colors = Object.fromEntries(world.agents().map(({ species, color }) => [species, color]));
  assert.deepEqual(colors, { ant: "red", bird: "blue", hippo: "gray", vulture: "black", wolf: "darkviolet" });
});

Deno.test("arena: moves wrap on all four edges", () => {
  const world = scene(1, [at("a", 3, 0, NORTH), at("a", 8, 2, EAST), at("a", 5, 6, SOUTH), at("a", 0, 4, WEST)]);
  world.step();
  assert.deepEqual(seeds(4).map((id) => cellOf(world, id)), [[3, 6], [0, 2], [5, 0], [8, 4]]);
});

Deno.test("arena: a move that leads to the mover's own cell does nothing", () => {
  const world = scene(1, [at("a", 0, 0, [NORTH, EAST, SOUTH, WEST])], { width: 1, height: 1 });
  world.step(4);
  assert.deepEqual(cellOf(world, 0), [0, 0]);
});

Deno.test("arena: two of a species that meet both stay", () => {
  const world = scene(1, [at("a", 3, 3, EAST), at("a", 4, 3, WEST)]);
  world.step(3);
  assert.deepEqual([cellOf(world, 0), cellOf(world, 1)], [[3, 3], [4, 3]]);
});

Deno.test("arena: the moves are made one by one, in random order", () => {
  const followed = share(400, (seed) => {
    const world = scene(seed, [at("a", 3, 3, EAST), at("a", 4, 3, EAST)]);
    world.step();
    return cellOf(world, 0)[0] === 4;
  });
  assert.ok(Math.abs(followed - 0.5) < 0.1, `${followed}`);
});

Deno.test("arena: all 16 pairs of attacks", () => {
  const attacks = [ROAR, POUNCE, SCRATCH, FORFEIT];
  // The attacker's share of wins: a row for each attack, a column for each defence.
  const expected = [[0.5, 0, 1, 1], [1, 0.5, 0, 1], [0, 1, 0.5, 1], [0, 0, 0, 0]];
  const actual = attacks.map((attack) =>
    attacks.map((defence) => {
      const wins = share(200, (seed) => {
        // One cell high, so the defender's move north leaves it where it is.
        const world = scene(seed, [at("a", 3, 0, EAST, attack), at("b", 4, 0, NORTH, defence)], { height: 1 });
        world.step();
        const [winner, ...others] = world.agents();
        assert.deepEqual([winner.x, others.length, world.tallies[winner.species].kills], [4, 0, 1]);
        return winner.species === "a";
      });
      return Math.abs(wins - 0.5) < 0.14 ? 0.5 : wins;
    })
  );
  assert.deepEqual(actual, expected);
});

Deno.test("arena: a fighter learns the other's species and colour, and nothing else", () => {
  let seen;
  class Spy extends puppets.arena() {
    getAttack(opponent) {
      seen = opponent;
      return POUNCE;
    }
  }
  scene(1, [at("spy", 0, 0, NORTH), at("ant", 8, 0)], { height: 1, species: { spy: Spy } }).step();
  assert.deepEqual([seen.getSpecies(), seen.getColor(), Reflect.ownKeys(seen)], ["ant", "red", []]);
  assert.deepEqual(Reflect.ownKeys(Object.getPrototypeOf(seen)), ["constructor", "getSpecies", "getColor"]);
});

Deno.test("arena: the dead do not move, and a death costs nobody else a turn", () => {
  for (const seed of seeds(40)) {
    const world = scene(seed, [
      at("a", 3, 3, EAST, POUNCE),
      at("b", 4, 3, WEST),
      at("b", 0, 0, EAST),
      at("a", 0, 6, EAST),
    ]);
    world.step();
    assert.deepEqual([agent(world, 1), cellOf(world, 2), cellOf(world, 3)], [undefined, [1, 0], [1, 6]]);
  }
});

Deno.test("arena: an ant goes east and its own way in turn", () => {
  assert.deepEqual(new Set(seeds(20).map((seed) => walk(alone("ant", seed), 6))), new Set(["ENENEN", "ESESES"]));
});

for (const [species, loop] of [["bird", "NNNEEEESSSWWWW"], ["vulture", "NNNNWWWSSSSEEE"]]) {
  Deno.test(`arena: a ${species} flies its loop, from any point of it`, () => {
    const starts = new Set(seeds(150).map((seed) => loop.repeat(3).indexOf(walk(alone(species, seed), 28))));
    assert.deepEqual(starts, new Set(seeds(14)));
  });
}

Deno.test("arena: a hippo walks legs of five, and may draw the same way again", () => {
  const path = walk(alone("hippo", 1), 500);
  assert.match(path, /^(?:([NESW])\1{4})+$/);
  assert.match(path, /(.)\1{9}/);
  assert.equal(new Set(path).size, 4);
});

Deno.test("arena: the stock attacks", () => {
  const { ant, bird, vulture, hippo } = Arena.species;
  assert.deepEqual([ant, bird, vulture, hippo].map((Class) => new Class().getAttack(versus("x"))), [
    SCRATCH,
    ROAR,
    ROAR,
    POUNCE,
  ]);
  assert.equal(new vulture().getAttack(versus("hippo")), SCRATCH);
});

Deno.test("arena: a hippo forfeits from an old age of 300 to 500 moves", () => {
  const ages = seeds(4000).map(() => {
    const hippo = new Arena.species.hippo();
    let moves = 0;
    for (; hippo.getAttack() === POUNCE; moves++) hippo.getMoveDirection();
    assert.equal(hippo.getAttack(), FORFEIT);
    return moves;
  });
  assert.deepEqual([Math.min(...ages), Math.max(...ages)], [300, 500]);
});

Deno.test("arena: given time, the wolves take over", () => {
  for (const seed of seeds(10)) {
    const world = new Arena({ seed });
    while (!world.ended && world.steps < 50_000) world.step(100);
    assert.deepEqual(world.scores, { ant: 0, bird: 0, hippo: 0, vulture: 0, wolf: 2 });
  }
});

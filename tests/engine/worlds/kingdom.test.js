import assert from "node:assert/strict";
import { Action, Kingdom, KingdomCritter, Neighbor } from "../../../engine/mod.ts";
import { agent, cellOf, COMPASS, EAST, facing, NORTH, puppets, seeds, share, SOUTH, trace, WEST } from "../scenes.js";

const { HOP, LEFT, RIGHT, INFECT } = Action;
const { WALL, EMPTY, SAME, OTHER } = Neighbor;
const scene = (place, options) =>
  new Kingdom({
    seed: 1,
    width: 9,
    height: 7,
    species: { a: puppets.kingdom(LEFT), b: puppets.kingdom(LEFT) },
    place,
    ...options,
  });

Deno.test("kingdom: defaults", () => {
  const world = new Kingdom({ seed: 1 });
  assert.deepEqual([world.width, world.height], [60, 40]);
  assert.deepEqual(world.counts, { bear: 30, flytrap: 30, food: 30, giant: 30, lion: 30 });
  assert.deepEqual(new Set(world.agents().map(({ facing }) => facing)), new Set(COMPASS));
  const plain = new KingdomCritter();
  assert.deepEqual([plain.getMove(), plain.getColor(), `${plain}`], [LEFT, "black", "?"]);
});

Deno.test("kingdom: critters turn, and hop only onto an empty cell", () => {
  const turning = scene([facing("a", 4, 4, NORTH, [LEFT, LEFT, RIGHT, RIGHT, RIGHT])]);
  assert.deepEqual(trace(turning, 5, (world) => agent(world, 0).facing), [NORTH, WEST, SOUTH, WEST, NORTH, EAST]);
  const world = scene([
    ...COMPASS.map((way, i) => facing("a", 2 + i, 2 + i % 2 * i, way, HOP)),
    facing("a", 0, 1, EAST, HOP),
    facing("b", 1, 1, EAST),
  ]);
  world.step(20);
  assert.deepEqual(seeds(5).map((id) => cellOf(world, id)), [[2, 0], [8, 3], [4, 6], [0, 5], [0, 1]]);
});

Deno.test("kingdom: an infection puts a new critter, facing the same way, in the victim's place", () => {
  const world = scene([facing("a", 1, 1, EAST, [HOP, INFECT]), facing("food", 3, 1, SOUTH)]);
  world.step(2);
  assert.deepEqual(world.at(3, 1).map(({ id, species, facing }) => [id, species, facing]), [[2, "a", SOUTH]]);
  assert.deepEqual(world.tallies.a, { alive: 2, kills: 1, births: 1 });
});

Deno.test("kingdom: infecting always works after a hop, else 80% of the time, and never on one's own kind", () => {
  const rate = (x, actions, victim = "food") =>
    share(1000, (seed) => {
      const world = scene([facing("a", x, 1, EAST, actions), facing(victim, 3, 1, SOUTH)], { seed });
      world.step([actions].flat().length);
      return agent(world, 2);
    });
  assert.equal(rate(1, [HOP, INFECT]), 1);
  for (const actions of [INFECT, [HOP, INFECT]]) assert.ok(Math.abs(rate(2, actions) - 0.8) < 0.05);
  assert.ok(Math.abs(rate(1, [HOP, LEFT, RIGHT, INFECT]) - 0.8) < 0.05);
  assert.equal(rate(1, [HOP, INFECT], "a"), 0);
});

Deno.test("kingdom: one that hopped or was infected earlier in the step is safe", () => {
  for (const seed of seeds(50)) {
    const hopper = scene([facing("a", 1, 1, EAST, INFECT), facing("b", 2, 2, NORTH, HOP)], { seed });
    hopper.step();
    assert.deepEqual(hopper.counts, { a: 1, b: 1 });
    const twice = scene([
      facing("a", 1, 1, EAST, [HOP, INFECT]),
      facing("food", 3, 1, SOUTH),
      facing("b", 5, 1, WEST, [HOP, INFECT]),
    ], { seed });
    twice.step(2);
    assert.equal(twice.at(3, 1)[0].id, 3);
  }
});

Deno.test("kingdom: what `info` tells", () => {
  let told;
  class Spy extends KingdomCritter {
    getMove(info) {
      told = Object.fromEntries(Object.keys(info).map((name) => [name, info[name]()]));
      return INFECT;
    }
  }
  const stay = class extends Spy {
    getMove(info) {
      return info.getDirection() === EAST ? super.getMove(info) : HOP;
    }
  };
  const world = scene([facing("spy", 3, 0, EAST), facing("spy", 2, 0, NORTH), facing("b", 3, 1, NORTH, HOP)], {
    species: { spy: stay, b: puppets.kingdom(HOP) },
  });
  world.step();
  assert.deepEqual(told, {
    getFront: EMPTY,
    getRight: OTHER,
    getBack: SAME,
    getLeft: WALL,
    getDirection: EAST,
    getFrontDirection: NORTH,
    getRightDirection: NORTH,
    getBackDirection: NORTH,
    getLeftDirection: NORTH,
    frontThreat: false,
    rightThreat: true,
    backThreat: false,
    leftThreat: false,
    getInfectCount: 0,
  });
  const prey = world.place("food", 4, 0, { facing: SOUTH });
  world.step();
  assert.deepEqual([told.getFront, told.getFrontDirection, told.frontThreat], [OTHER, SOUTH, false]);
  while (agent(world, prey)) world.step();
  world.step();
  assert.equal(told.getInfectCount, 1);
});

Deno.test("kingdom: the stock moves", () => {
  const move = (name, front, right = EMPTY) =>
    new Kingdom.species[name]().getMove({ getFront: () => front, getRight: () => right });
  const table = ["food", "flytrap", "bear", "giant", "lion"].map((name) =>
    [OTHER, EMPTY, WALL, SAME].map((front) => move(name, front))
  );
  assert.deepEqual(table, [
    [INFECT, INFECT, INFECT, INFECT],
    [INFECT, LEFT, LEFT, LEFT],
    [INFECT, HOP, LEFT, LEFT],
    [INFECT, HOP, RIGHT, RIGHT],
    [INFECT, HOP, LEFT, RIGHT],
  ]);
  assert.deepEqual([OTHER, EMPTY, SAME].map((front) => move("lion", front, WALL)), [INFECT, LEFT, LEFT]);
});

Deno.test("kingdom: the stock looks", () => {
  const looks = (name, steps, ...args) =>
    trace(scene([facing(name, 4, 4, EAST, ...args)]), steps, (world) => agent(world, 0));
  const first = (...args) => (({ color, glyph }) => color + glyph)(looks(...args)[0]);
  assert.deepEqual([
    first("food", 0),
    first("flytrap", 0),
    first("bear", 0, true),
    first("bear", 0, false),
    first("giant", 0),
  ], [
    "greenF",
    "redT",
    "white/",
    "black/",
    "grayfee",
  ]);
  assert.equal(looks("bear", 3).map(({ glyph }) => glyph).join(""), "/\\/\\");
  assert.equal(looks("giant", 24).map(({ glyph }) => glyph[1]).join(""), "eeeeeeiiiiiioooooouuuuuue");
  const colors = looks("lion", 89).map(({ color }) => color[0]).join("");
  assert.match(colors, /^(?:([rgb])\1\1)+$/);
  assert.equal(new Set(colors).size, 3);
});

Deno.test("kingdom: `infection` is the chance that an infection without a hop works", () => {
  const infected = (infection) =>
    share(300, (seed) => {
      const world = new Kingdom({
        seed,
        infection,
        place: [facing("food", 0, 0, EAST), facing("flytrap", 1, 0, EAST)],
      });
      world.step();
      return world.counts.food === 2;
    });
  assert.deepEqual([infected(0), infected(1)], [0, 1]);
  assert.ok(Math.abs(infected(0.3) - 0.3) < 0.1);
});

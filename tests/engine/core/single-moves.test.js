// `moveOneByOne` is held to the same turn made of the grid's other methods.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Agent, defineWorld, Direction, question } from "../../../engine/mod.ts";

const MOVES = Object.values(Direction);

class Red extends Agent {
  getMove() {
    return this.random.pick(MOVES);
  }
  toString() {
    return "r";
  }
}
class Blue extends Red {
  toString() {
    return "b";
  }
}

const askForMove = question("getMove", MOVES, (agent) => agent.getMove());

/** Rules that fight, breed and nap in the middle of the turns. */
function livelyRules(grid, diary) {
  return {
    noteGrowthAs: "*",
    busy: ["nap"],
    choose: askForMove,
    meet(mover, other) {
      const cell = grid.cellOf(other);
      const luck = grid.luck(mover);
      diary.push(MOVES.map((direction) => grid.notedNeighbor(other, direction)).join(""));
      if (luck < 0.3) return grid.kill(mover);
      if (luck < 0.5) return grid.convert(mover, "red");
      grid.kill(other);
      if (luck < 0.7) grid.spawn("blue", cell);
      else grid.move(mover, cell);
    },
    graze(mover) {
      diary.push(grid.idOf(mover), grid.random.int(100));
      grid.traits.nap.set(mover, grid.random.int(3));
    },
  };
}

function moveByHand(grid, { noteGrowthAs, choose, meet, graze }) {
  grid.inRandomOrder((agent) => {
    grid.noteNeighbors(agent, noteGrowthAs);
    if (grid.traits.nap.get(agent) > 0) return;
    const other = grid.walk(agent, choose(agent));
    if (other) meet(agent, other);
    if (grid.groundUnder(agent) === "food") graze(agent);
  });
}

function play(move, { edges, width, height, seed }) {
  const diary = [];
  function step(grid) {
    move(grid, livelyRules(grid, diary));
    grid.traits.nap.eachBetween(1, 2, (agent) => grid.traits.nap.add(agent, -1));
  }
  const landscape = (grid) => grid.sow(0.3);
  const species = { red: Red, blue: Blue };
  const World = defineWorld({ name: "yard", edges, ground: "food", traits: ["nap"], species, landscape, step });
  const each = Math.ceil(width * height / 5);
  const world = new World({ width, height, seed, populations: { red: each, blue: each } });
  world.step(12);
  return [world.checksum(), diary];
}

Deno.test("moving one by one gives the run that the same turn gives by hand", () => {
  const yards = fc.record({
    edges: fc.constantFrom("wrap", "walls"),
    width: fc.integer({ min: 1, max: 9 }),
    height: fc.integer({ min: 2, max: 9 }),
    seed: fc.nat(),
  });
  const agree = (yard) =>
    assert.deepEqual(play((grid, rules) => grid.moveOneByOne(rules), yard), play(moveByHand, yard));
  fc.assert(fc.property(yards, agree), { seed: 1, numRuns: 200 });
});

Deno.test("moving one by one lays each mistake at the right door", () => {
  class Lost extends Agent {
    getMove() {
      return "north";
    }
  }
  function stepWith(rules, definition) {
    const step = (grid) => grid.moveOneByOne({ choose: askForMove, ...rules });
    new (defineWorld({ name: "yard", traits: ["nap"], species: { lost: Lost }, step, ...definition }))().step();
  }
  assert.throws(() => stepWith(), { name: "SpeciesError", species: "lost", method: "getMove" });
  assert.throws(() => stepWith({ busy: ["naps"] }), { name: "RulesError", message: /did you mean "nap"/ });
  assert.throws(() => stepWith({}, { shared: true }), { name: "RulesError", message: /one agent to a cell/ });
});

// `moveTogether` makes most moves ahead of their turn. These hold it to the same rules written with no shortcut.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Agent, COMPASS, defineWorld, Direction } from "../../../engine/mod.ts";

class Red extends Agent {}
class Blue extends Agent {}

const MOVES = Object.values(Direction);
const pickBy = (luck, items) => items[Math.floor(luck * items.length)];

/** Rules that look round, breed, kill and jump in the middle of the moves, and note all that they see. */
function nosyRules(grid, diary) {
  function meddle(agent) {
    const cell = grid.cellOf(agent);
    const near = pickBy(grid.luck(agent, 1), grid.around(cell, 2)) ?? cell;
    const other = grid.at(near);
    const stranger = grid.withId(grid.idOf(agent) + 1);
    const deed = pickBy(grid.luck(agent, 2), ["look", "count", "breed", "kill", "jump", "find"]);
    if (deed === "look") diary.push(other && grid.idOf(other));
    if (deed === "count") diary.push(grid.countAround(cell, "red"), grid.sees(agent, COMPASS[1], Blue, 3));
    if (deed === "breed" && !other) grid.spawn("red", near);
    if (deed === "kill" && other) grid.kill(other);
    if (deed === "jump" && !other) grid.move(agent, near);
    if (deed === "find" && stranger) diary.push(grid.cellOf(stranger));
  }
  return {
    choose: (agent) => pickBy(grid.luck(agent), MOVES),
    meet: (mover) => meddle(mover),
    graze(mover) {
      grid.setGround(grid.cellOf(mover), "open");
      meddle(mover);
    },
  };
}

function moveOneByOne(grid, { choose, meet, graze }) {
  const targets = new Map();
  grid.each((agent) => {
    const target = grid.next(grid.cellOf(agent), choose(agent));
    if (target !== grid.cellOf(agent)) targets.set(agent, target);
  });
  grid.inRandomOrder((agent) => {
    const target = targets.get(agent);
    const other = target && grid.at(target);
    if (!target || other === agent) return;
    if (other) return meet(agent, other);
    grid.move(agent, target);
    if (grid.ground(target) === "grass") graze(agent);
  });
}

function play(move, { edges, density, ...options }, steps) {
  const diary = [];
  const World = defineWorld({
    name: "nosy",
    edges,
    ground: "grass",
    species: { red: Red, blue: Blue },
    step(grid) {
      move(grid, nosyRules(grid, diary));
      grid.sow(0.02);
    },
  });
  const count = Math.floor(options.width * options.height * density);
  const world = new World({ ...options, populations: { red: count, blue: count } });
  world.step(steps);
  return [world.checksum(), diary];
}

const together = (grid, rules) => grid.moveTogether(rules);

Deno.test("moveTogether gives the run that ordering everyone gives, whatever the rules look at or change", () => {
  const side = fc.integer({ min: 1, max: 20 });
  const scenes = fc.record({
    seed: fc.nat(),
    width: side,
    height: side,
    edges: fc.constantFrom("wrap", "walls"),
    density: fc.constantFrom(0.05, 0.15, 0.3),
  });
  const isTheSame = (scene) => assert.deepEqual(play(together, scene, 12), play(moveOneByOne, scene, 12));
  fc.assert(fc.property(scenes, isTheSame), { seed: 1, numRuns: 300 });
});

Deno.test("it does so in a crowd too large for the shared sorting space", () => {
  const scene = { seed: 1, width: 300, height: 300, edges: "wrap", density: 0.2 };
  const [checksum, diary] = play(together, scene, 2);
  assert.ok(diary.length > 1000);
  assert.deepEqual([checksum, diary], play(moveOneByOne, scene, 2));
});

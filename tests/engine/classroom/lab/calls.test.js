import assert from "node:assert/strict";
import { CallLog } from "../../../../engine/classroom/lab/inside/mod.ts";
import {
  Action,
  Arena,
  ArenaCritter,
  Attack,
  Direction,
  Kingdom,
  KingdomCritter,
  worlds,
} from "../../../../engine/mod.ts";
import { Meadow } from "../../../../site/gallery/meadow.js";

/** Follows one agent for some steps, and gives its calls. */
function follow(world, id, steps) {
  const log = new CallLog(world.constructor);
  while (world.steps < steps) {
    log.follow(world, id);
    world.step();
  }
  return log.calls;
}

Deno.test("logging an agent's calls changes no run", () => {
  for (const World of [...Object.values(worlds), Meadow]) {
    const plain = new World({ seed: 3 });
    const { ids } = plain.census({});
    plain.step(40);
    for (const id of [ids[0], ids[ids.length >> 1], ids.at(-1)]) {
      const watched = new World({ seed: 3 });
      assert.ok(follow(watched, id, 40).length > 0, `${World.description.name} ${id}`);
      assert.equal(watched.checksum(), plain.checksum());
    }
  }
});

Deno.test("the log has what was sensed through an argument, also in a helper, and not the helper itself", () => {
  class Scout extends KingdomCritter {
    getMove(info) {
      return this.decide(info);
    }
    decide(info) {
      return info.getFront() ? Action.LEFT : Action.HOP;
    }
  }
  const world = new Kingdom({ seed: 1, width: 1, height: 1, species: { scout: Scout }, populations: { scout: 1 } });
  const calls = follow(world, world.census({}).ids[0], 20);
  const notes = [{ sensed: "getFront()", answer: "WALL" }];
  assert.deepEqual([calls.length, calls.at(-1)], [12, { step: 20, call: "getMove(…)", notes, answer: "LEFT" }]);
});

Deno.test("the log ends with the fight that an agent lost", () => {
  class Loser extends ArenaCritter {
    getMoveDirection() {
      return Direction.EAST;
    }
    getAttack(opponent) {
      return opponent.getSpecies() ? Attack.FORFEIT : Attack.ROAR;
    }
  }
  const world = new Arena({ seed: 1, width: 3, height: 3, species: { loser: Loser }, populations: { ant: 6 } });
  world.add("loser");
  const { call, notes, answer } = follow(world, world.census({}).ids.at(-1), 30).at(-1);
  assert.deepEqual([call, notes, answer], ["getAttack(…)", [{ sensed: "getSpecies()", answer: '"ant"' }], "FORFEIT"]);
});

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { checkFrame } from "../../../engine/session/check.ts";
import { History } from "../../../engine/session/history.ts";
import { Session } from "../../../engine/session/session.ts";
import { Arena, Direction, replay, worlds } from "../../../engine/mod.ts";

const patience = Infinity;

Deno.test("after any seeks and additions, the history is that of plain stepping", async () => {
  const moves = fc.array(fc.oneof(fc.nat(30), fc.constant("add")), { maxLength: 12 });
  const property = fc.property(
    fc.constantFrom(...Object.keys(worlds)),
    fc.nat(),
    moves,
    fc.boolean(),
    (rules, seed, moves, reloads) => {
      const session = new Session(reloads ? () => ({}) : undefined), history = new History();
      const [species] = Object.keys(worlds[rules].description.populations);
      const ask = (command) => {
        const frame = checkFrame(structuredClone(session.answer(command)));
        history.gather(frame);
        return frame;
      };
      ask({ open: { rules, options: { seed, width: 24, height: 20 } }, choose: [0, 0, 99] });
      for (const move of moves) {
        ask(
          move === "add" ? { change: ["add", species, 3] } : { goal: move, patience, detail: -1 },
        );
      }
      const { step, standings, record } = ask({ wantsRecord: true }), world = replay(record, { step: 0 });
      for (const row of history.toCSV(step, standings).trim().split("\n").slice(1)) {
        const [at, ...counts] = row.split(",").map(Number);
        world.step(at && 1);
        assert.deepEqual([at, counts.filter(Boolean)], [world.steps, Object.values(world.counts).filter(Boolean)]);
      }
      assert.equal(world.checksum(), record.checksum);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

Deno.test("species that are loaded afresh lose their static fields on a seek back and a reset", () => {
  const load = () => ({
    ant: class Ant extends Arena.species.ant {
      static moves = 0;
      getMoveDirection() {
        return Ant.moves++ < 3 ? Direction.EAST : Direction.SOUTH;
      }
    },
  });
  const session = new Session(load), open = { rules: "arena", options: { place: [{ species: "ant", x: 0, y: 0 }] } };
  for (const command of [{ open, goal: 9 }, { goal: 5 }, { reseed: 2, goal: 4 }]) {
    session.answer({ ...command, patience });
    assert.equal(session.world.at(3, command.goal - 3).length, 1);
  }
});

Deno.test("a seek with no time to spare still gets on, and sends no scene until it arrives", () => {
  const session = new Session();
  session.answer({ open: { rules: "zoo", options: {} } });
  const { step, scene } = session.answer({ goal: 1e9, patience: 0 });
  assert.deepEqual([step > 0, scene], [true, undefined]);
});

Deno.test("data that is no frame is refused", () => {
  const frame = new Session().answer({ open: { rules: "zoo", options: {} } });
  const changes = [{ width: 1e9 }, { step: "1" }, { news: [NaN] }, { standings: [{ name: {} }] }, {
    scene: { ...frame.scene, ground: [] },
  }];
  for (const data of [null, ...changes.map((change) => ({ ...frame, ...change }))]) {
    assert.throws(() => checkFrame(data), /no sense/);
  }
});

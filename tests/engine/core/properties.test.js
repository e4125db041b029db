import assert from "node:assert/strict";
import * as fc from "fast-check";
import { OptionError, replay, worlds } from "../../../engine/mod.ts";

const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 1, numRuns });

/** A world's options and some things to do to it. */
const plans = (World) => {
  const { species, ground = "open", options = {} } = World.description;
  const name = fc.constantFrom(...Object.keys(species));
  const side = fc.integer({ min: 1, max: 26 });
  const coordinate = fc.nat(25);
  const own = Object.entries(options).map(([key, { min = 0, max }]) => [
    key,
    max ? fc.integer({ min, max: 30 }) : fc.constantFrom(0, 0.01, 0.3, 1),
  ]);
  return fc.record({
    options: fc.record({ seed: fc.nat(), width: side, height: side, ...Object.fromEntries(own) }, {
      requiredKeys: ["seed", "width", "height"],
    }),
    crowds: fc.array(fc.tuple(name, fc.constantFrom(0.02, 0.05, 0.1, 0.25)), { maxLength: 4 }),
    calls: fc.array(
      fc.oneof(
        { weight: 6, arbitrary: fc.tuple(fc.constant("step"), fc.nat(25)) },
        fc.tuple(fc.constant("add"), name, fc.nat(20)),
        fc.tuple(fc.constant("place"), name, coordinate, coordinate),
        fc.tuple(fc.constant("setGround"), coordinate, coordinate, fc.constantFrom("open", ground)),
        fc.constant(["clear"]),
        ...own.map(([key, values]) => fc.tuple(fc.constant("setOption"), fc.constant(key), values)),
      ),
      { minLength: 3 },
    ),
  });
};

/** Plays a plan, calling `observe` after each step and input. Inputs that do not fit are skipped. */
function play(World, { options, crowds, calls }, observe = () => {}, species = {}) {
  const world = new World({ ...options, species, populations: {} });
  const adds = crowds.map(([name, density]) => ["add", name, Math.floor(density * world.width * world.height)]);
  for (const [method, ...args] of [...adds, ...calls]) {
    for (let times = method === "step" ? args.pop() : 1; times--; observe(world)) {
      try {
        world[method](...args);
      } catch (error) {
        if (!(error instanceof OptionError) || method === "step") throw error;
      }
    }
  }
  return world;
}

const stateOf = (world) => [world.steps, world.checksum(), world.agents(), world.tallies, world.scores, world.ended];

/** Users' copies of the stock species, which take none of the shortcuts for quiet ones. */
const copiesOf = (World) =>
  Object.fromEntries(Object.entries(World.species).map(([name, Class]) => [name, class extends Class {}]));

for (const [name, World] of Object.entries(worlds)) {
  Deno.test(`${name}: counts match the agents, cells are not shared, and nobody is in a wall`, async () => {
    await check(60, plans(World), (plan) => {
      play(World, plan, (world) => {
        const agents = world.agents();
        const counts = Object.fromEntries(Object.keys(world.counts).map((key) => [key, 0]));
        for (const { species } of agents) counts[species]++;
        assert.deepEqual(world.counts, counts);
        assert.ok(agents.every(({ id }, i) => !i || id > agents[i - 1].id));
        for (const { id, x, y } of agents) {
          const here = world.at(x, y);
          assert.ok(here.some((each) => each.id === id) && (World.description.shared || here.length === 1));
          assert.ok(world.ground(x, y) !== "wall");
        }
      });
    });
  });

  Deno.test(`${name}: seeking, replaying and inspecting give the run that plain stepping gives`, async () => {
    await check(60, plans(World), fc.array(fc.nat(), { maxLength: 4 }), (plan, stops) => {
      const states = [];
      const inspected = play(World, plan, (world) => states[world.steps] = stateOf(world));
      const world = play(World, plan);
      const last = stateOf(world);
      assert.deepEqual(stateOf(inspected), last);
      assert.deepEqual(stateOf(replay(JSON.parse(JSON.stringify(world.record())))), last);
      for (const stop of stops.map((stop) => stop % (last[0] + 1)).filter((stop) => states[stop])) {
        world.seek(stop);
        assert.deepEqual(stateOf(world), states[stop]);
      }
      world.step(last[0] - world.steps);
      assert.deepEqual(stateOf(world), last);
    });
  });

  Deno.test(`${name}: users' copies of the stock species, whose looks are read at every step, run alike`, async () => {
    await check(100, plans(World), (plan) => {
      assert.deepEqual(stateOf(play(World, plan, undefined, copiesOf(World))), stateOf(play(World, plan)));
    });
  });
}

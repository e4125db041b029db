import assert from "node:assert/strict";
import * as fc from "fast-check";
import { checkFrame, compareSides, leadersOf, outcomeOf, Session } from "../../../engine/session/mod.ts";
import {
  Actor,
  Arena,
  Attack,
  City,
  defineWorld,
  Direction,
  Forage,
  replay,
  worlds,
  Zoo,
} from "../../../engine/mod.ts";
import { openSession, seenIn, seenOf } from "./support.js";

const at = (species, x, y, more) => ({ species, x, y, ...more });

/** A loader that counts how often the world was built. */
function countingLoader(World, makeSpecies = () => ({})) {
  const load = () => {
    load.calls++;
    return { World, species: makeSpecies() };
  };
  load.calls = 0;
  return load;
}

Deno.test("after any seeks, additions and clicks, each frame and the history are those of plain stepping", () => {
  const moves = fc.array(fc.oneof(fc.nat(150), fc.constantFrom("add", "clear", "choose")), { maxLength: 10 });
  const rulesOf = fc.constantFrom(...Object.keys(worlds));
  const property = fc.property(rulesOf, fc.nat(), moves, fc.boolean(), (rules, seed, moves, reloads) => {
    const load = reloads ? countingLoader(worlds[rules]) : undefined;
    const { ask, history } = openSession({ rules, options: { seed, width: 24, height: 20 } }, { load });
    const [species] = Object.keys(worlds[rules].description.populations);
    const model = new worlds[rules]({ seed, width: 24, height: 20 });
    for (const move of moves) {
      const change = { add: ["add", species, 3], clear: ["clear"] }[move];
      if (change && model.population > 400) continue;
      if (change) model[change[0]](...change.slice(1));
      else if (move !== "choose") model.seek(move);
      const frame = ask(change ? { changes: [change] } : move === "choose" ? { choose: [0, 0, 99] } : { goal: move });
      assert.deepEqual(seenIn(frame), seenOf(model));
    }
    const { step, standings, record } = ask({ wantsRecord: true });
    const world = replay(record, { step: 0 });
    for (const row of history.toCSV(step, standings).trim().split("\n").slice(1)) {
      const [rowStep, ...counts] = row.split(",").map(Number);
      world.seek(rowStep);
      assert.deepEqual(counts.filter(Boolean), Object.values(world.counts).filter(Boolean));
    }
    assert.equal(record.checksum, model.checksum());
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

Deno.test("the past of a user's world has its layers, options and far moves", () => {
  class Flea extends Actor {
    act() {
      this.grid.set("scent", this.cell, this.random.int(70_000));
      const cell = this.grid.cell(this.random.int(this.grid.width), this.random.int(this.grid.height));
      if (!this.grid.at(cell)) this.moveTo(cell);
      this.grid.award("flea", 2);
    }
  }
  const World = defineWorld({
    name: "fleas",
    species: { flea: Flea },
    layers: { scent: { max: 70_000, color: "red" } },
    options: { itch: { default: 0.5 } },
  });
  for (const [width, height] of [[1, 40], [3, 20], [300, 7]]) {
    const options = { seed: 1, width, height };
    const { ask } = openSession({ rules: "fleas", options }, { load: () => ({ World }), goal: 3 });
    const model = new World(options);
    model.step(3);
    model.setOption("itch", 0.25);
    ask({ changes: [["setOption", "itch", 0.25]], goal: 70 });
    for (const goal of [69, 2, 3, 65]) {
      model.seek(goal);
      assert.deepEqual(seenIn(ask({ goal })), seenOf(model));
    }
  }
});

Deno.test("going back runs nothing again, until the past is changed", () => {
  const load = countingLoader(City);
  const { ask, session } = openSession({ rules: "city", options: { seed: 1 } }, { load, goal: 200 });
  for (const goal of [199, 0, 130, 200, 64]) assert.equal(ask({ goal, patience: 0 }).step, goal);
  assert.deepEqual([load.calls, session.world.steps], [1, 200]);
  const { furthest, isPast } = ask({ changes: [["add", "zombie", 1]] });
  assert.deepEqual([load.calls, session.world.steps, furthest, isPast], [2, 64, 64, false]);
});

Deno.test("past the cap the oldest frames go, and their steps are run again", () => {
  class Chatterbox extends Arena.species.ant {
    toString() {
      return `${this.random.int(1e9)}`.padEnd(200, "語");
    }
  }
  const load = countingLoader(Arena, () => ({ ant: Chatterbox }));
  const { ask } = openSession({ rules: "arena", options: { populations: { ant: 2000 } } }, { load, goal: 40 });
  assert.deepEqual([ask({ goal: 30 }).step, load.calls], [30, 1]);
  const { step, furthest } = ask({ goal: 2 });
  assert.deepEqual([step, furthest, load.calls], [2, 40, 2]);
});

Deno.test("species that are loaded afresh lose their static fields when the world runs again", () => {
  const load = countingLoader(Arena, () => ({
    ant: class Ant extends Arena.species.ant {
      static moves = 0;
      getMoveDirection() {
        return Ant.moves++ < 3 ? Direction.EAST : Direction.SOUTH;
      }
    },
  }));
  const { ask, session } = openSession({ rules: "arena", options: { place: [at("ant", 0, 0)] } }, { load });
  for (const command of [{ goal: 9 }, { goal: 5, catchUp: true }, { reseed: 2, goal: 4 }]) {
    ask(command);
    assert.equal(session.world.at(3, command.goal - 3).length, 1);
  }
});

Deno.test("the past stays true for code that does not repeat itself, and going on from it says so", () => {
  let moves = 0;
  class Drifter extends Arena.species.ant {
    getMoveDirection() {
      return moves++ < 10 ? Direction.EAST : Direction.SOUTH;
    }
  }
  const options = { species: { drifter: Drifter }, place: [at("drifter", 0, 0)] };
  const { ask } = openSession({ rules: "arena", options }, { goal: 10 });
  ask({ goal: 4, choose: [0, 0, 99] });
  const inspected = ask({});
  assert.deepEqual([inspected.scene.cells[0], inspected.subject.trail.at(-1), inspected.notice], [4, 4, undefined]);
  assert.equal(ask({ goal: 7 }).scene.cells[0], 7);
  assert.match(ask({ changes: [["add", "ant", 1]] }).notice, /another run/);
  assert.equal(ask({ goal: 3 }).scene.cells[0], 3);
});

Deno.test("a record from the past carries no later inputs", () => {
  const { ask } = openSession({ rules: "arena", options: { seed: 1 } }, { goal: 10 });
  ask({ changes: [["add", "ant", 1]], goal: 20 });
  ask({ changes: [["add", "bird", 1]] });
  assert.deepEqual(ask({ goal: 10, wantsRecord: true }).record.inputs, [[10, "add", "ant", 1]]);
  assert.equal(ask({ goal: 20 }).marks.filter(({ kind }) => kind === "input").length, 2);
});

Deno.test("the inspector lets go of an agent whose birth was undone, and keeps one from before", () => {
  const { ask } = openSession({ rules: "arena", options: { place: [at("ant", 0, 0)] } }, { goal: 5 });
  assert.equal(ask({ changes: [["place", "bird", 30, 30]], choose: [30, 30, 1] }).subject.id, 1);
  assert.equal(ask({ goal: 2 }).subject, undefined);
  assert.equal(ask({ changes: [["place", "wolf", 40, 40]] }).subject, undefined);
  ask({ choose: [40, 40, 1], goal: 9 });
  ask({ goal: 4 });
  assert.equal(ask({ changes: [["add", "bird", 2]] }).subject.species, "wolf");
});

Deno.test("an agent that is chosen in the past gets its age and fields once the world has caught up", () => {
  const { ask } = openSession({ rules: "zoo", options: { seed: 1 } }, { goal: 9 });
  ask({ goal: 6 });
  const atOnce = ask({ choose: [9, 9, 99], patience: 0 });
  const later = ask({});
  assert.deepEqual([atOnce.isUnfinished, later.isUnfinished, later.subject.id], [true, false, atOnce.subject.id]);
  assert.deepEqual(later.subject.facts.map(([name]) => name).slice(0, 2), ["age", "hunger"]);
});

Deno.test("a wall that falls on someone is built once they have left", () => {
  const place = [at("human", 1, 1, { facing: Direction.EAST })];
  const { ask, session } = openSession({ rules: "city", options: { map: "..... ..... .....", place, humanTurn: 0 } });
  const { scene } = ask({ changes: [0, 1, 2].map((y) => ["setGround", 1, y, "wall"]) });
  assert.deepEqual([scene.terrain.ground[6], session.world.ground(1, 1)], [2, "open"]);
  const { record } = ask({ goal: 3, wantsRecord: true });
  assert.equal(replay(record).ground(1, 1), "wall");

  ask({ changes: [["add", "zombie", 1]], goal: 0 });
  ask({ changes: [["setGround", 1, 1, "wall"]] });
  assert.equal(ask({ goal: 5 }).standings.at(-1).alive, 0, "it drops later inputs, as any change does");
});

Deno.test("the timeline marks extinctions and options, and a step tells its events only when it is reached by playing", () => {
  const options = { seed: 1, width: 2, height: 1, place: [at("ant", 0, 0), at("bird", 1, 0)] };
  const { ask } = openSession({ rules: "arena", options });
  const { step, marks } = ask({ goal: 99, live: true });
  assert.deepEqual(marks, [{ step, kind: "extinction", name: "ant", value: undefined }]);
  ask({ goal: 50 });
  assert.deepEqual(ask({ goal: step }).events, []);
  ask({ goal: step - 1 });
  assert.deepEqual(ask({ goal: 40, live: true }).events.map(({ kind }) => kind).sort(), ["death", "fight"]);

  const zoo = openSession({ rules: "zoo", options: {} }, { goal: 2 });
  for (const value of [9, 8]) zoo.ask({ changes: [["setOption", "starvation", value]] });
  assert.deepEqual(zoo.ask({}).marks, [{ step: 2, kind: "option", name: "starvation", value: 8 }]);
});

Deno.test("the heat of a step is the same whichever way it was reached", () => {
  const heatAfter = (...goals) => {
    const { ask } = openSession({ rules: "zoo", options: { seed: 1 } });
    return goals.map((goal) => ask({ goal, heat: -1 })).at(-1).scene.heat;
  };
  assert.ok(heatAfter(20).some(Boolean));
  for (const detour of [5, 25, 200]) assert.deepEqual(heatAfter(detour, 20), heatAfter(20));
});

Deno.test("the winner has the highest score, and then the most kills, even if another outlives it", () => {
  assert.deepEqual(
    [[2, 0], [1, 5], [1, 4], [1, 3]].map(([score, kills]) => {
      return compareSides({ score, kills }, { score: 1, kills: 4 });
    }),
    [1, 1, 0, -1],
  );
  class Glutton extends Forage.species.stone {
    eat() {
      return true;
    }
    getMove() {
      return Direction.EAST;
    }
    fight() {
      return Attack.FORFEIT;
    }
  }
  const place = [at("ant", 0, 0), at("stone", 6, 0)];
  const options = { seed: 1, species: { ant: Glutton }, map: ".*****.", place };
  const frame = openSession({ rules: "forage", options }).ask({ goal: 5000, live: true });
  const survivors = frame.standings.filter(({ alive }) => alive).map(({ name }) => name);
  assert.deepEqual(survivors, ["stone"]);
  assert.deepEqual(outcomeOf(frame).winners, ["ant"]);
});

Deno.test("a match stops at its step limit, where only its sides can win", () => {
  const contest = { sides: ["bird", "vulture"], steps: 5 };
  const { ask, first } = openSession({ rules: "arena", options: { seed: 1 } }, { contest });
  const frame = ask({ goal: 50, live: true });
  assert.deepEqual([outcomeOf(first), frame.step, leadersOf(frame)], [undefined, 5, ["bird"]]);
  assert.deepEqual(outcomeOf(frame), { winners: ["bird"], isAnyoneLeft: true, isAtLimit: true });
  const forfeited = { ...frame, contest: { ...contest, verdict: "bird forfeits" } };
  assert.deepEqual(outcomeOf(forfeited), { winners: [], isAnyoneLeft: true, isAtLimit: false });
});

Deno.test("after a clearing and an addition there is no winner, and no old kills", () => {
  const { ask } = openSession({ rules: "arena", options: { seed: 1 } }, { goal: 50 });
  assert.deepEqual(outcomeOf(ask({ changes: [["clear"]] })), { winners: [], isAnyoneLeft: false, isAtLimit: false });
  const frame = ask({ changes: [["add", "ant", 10]], goal: 55 });
  assert.deepEqual([outcomeOf(frame), frame.standings.filter(({ kills }) => kills)], [undefined, []]);
});

Deno.test("a replay that misses its checksum is refused at its step", () => {
  const world = new Zoo({ seed: 1 });
  world.step(5);
  const { ask } = openSession({ ...world.record(), checksum: "0" }, { goal: 4 });
  assert.throws(() => ask({ goal: 9 }), { option: "replay", message: /checksum/ });
});

Deno.test("a seek with no time to spare still gets on, and sends no scene until it arrives", () => {
  const { step, scene } = openSession({ rules: "zoo", options: {} }).ask({ goal: 1e9, patience: 0 });
  assert.deepEqual([step > 0, scene], [true, undefined]);
});

Deno.test("a large world's first scene comes with the next command, and is kept", () => {
  const load = countingLoader(Arena);
  const open = { rules: "arena", options: { width: 600, height: 600, populations: { ant: 5 } } };
  const { ask, first } = openSession(open, { load, patience: 0 });
  assert.deepEqual([first.scene, first.isUnfinished, first.standings[0].alive], [undefined, true, 5]);
  ask({ goal: 3 });
  assert.deepEqual([ask({ goal: 0 }).scene.ids.length, load.calls], [5, 1]);
});

Deno.test("in play, a large world's step that has used up the time leaves its scene to the next command", () => {
  const load = countingLoader(Arena);
  const options = { width: 600, height: 600, seed: 3, populations: { ant: 5, bird: 5 } };
  const { ask } = openSession({ rules: "arena", options }, { load });
  const hurried = [1, 2, 3].map((goal) => ask({ goal, live: true, patience: 0 }));
  assert.deepEqual(hurried.map(({ step, scene, isUnfinished }) => [step, scene, isUnfinished]), [
    [1, undefined, true],
    [2, undefined, true],
    [3, undefined, true],
  ]);
  const finished = ask({});
  const world = new Arena(options);
  for (const goal of [1, 2, 3]) {
    world.step();
    assert.deepEqual(seenIn(ask({ goal })), seenOf(world));
  }
  assert.deepEqual([seenIn(finished), finished.isUnfinished, load.calls], [seenOf(world), false, 1]);
});

Deno.test("a command that has used up its time in starting the world over leaves the first step to the next", () => {
  const { ask, session } = openSession({ rules: "zoo", options: {} }, { goal: 9 });
  ask({ goal: 5 });
  const stepsAfterEach = [0, 0, 1000].map((patience) => ask({ catchUp: true, patience }) && session.world.steps);
  assert.deepEqual(stepsAfterEach, [0, 1, 5]);
});

Deno.test("data that is no frame is refused", () => {
  const frame = new Session().answer({ open: { rules: "zoo", options: {} } });
  const changes = [
    { width: 1e9 },
    { step: "1" },
    { news: [NaN] },
    { standings: [{ name: {} }] },
    { profile: { ...frame.profile, ground: "x y" } },
    { scene: { ...frame.scene, terrain: { ground: [], layers: {} } } },
    { scene: { ...frame.scene, species: frame.scene.species.map(() => 99) } },
  ];
  for (const data of [null, ...changes.map((change) => ({ ...frame, ...change }))]) {
    assert.throws(() => checkFrame(data), /no sense/);
  }
});

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Actor, Agent, COMPASS, defineWorld, question, RulesError, SpeciesError } from "../../../engine/mod.ts";
import { at, EAST, facing, NORTH, seeds } from "../scenes.js";

class Plant extends Agent {}
class Animal extends Actor {
  act() {}
}
class Hare extends Animal {}
class Lynx extends Animal {}

const species = { plant: Plant, hare: Hare, lynx: Lynx };

/** Takes one step of a world whose step is `step`. */
function stepWith(step, options = {}, definition = {}) {
  const World = defineWorld({ name: "wood", width: 5, height: 5, species, step, ...definition });
  const world = new World({ seed: 1, populations: {}, ...options });
  world.step();
  return world;
}

const geometries = fc.record({
  width: fc.integer({ min: 1, max: 9 }),
  height: fc.integer({ min: 1, max: 9 }),
  edges: fc.constantFrom("wrap", "walls"),
  neighbors: fc.constantFrom(8, 4),
  shared: fc.boolean(),
});

/** The distance between two places, from their coordinates alone. */
function distance({ width, height, edges, neighbors }, a, b) {
  const along = (from, to, side) => Math.min(Math.abs(from - to), edges === "wrap" ? side - Math.abs(from - to) : side);
  const dx = along(a.x, b.x, width);
  const dy = along(a.y, b.y, height);
  return neighbors === 8 ? Math.max(dx, dy) : dx + dy;
}

Deno.test("neighbours, counts and free cells agree with plain geometry, while everyone moves, breeds and dies", () => {
  const KINDS = [undefined, "hare", "lynx", Animal, "plant", Hare];
  const isOf = (grid, agent, kind = Agent) => kind === grid.speciesOf(agent) || (kind.call && agent instanceof kind);
  const isRight = (geometry, seed) => {
    const everyone = new Set();
    function step(grid) {
      const placeOf = (cell) => ({ x: grid.x(cell), y: grid.y(cell) });
      const ids = (agents) => agents.map((agent) => grid.idOf(agent)).sort((a, b) => a - b);
      grid.inRandomOrder((me) => {
        if (!(me instanceof Actor)) return;
        const kind = me.random.pick(KINDS);
        const radius = 1 + me.random.int(3);
        const others = [...everyone].filter((other) => other !== me && grid.isAlive(other) && isOf(grid, other, kind));
        const away = (other) => distance(geometry, me, placeOf(grid.cellOf(other)));
        const next = others.filter((other) => away(other) <= 1);
        assert.deepEqual(ids(me.neighbors(kind, radius)), ids(others.filter((other) => away(other) <= radius)));
        assert.equal(grid.countAround(me.cell, kind), next.filter((other) => away(other) === 1).length);
        assert.deepEqual(
          ids(grid.allAt(me.cell, kind).filter((other) => other !== me)),
          ids(next.filter((other) => !away(other))),
        );
        const found = me.neighbor(kind);
        assert.ok(found ? next.includes(found) : next.length === 0);
        const free = grid.around(me.cell).filter((cell) => grid.isFree(cell));
        const cell = me.freeCell();
        assert.ok(cell ? free.includes(cell) : free.length === 0);
        const deed = me.random.int(6);
        if (deed === 0 && found) me.kill(found);
        else if (deed === 1) me.become(me.random.pick(["hare", "lynx"]));
        else if (deed === 2 && cell) me.spawn(me.random.pick(Object.keys(species)), cell);
        else if (cell) me.moveTo(cell);
      });
    }
    const World = defineWorld({ name: "wood", ...geometry, species, step, born: (_, agent) => everyone.add(agent) });
    const count = Math.floor(geometry.width * geometry.height / 5);
    const world = new World({ seed, populations: { hare: count, lynx: count, plant: count } });
    world.step(8);
    assert.equal(world.population, world.agents().length);
  };
  fc.assert(fc.property(geometries, fc.nat(), isRight), { seed: 1, numRuns: 200 });
});

Deno.test("sees and touching agree with looking cell by cell", () => {
  const isRight = (geometry, seed) => {
    function step(grid) {
      const all = [];
      grid.each((agent) => all.push(agent));
      const line = (cell, direction, length) => {
        const next = length && grid.next(cell, direction);
        return next ? [next, ...line(next, direction, length - 1)] : [];
      };
      const hasLynx = (cell, me) =>
        all.some((other) => other !== me && other instanceof Lynx && grid.cellOf(other) === cell);
      for (const me of all) {
        const cell = grid.cellOf(me);
        const direction = grid.random.direction();
        const length = grid.random.int(13);
        const isInSight = line(cell, direction, length).some((each) => each !== cell && hasLynx(each, me));
        assert.equal(grid.sees(me, direction, "lynx", length), isInSight);
      }
      for (const kind of [Hare, Animal]) {
        const near = (me) => [grid.cellOf(me), ...COMPASS.map((direction) => grid.next(grid.cellOf(me), direction))];
        const expected = all.filter((me) => me instanceof kind && near(me).some((cell) => hasLynx(cell, me)));
        assert.deepEqual(grid.touching(kind, Lynx).map((me) => grid.idOf(me)), expected.map((me) => grid.idOf(me)));
      }
      grid.each((me) => me.random.chance(0.2) ? me.die() : me.moveTo(me.freeCell() ?? me.cell));
    }
    const count = Math.floor(geometry.width * geometry.height / 6);
    const World = defineWorld({ name: "wood", ...geometry, species, step });
    new World({ seed, populations: { hare: count, lynx: count } }).step(4);
  };
  fc.assert(fc.property(geometries, fc.nat(), isRight), { seed: 1, numRuns: 200 });
});

Deno.test("a free cell and a neighbour are each drawn evenly", () => {
  const cells = new Map();
  const neighbors = new Map();
  const count = (tally, key) => tally.set(key, (tally.get(key) ?? 0) + 1);
  stepWith((grid) => {
    const hare = grid.at(grid.cell(0, 0));
    for (let i = 0; i < 6000; i++) count(cells, hare.freeCell());
    for (let i = 0; i < 2000; i++) count(neighbors, hare.neighbor());
  }, { place: [at("hare", 0, 0), at("plant", 4, 4), at("lynx", 1, 0)] });
  assert.deepEqual([cells.size, neighbors.size], [6, 2]);
  for (const hits of [...cells.values(), ...neighbors.values()]) assert.ok(Math.abs(hits - 1000) < 120);
});

Deno.test("the newborn and the converted first act in the next step, and the dead act no more", () => {
  const visited = [];
  const world = stepWith((grid) => {
    grid.each((agent) => {
      if (grid.idOf(agent) > 0) return;
      grid.kill(grid.withId(1), "eaten", agent);
      grid.convert(grid.withId(2), "lynx");
      grid.spawn("hare", grid.cell(4, 4));
      grid.award("hare", 2.5);
    });
    grid.each((agent) => visited.push(grid.idOf(agent)));
    grid.inRandomOrder((agent) => visited.push(grid.idOf(agent)));
  }, { place: [at("lynx", 0, 0), at("hare", 1, 0), at("hare", 2, 0)] });
  assert.deepEqual(visited, [0, 0]);
  assert.deepEqual(world.tallies, { hare: { alive: 1, kills: 0, births: 1 }, lynx: { alive: 2, kills: 1, births: 1 } });
  assert.deepEqual(world.scores, { hare: 3.5, lynx: 2 });
});

Deno.test("one that dies at birth is still returned, and is dead", () => {
  class Mayfly extends Animal {
    constructor() {
      super();
      this.die();
    }
  }
  const born = [];
  function step(grid) {
    born.push(grid.spawn("mayfly", grid.cell(0, 0)), grid.convert(grid.spawn("hare", grid.cell(1, 0)), "mayfly"));
    assert.deepEqual(born.map((each) => [each instanceof Mayfly, grid.isAlive(each)]), [[true, false], [true, false]]);
  }
  assert.equal(stepWith(step, {}, { species: { ...species, mayfly: Mayfly } }).population, 0);
  assert.equal(born.length, 2);
});

Deno.test("an agent looks, turns and advances from its own front", () => {
  const place = [facing("hare", 0, 1, NORTH), at("hare", 1, 1), at("lynx", 0, 2)];
  const seen = [];
  function step(grid) {
    const hare = grid.withId(0);
    const lookRound = () => [0, 1, 2, 3].map((side) => grid.look(hare, side, ["nobody", "wall", "kin", "stranger"]));
    seen.push(lookRound(), grid.groundUnder(hare));
    grid.turn(hare, 1);
    seen.push(lookRound(), grid.advance(hare));
    grid.turn(hare, -1);
    grid.setGround(grid.cell(0, 0), "grass");
    seen.push(grid.advance(hare), grid.advance(hare), grid.groundUnder(hare));
  }
  stepWith(step, { place }, { facing: true, edges: "walls", ground: "grass" });
  const [before, after] = [["nobody", "kin", "stranger", "wall"], ["kin", "stranger", "wall", "nobody"]];
  assert.deepEqual(seen, [before, "open", after, false, true, false, "grass"]);
});

Deno.test("a second pass, and a repeated call, each get draws of their own", () => {
  class Dice extends Agent {
    roll() {
      return this.random.next();
    }
  }
  const rolls = [];
  const orders = [[], []];
  stepWith(
    (grid) => {
      const dice = grid.withId(0);
      for (const order of orders) grid.inRandomOrder((agent) => order.push(grid.idOf(agent)));
      for (const _ of seeds(2)) grid.each((agent) => rolls.push(agent.roll()));
      for (const _ of seeds(3)) rolls.push(grid.call(dice, "roll"), grid.random.next());
      grid.each((agent) => grid.idOf(agent) === 1 && seeds(20).forEach(() => rolls.push(grid.call(dice, "roll"))));
    },
    { populations: { dice: 12 } },
    { species: { dice: Dice } },
  );
  assert.equal(new Set(rolls).size, 50);
  assert.notDeepEqual(orders[0], orders[1]);
});

Deno.test("traits start at 0, outlast a conversion and the dropping of the dead, and show in snapshots", () => {
  const World = defineWorld({
    name: "wood",
    species,
    traits: ["age"],
    step(grid) {
      grid.each((agent) => grid.traits.age.add(agent, grid.idOf(agent)));
      grid.traits.age.eachBetween(0, 1, (agent) => grid.kill(agent));
      grid.traits.age.eachBetween(6, 6, (agent) => grid.convert(agent, "lynx"));
    },
  });
  const world = new World({ seed: 1, populations: { hare: 4 } });
  world.step(2);
  world.add("plant");
  assert.deepEqual(world.agents().map(({ species, age }) => `${species} ${age}`), ["hare 4", "lynx 6", "plant 0"]);
});

Deno.test("a wrong call names its cause, and the species and method that made it", () => {
  const cases = [
    [(hare) => hare.moveTo(hare.grid.cell(1, 0)), /the cell \(1, 0\) is taken, by one of the species lynx/],
    [(hare) => hare.moveTo(undefined), /a cell must be one of the grid's cells, not undefined/],
    [(hare) => hare.random.chance(hare.grid.options.breding), /did you mean "breeding"/],
    [(hare) => hare.moveTo(3), /one of the grid's cells, not 3; grid.cell\(x, y\)/],
    [(hare) => hare.spawn("hare", hare.cell), /is taken/],
    [(hare) => hare.spawn("linx", hare.freeCell()), /did you mean "lynx"/],
    [(hare) => hare.neighbor("plants"), /did you mean "plant"/],
    [(hare) => hare.neighbor(3), /a species' name or a class/],
    [(hare) => hare.neighbors("lynx", -1), /radius/],
    [(hare) => hare.kill(hare.neighbor("plant")), /an agent must be one that this world has made, not undefined/],
    [(hare) => hare.kill(new Lynx()), /one that this world has made/],
    [(hare) => [hare.die(), hare.freeCell()], /that agent is dead/],
    [(hare) => [hare.become("lynx"), hare.die()], /that agent is dead/],
    [(hare) => hare.grid.get("mos", hare.cell), /did you mean "moss"/],
    [(hare) => hare.grid.set("moss", hare.cell, 4), /moss must be a whole number from 0 to 3, not 4/],
    [(hare) => hare.grid.cell(5, 0), /x must be a whole number from 0 to 4/],
    [(hare) => hare.grid.next(hare.cell, "north"), /Direction.NORTH or/],
    [(hare) => hare.grid.face(hare, NORTH), /facing: true/],
    [(hare) => hare.grid.sow(0.5), /needs ground/],
  ];
  for (const [slip, message] of cases) {
    class Clumsy extends Actor {
      act() {
        slip(this);
      }
    }
    const definition = {
      species: { ...species, hare: Clumsy },
      options: { breeding: { default: 0.1 } },
      layers: { moss: { max: 3, color: "green" } },
    };
    const step = () => stepWith(undefined, { place: [at("hare", 0, 0), at("lynx", 1, 0)] }, definition);
    assert.throws(step, { name: "SpeciesError", species: "hare", method: "act", message });
  }
  assert.throws(() => new Hare().cell, /in no world/);
});

Deno.test("a fault is laid to the code that it is in", () => {
  const cause = new Error("boom");
  class Bomb extends Agent {
    constructor() {
      super();
      if (this.random.int(1) === 0 && Bomb.isArmed) throw cause;
    }
    poke() {
      throw cause;
    }
    answer() {
      return EAST;
    }
  }
  const askForAnswer = question("answer", [NORTH], (bomb) => bomb.answer());
  const play = (visit) => () => {
    Bomb.isArmed = false;
    const step = (grid) => grid.each((agent) => agent instanceof Hare && visit(grid, grid.withId(1)));
    stepWith(step, { place: [at("hare", 0, 0), at("bomb", 1, 0)] }, { species: { ...species, bomb: Bomb } });
  };
  assert.throws(play((grid, bomb) => grid.call(bomb, "poke")), { species: "bomb", method: "poke", cause, step: 1 });
  assert.throws(play((grid, bomb) => grid.ask(bomb, "answer", [NORTH])), { species: "bomb", method: "answer" });
  assert.throws(play((_, bomb) => askForAnswer(bomb)), { species: "bomb", message: /must be Direction.NORTH/ });
  const breed = (grid) => {
    Bomb.isArmed = true;
    grid.spawn("bomb", grid.cell(3, 3));
  };
  assert.throws(play(breed), { species: "bomb", method: "constructor", cause });
  const slipAfterACall = (grid, bomb) => {
    assert.throws(() => grid.call(bomb, "poke"), SpeciesError);
    throw cause;
  };
  assert.throws(play(slipAfterACall), { name: "RulesError", rules: "wood", method: "step", cause });
  assert.throws(() => stepWith(undefined, {}, { setup: (grid) => grid.cell(9, 9) }), RulesError);
  assert.throws(() => stepWith(undefined, {}, { ended: (grid) => grid.count("hair") }).ended, { method: "ended" });
});

Deno.test("events tell who was born, fought, ate, died and was converted, and where", () => {
  const events = [];
  const World = defineWorld({
    name: "wood",
    species,
    step(grid) {
      const [lynx, hare] = [grid.withId(0), grid.withId(1)];
      grid.reportFight(lynx, hare, "claw", EAST);
      lynx.kill(hare, "eaten");
      grid.reportMeal(lynx);
      lynx.spawn("plant", grid.cell(2, 3));
      lynx.become("hare", "shrank");
    },
  });
  const world = new World({ place: [at("lynx", 0, 0), at("hare", 1, 0)] });
  world.onEvent = (event) => events.push(event);
  world.step();
  world.add("hare");
  assert.deepEqual(events, [
    { kind: "fight", id: 0, species: "lynx", x: 0, y: 0, otherId: 1, by: "hare", detail: "claw against east" },
    { kind: "death", id: 1, species: "hare", x: 1, y: 0, otherId: 0, by: "lynx", cause: "eaten" },
    { kind: "meal", id: 0, species: "lynx", x: 0, y: 0 },
    { kind: "birth", id: 2, species: "plant", x: 2, y: 3 },
    { kind: "conversion", id: 0, species: "hare", x: 0, y: 0, cause: "shrank" },
  ]);
});

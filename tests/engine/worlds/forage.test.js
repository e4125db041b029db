import assert from "node:assert/strict";
import { Attack, Forage, ForageCritter, replay } from "../../../engine/mod.ts";
import { agent, at, cellOf, CENTER, COMPASS, EAST, logging, NORTH, puppets, repeat, seeds } from "../scenes.js";
import { share, trace, walk, WEST } from "../scenes.js";

const { ROAR, POUNCE, SCRATCH, FORFEIT } = Attack;
const HOOKS = ["fight", "win", "lose", "sleep", "wakeup", "mate", "mateEnd", "reset"];
const bare = (width, height) => repeat(height, ".".repeat(width));
const scene = (species, place, options) => new Forage({ seed: 1, map: bare(9, 7), species, place, ...options });
const foodOf = (world) =>
  seeds(world.width * world.height).filter((i) => world.ground(i % world.width, i / world.width | 0) === "food").length;

Deno.test("forage: defaults, with food on 5% of the cells and one more piece every 50th step", () => {
  const world = new Forage();
  assert.deepEqual([world.width, world.height], [60, 50]);
  assert.deepEqual(world.counts, { ant: 25, bird: 25, hippo: 25, stone: 25, vulture: 25 });
  world.clear();
  assert.deepEqual([0, 49, 50, 99, 100].map((step) => (world.seek(step), foodOf(world))), [150, 150, 151, 151, 152]);
  const full = scene({}, [at("stone", 0, 0)], { map: [".*"] });
  full.step(50);
  assert.equal(foodOf(full), 1);
});

Deno.test("forage: each critter sees the moves made before its turn", () => {
  const sawItGone = share(400, (seed) => {
    let seen;
    class Watcher extends ForageCritter {
      getMove() {
        seen = COMPASS.map((way) => this.getNeighbor(way)).join("");
        assert.deepEqual([this.getX(), this.getY(), this.getWidth(), this.getHeight(), this.isAlive()], [
          1,
          1,
          3,
          4,
          true,
        ]);
        return CENTER;
      }
    }
    scene({ watcher: Watcher }, [at("watcher", 1, 1), at("bird", 2, 1)], { seed, map: ["...", "...", ".*.", "..."] })
      .step();
    assert.ok(["  . ", " ^. "].includes(seen));
    return seen === "  . ";
  });
  assert.ok(Math.abs(sawItGone - 0.5) < 0.1);
});

Deno.test("forage: all 16 pairs of attacks, where two forfeits toss a coin too", () => {
  const attacks = [ROAR, POUNCE, SCRATCH, FORFEIT];
  const table = attacks.map((attack) =>
    attacks.map((defence) => {
      const wins = share(200, (seed) => {
        const world = scene({ a: puppets.forage(attack), b: puppets.forage(defence) }, [
          at("a", 1, 1, EAST),
          at("b", 2, 1),
        ], { seed });
        world.step();
        assert.deepEqual([world.agents().map(({ x }) => x), world.scores.a + world.scores.b], [[2], 2]);
        return world.counts.a;
      });
      return Math.abs(wins - 0.5) < 0.14 ? 0.5 : wins;
    })
  );
  assert.deepEqual(table, [[0.5, 0, 1, 1], [1, 0.5, 0, 1], [0, 1, 0.5, 1], [0, 0, 0, 0.5]]);
});

Deno.test("forage: an eater scores, sleeps through 0 to 39 turns, and wakes", () => {
  const naps = new Set();
  for (const seed of seeds(400)) {
    const log = [];
    const eater = logging(puppets.forage(ROAR, true), "e", log, "getMove", "eat", ...HOOKS);
    const world = scene({ eater }, [at("eater", 0, 0)], { seed, map: ["*."] });
    do world.step(); while (agent(world, 0).asleep);
    naps.add(world.steps);
    assert.deepEqual([log, world.scores, world.ground(0, 0)], [["e.getMove", "e.eat", "e.sleep", "e.wakeup"], {
      eater: 2,
    }, "open"]);
  }
  assert.deepEqual(naps, new Set(seeds(40).map((n) => n + 1)));
});

Deno.test("forage: a sleeper is asked to fight, and loses whatever it answers", () => {
  const log = [];
  const species = {
    s: logging(puppets.forage(POUNCE, true), "s", log, ...HOOKS),
    a: logging(puppets.forage(FORFEIT), "a", log, ...HOOKS),
  };
  const world = scene(species, [at("s", 1, 0), at("a", 0, 0, [CENTER, EAST])], { map: [".*."] });
  world.step(2);
  assert.deepEqual(log, ["s.sleep", "a.fight", "s.fight", "a.win", "s.lose"]);
});

Deno.test("forage: a pair that begins in step 1 rests, has a baby beside it at the end of step 20, and never again", () => {
  const nests = new Set();
  for (const seed of seeds(100)) {
    const log = [];
    class Parent extends logging(puppets.forage(), "p", log, "mateEnd") {
      mate() {
        log.push(this.getX());
      }
    }
    const world = scene({ p: Parent }, [at("p", 3, 3, EAST), at("p", 4, 3, [CENTER])], { seed });
    world.step(19);
    assert.deepEqual([world.agents().map(({ mating }) => mating), log], [[true, true], [3, 4]]);
    world.step();
    assert.deepEqual([world.counts, log], [{ p: 3 }, [3, 4, "p.mateEnd", "p.mateEnd"]]);
    nests.add(`${cellOf(world, 2)}`);
    world.step(25);
    assert.equal(world.counts.p, 3);
  }
  assert.deepEqual([...nests].sort().join(" "), "2,2 2,3 2,4 3,2 3,4 4,2 4,4 5,2 5,3 5,4");
});

Deno.test("forage: a baby goes anywhere if its parents are hemmed in, and nowhere if the world is full", () => {
  for (const [width, cell] of [[5, [4, 0]], [4, undefined]]) {
    const place = [at("stone", 0, 0), at("p", 1, 0, EAST), at("p", 2, 0), at("stone", 3, 0)];
    const world = scene({ p: puppets.forage() }, place, { map: bare(width, 1) });
    world.step(20);
    assert.deepEqual([cellOf(world, 4), agent(world, 1).mating], [cell, false]);
  }
});

Deno.test("forage: a mating defender loses, and its partner has no baby and never mates again", () => {
  const log = [];
  const species = { p: logging(puppets.forage(POUNCE), "p", log, "mateEnd"), a: puppets.forage(ROAR) };
  const world = scene(species, [at("p", 3, 3, [EAST, CENTER]), at("p", 4, 3), at("a", 5, 3, [CENTER, WEST, CENTER])]);
  world.step(2);
  world.place("p", 3, 4, { args: [NORTH] });
  world.step(30);
  assert.deepEqual([world.agents().map(({ id }) => id), log], [[0, 2, 3], ["p.mateEnd"]]);
});

Deno.test("forage: the living hear of a reset, and a method that is left out has its default", () => {
  const log = [];
  const world = scene({ p: logging(ForageCritter, "p", log, "reset") }, [at("p", 0, 0), at("p", 2, 0)], {
    map: ["*.."],
  });
  world.step(3);
  assert.deepEqual([agent(world, 0).glyph, agent(world, 0).color, cellOf(world, 0), foodOf(world)], ["?", "black", [
    0,
    0,
  ], 1]);
  assert.equal(new ForageCritter().fight("x"), FORFEIT);
  world.reset();
  assert.deepEqual(log, ["p.reset", "p.reset"]);
});

Deno.test("forage: constructor arguments", () => {
  const columns = seeds(6).map(() => new Set());
  class Typed extends ForageCritter {
    static parameters = ["int", "boolean", "String", "Color", "Attack", "Direction"];
    constructor(...args) {
      super();
      args.forEach((value, i) => columns[i].add(value));
    }
  }
  new Forage({ seed: 1, species: { typed: Typed }, populations: { typed: 500 } });
  const [ints, booleans, letters, colors, attacks, directions] = columns.map((values) => [...values].sort());
  assert.deepEqual([ints.join(""), booleans, letters.join("")], [
    "123456789",
    [false, true],
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  ]);
  assert.ok(colors.length > 400 && colors.every((color) => /^rgb\(\d+,\d+,\d+\)$/.test(color)));
  assert.deepEqual([attacks, directions], [[ROAR, POUNCE, SCRATCH, FORFEIT].sort(), COMPASS.toSorted()]);
});

Deno.test("forage: the stock moves and glyphs", () => {
  const alone = (species, ...args) => scene({}, [at(species, 4, 4, ...args)]);
  assert.equal(walk(alone("ant", true), 4) + walk(alone("ant", false), 4) + walk(alone("stone"), 2), "SESENENE..");
  assert.match(walk(alone("hippo", 0), 100), /^(?:([NESW])\1{4})+$/);
  for (const species of ["bird", "vulture"]) {
    assert.equal(walk(alone(species), 13), "NNNEEESSSWWWN");
    assert.equal(trace(alone(species), 13, (world) => agent(world, 0).glyph).join(""), "^^^^>>>VVV<<<^");
  }
});

Deno.test("forage: the stock looks, meals and fights", () => {
  const { ant, bird, hippo, vulture, stone } = Forage.species;
  const state = (critter) => [critter.getColor(), `${critter}`, critter.eat(), critter.fight("%"), critter.fight("S")];
  assert.deepEqual(state(new ant(true)), ["red", "%", true, SCRATCH, SCRATCH]);
  assert.deepEqual(state(new bird()), ["blue", "^", false, ROAR, POUNCE]);
  assert.deepEqual(state(new stone()), ["gray", "S", false, ROAR, ROAR]);
  const hungry = new hippo(2);
  assert.deepEqual(seeds(3).map(() => state(hungry)), [
    ["gray", "2", true, SCRATCH, SCRATCH],
    ["gray", "1", true, POUNCE, POUNCE],
    ["white", "0", false, POUNCE, POUNCE],
  ]);
  const scavenger = new vulture();
  assert.deepEqual([scavenger.eat(), ...state(scavenger), scavenger.eat(), scavenger.eat()], [
    true,
    "black",
    "^",
    false,
    ROAR,
    POUNCE,
    true,
    false,
  ]);
});

Deno.test("forage: a critter senses its neighbours as its turn began, and spaces before its first", () => {
  const sensed = [];
  class Watcher extends ForageCritter {
    constructor() {
      super();
      this.note("born");
    }
    note(occasion) {
      sensed.push(`${occasion} [${COMPASS.map((way) => this.getNeighbor(way)).join("")}]`);
    }
    getMove() {
      this.note("move");
      return EAST;
    }
    eat() {
      this.note("eat");
      return true;
    }
    getColor() {
      this.note("color");
      return "red";
    }
  }
  const place = [at("stone", 1, 0), at("watcher", 1, 1)];
  scene({ watcher: Watcher }, place, { map: [".....", "..**.", "....."], longestSleep: 1000 }).step(2);
  // The last is from a turn that it slept through.
  assert.deepEqual(sensed, [
    "born [    ]",
    "color [    ]",
    "move [S.  ]",
    "eat [S.  ]",
    "color [S.  ]",
    "color [ .  ]",
  ]);
});

Deno.test("forage: each fighter is told the glyph that the other gives in the fight", () => {
  const calls = [];
  const fighter = (name, move) =>
    class extends puppets.forage() {
      readings = 0;
      getMove() {
        return move;
      }
      toString() {
        calls.push(`${name}.toString`);
        return name + ++this.readings;
      }
      fight(glyph) {
        calls.push(`${name}.fight(${glyph})`);
        return ROAR;
      }
    };
  const species = { mover: fighter("m", EAST), defender: fighter("d", CENTER) };
  const world = scene(species, [at("mover", 1, 1), at("defender", 2, 1)]);
  calls.length = 0;
  world.step();
  assert.deepEqual(calls.slice(0, 4), ["d.toString", "m.fight(d2)", "m.toString", "d.fight(m2)"]);
});

Deno.test("forage: a record from before those two rules opens whole, and says why it differs", () => {
  class Wary extends ForageCritter {
    getMove() {
      return this.random.direction();
    }
    fight() {
      return COMPASS.some((way) => this.getNeighbor(way) !== " ") ? POUNCE : FORFEIT;
    }
  }
  const record = JSON.parse(Deno.readTextFileSync(new URL("fixtures/forage-record-1.json", import.meta.url)));
  const species = { wary: Wary };
  const world = replay(record, { species });
  assert.equal(world.steps, 15);
  assert.match(world.notice, /neighbours as they were when its turn began/);
  assert.equal(replay(world.record(), { species }).checksum(), world.checksum());
  world.reset();
  assert.equal(world.notice, undefined);
  assert.throws(() => replay({ ...world.record(), checksum: "0" }, { species }), /misses its checksum/);
  const stock = { ...new Forage({ seed: 1 }).record(), revision: undefined };
  assert.equal(replay(stock).notice, undefined);
  assert.throws(() => replay({ ...stock, checksum: "0" }), /misses its checksum/);
  assert.throws(() => replay({ ...stock, revision: 3 }), /newer/);
});

Deno.test("forage: its numbers are options", () => {
  const hungry = puppets.forage(ROAR, true);
  const world = scene({ hungry }, [at("hungry", 0, 0)], { map: ["*.."], longestSleep: 1, foodInterval: 2 });
  assert.deepEqual(trace(world, 2, () => [agent(world, 0).asleep, foodOf(world)]), [[false, 1], [false, 0], [
    false,
    1,
  ]]);
  const pair = scene({ hungry }, [at("hungry", 0, 0, [EAST, CENTER]), at("hungry", 1, 0)], { matingSteps: 3 });
  assert.deepEqual(trace(pair, 3, () => pair.population), [2, 2, 2, 3]);
  assert.equal(foodOf(new Forage({ food: 1 })), 3000);
  for (const toss of [0, 1]) {
    const species = { a: puppets.forage(), b: puppets.forage() };
    const wins = share(20, (seed) => {
      const duel = scene(species, [at("a", 1, 1, EAST), at("b", 2, 1)], { seed, toss });
      duel.step();
      return duel.counts.a;
    });
    assert.equal(wins, toss);
  }
});

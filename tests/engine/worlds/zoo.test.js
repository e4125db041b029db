import assert from "node:assert/strict";
import { FoodType, Speed, Zoo } from "../../../engine/mod.ts";
import { agent, at, cellOf, CENTER, COMPASS, EAST, logging, NORTH, puppets, seeds, share } from "../scenes.js";
import { SOUTH, trace, walk, WEST } from "../scenes.js";

const { FAST, MEDIUM, SLOW } = Speed;
const { GRASS, MEAT } = FoodType;
const HOOKS = ["onMate", "onEat", "onWin", "onDeath"];
const scene = (species, place, options) =>
  new Zoo({ seed: 1, width: 9, height: 7, grass: 0, regrowth: 0, species, place, ...options });
const alone = (species, seed, ...args) =>
  new Zoo({ seed, grass: 0, regrowth: 0, starvation: 1e6, place: [at(species, 25, 25, ...args)] });
const grassOf = (world) =>
  seeds(world.width * world.height).filter((i) => world.ground(i % world.width, i / world.width | 0) === "grass")
    .length;

Deno.test("zoo: defaults", () => {
  const world = new Zoo({ seed: 1 });
  assert.deepEqual([world.width, world.height], [50, 50]);
  assert.deepEqual(world.counts, { ant: 25, bird: 25, cat: 25, firefly: 80, lion: 25, toad: 6 });
  assert.ok(Math.abs(grassOf(world) - 375) < 72);
});

Deno.test("zoo: grass and regrowth are right for every chance", () => {
  for (const chance of [0, 1e-9, 1 / 512, 0.01, 0.15, 0.5, 0.75, 0.9, 0.999, 1]) {
    const options = { seed: 3, width: 300, height: 300, populations: {} };
    const regrown = new Zoo({ ...options, grass: 0, regrowth: chance });
    regrown.step();
    for (const world of [regrown, new Zoo({ ...options, grass: chance })]) {
      const error = Math.abs(grassOf(world) - 9e4 * chance);
      assert.ok(error <= 4 * Math.sqrt(9e4 * chance * (1 - chance)), `${chance} is off by ${error}`);
    }
  }
});

Deno.test("zoo: everyone chooses in order of id, on what the last step left, and speed is read once", () => {
  const log = [];
  class Watcher extends puppets.zoo() {
    getMove() {
      log.push([
        this.info.getX(),
        this.info.getY(),
        this.info.getHungerLevel(),
        COMPASS.map((way) => this.info.getNeighbor(way)),
      ]);
      return CENTER;
    }
    getSpeed() {
      log.push("speed");
      return SLOW;
    }
  }
  const map = [".....", ".....", '..."."', "....."].map((row) => row.slice(0, 5));
  const world = new Zoo({ seed: 1, map, regrowth: 0, species: { watcher: Watcher }, place: [at("bird", 1, 3)] });
  world.step(3);
  world.place("watcher", 2, 0);
  world.place("watcher", 3, 1);
  world.step();
  // The bird has chosen to turn east by now, but everyone still sees its last move.
  assert.deepEqual(log, [[2, 0, 0, [" ", " ", " ", "^"]], "speed", [3, 1, 0, [" ", " ", '"', " "]], "speed"]);
});

Deno.test("zoo: the fast move first, then the medium, then the slow", () => {
  const species = { fast: puppets.zoo(FAST), medium: puppets.zoo(MEDIUM), slow: puppets.zoo(SLOW) };
  for (const seed of seeds(30)) {
    const world = scene(species, [at("slow", 1, 1, EAST), at("medium", 2, 1, EAST), at("fast", 3, 1, EAST)], { seed });
    world.step();
    assert.deepEqual(world.agents().map(({ x }) => x), [2, 3, 4]);
  }
});

Deno.test("zoo: the slower wins, holds the target cell, and equal speeds toss a coin", () => {
  const table = [FAST, MEDIUM, SLOW].map((attacker) =>
    [FAST, MEDIUM, SLOW].map((defender) => {
      const wins = share(200, (seed) => {
        const world = scene({ a: puppets.zoo(attacker), b: puppets.zoo(defender) }, [
          at("a", 1, 1, EAST),
          at("b", 2, 1),
        ], { seed });
        world.step();
        assert.deepEqual(world.agents().map(({ x }) => x), [2]);
        return world.counts.a;
      });
      return Math.abs(wins - 0.5) < 0.14 ? 0.5 : wins;
    })
  );
  assert.deepEqual(table, [[0.5, 0, 0], [1, 0.5, 0], [1, 1, 0.5]]);
});

Deno.test("zoo: a winner eats meat as attacker or defender, and grass only on a cell that it won", () => {
  for (
    const [food, attacks, eats] of [[MEAT, true, true], [MEAT, false, true], [GRASS, true, true], [GRASS, false, false]]
  ) {
    const log = [];
    const species = {
      w: logging(puppets.zoo(SLOW, food), "w", log, ...HOOKS),
      l: logging(puppets.zoo(), "l", log, ...HOOKS),
    };
    const world = scene(species, attacks ? [at("w", 1, 1, EAST), at("l", 2, 1)] : [at("w", 2, 1), at("l", 1, 1, EAST)]);
    world.setGround(2, 1, "grass");
    world.step();
    assert.deepEqual(log, ["l.onDeath", "w.onWin", ...eats ? ["w.onEat"] : []]);
    assert.equal(agent(world, 0).hunger, eats ? 0 : 1);
    assert.equal(world.ground(2, 1), food === GRASS && eats ? "open" : "grass");
  }
});

Deno.test("zoo: grass is eaten by a grass eater that enters, not by one that stays or by a meat eater", () => {
  const world = scene({ g: puppets.zoo(), m: puppets.zoo(FAST, MEAT) }, [
    at("g", 1, 1, EAST),
    at("g", 2, 3),
    at("m", 1, 5, EAST),
  ]);
  for (const y of [1, 3, 5]) world.setGround(2, y, "grass");
  world.step();
  assert.deepEqual([1, 3, 5].map((y) => world.ground(2, y)), ["open", "grass", "grass"]);
  assert.deepEqual(world.agents().map(({ hunger }) => hunger), [0, 1, 1]);
});

Deno.test("zoo: a pair mates once, the baby lies beside the mover and first acts in the next step", () => {
  const nests = new Set();
  for (const seed of seeds(40)) {
    const log = [];
    class Parent extends logging(puppets.zoo(), "p", log, "getMove") {
      onMate(other) {
        log.push([this.info.getX(), other.info.getX(), this.info.hasMated()]);
      }
    }
    const world = scene({ p: Parent }, [at("p", 3, 3, EAST), at("p", 4, 3)], { seed });
    world.step();
    assert.deepEqual(log, ["p.getMove", "p.getMove", [3, 4, true], [4, 3, true]]);
    nests.add(`${cellOf(world, 2)}`);
    world.step(5);
    assert.deepEqual(world.agents().map(({ mated, hunger }) => [mated, hunger]), [[true, 6], [true, 6], [false, 5]]);
    assert.deepEqual([cellOf(world, 0), cellOf(world, 1), world.tallies.p.births], [[3, 3], [4, 3], 1]);
  }
  assert.deepEqual(nests, new Set(["3,2", "2,3", "3,4"]));
});

Deno.test("zoo: without room beside the mover, or alone on a narrow torus, nobody mates", () => {
  for (const place of [[at("p", 0, 0, EAST), at("p", 1, 0)], [at("p", 0, 0, NORTH)]]) {
    const world = scene({ p: puppets.zoo() }, place, { width: 2, height: 1 });
    world.step(3);
    assert.deepEqual(world.agents().map(({ mated }) => mated), place.map(() => false));
  }
});

Deno.test("zoo: one that never eats is there after step 49 and gone after step 50", () => {
  const log = [];
  const world = scene({ p: logging(puppets.zoo(), "p", log, ...HOOKS) }, [at("p", 1, 1), at("rock", 5, 5)]);
  world.step(49);
  assert.deepEqual([world.counts, log], [{ p: 1, rock: 1 }, []]);
  world.step();
  assert.deepEqual([world.counts, log], [{ p: 0, rock: 0 }, ["p.onDeath"]]);
});

Deno.test("zoo: a meal in the last step saves a life", () => {
  const world = scene({}, [at("lemming", 0, 0), at("lemming", 0, 2)], { starvation: 3 });
  world.setGround(3, 0, "grass");
  world.step(3);
  assert.deepEqual(world.agents().map(({ id }) => id), [0]);
});

Deno.test("zoo: constructor arguments are random, by type", () => {
  const rows = [];
  class Typed extends puppets.zoo() {
    static parameters = ["int", "boolean", "double", "char", "String"];
    constructor(...args) {
      super();
      rows.push(args);
    }
  }
  new Zoo({ seed: 1, species: { typed: Typed }, populations: { typed: 200 } });
  for (const [int, boolean, double, char, other] of rows) {
    assert.ok(
      int === (int | 0) && typeof boolean === "boolean" && double >= 0 && double < 1 && char.length === 1 &&
        other === null,
    );
  }
  assert.ok(rows.some(([int]) => int < -1e9) && rows.some(([int]) => int > 1e9));
  assert.equal(new Set(rows.map((row) => row[1])).size, 2);
});

Deno.test("zoo: the stock looks, food and speed", () => {
  const table = ["ant", "bird", "cat", "lion", "rock", "lemming"].map((name) => {
    const critter = new Zoo.species[name]();
    return [critter.getColor(), `${critter}`, critter.getFoodType(), critter.getSpeed()];
  });
  assert.deepEqual(table, [
    ["black", "%", GRASS, FAST],
    ["red", "^", GRASS, FAST],
    ["magenta", "c", MEAT, MEDIUM],
    ["orange", "L", MEAT, SLOW],
    ["gray", "o", MEAT, SLOW],
    ["blue", "e", GRASS, FAST],
  ]);
  assert.ok(new Zoo.species.lion() instanceof Zoo.species.cat);
});

Deno.test("zoo: the stock moves", () => {
  assert.equal(walk(alone("ant", 1, true), 4), "NENE");
  assert.equal(walk(alone("ant", 1, false), 4), "SWSW");
  assert.equal(walk(alone("bird", 1), 15), "NNNEEESSSWWWNNN");
  assert.equal(trace(alone("bird", 1), 13, (world) => agent(world, 0).glyph).join(""), "^^^^>>>vvv<<<^");
  assert.match(walk(alone("cat", 1), 200), /^(?:([NESW])\1{4})+$/);
  assert.equal(walk(alone("rock", 1), 3) + walk(alone("lemming", 1), 3), "...EEE");
});

Deno.test("zoo: a lion naps 0 to 5 steps after every 8 moves, shows it, and resumes its leg", () => {
  const path = walk(alone("lion", 1), 800);
  assert.match(path, /^([NESW]{8}\.{0,5})+[NESW]{0,7}$/);
  assert.deepEqual(new Set(path.match(/[NESW]{8}\.*/g).map(({ length }) => length - 8)), new Set(seeds(6)));
  assert.match(path.replaceAll(".", "").slice(0, 500), /^(?:(.)\1{4})+$/);
  const glyphs = trace(alone("lion", 1), 800, (world) => agent(world, 0).glyph).join("");
  assert.equal(glyphs, "L" + path.replace(/[NESW]/g, "L").replaceAll(".", "Z"));
});

Deno.test("zoo: a toad snaps at a flash, and a firefly beside a toad holds its own back", () => {
  const lit = (phase) =>
    class extends Zoo.species.firefly {
      phase = phase;
      getMove() {
        super.getMove();
        return CENTER;
      }
    };
  const glyphs = (phase) =>
    trace(scene({ f: lit(phase) }, [at("f", 3, 3), at("toad", 4, 3)]), 3, (world) => agent(world, 0)?.glyph);
  assert.deepEqual(glyphs(3), ["•", "✦", "✦", "✦"]);
  assert.deepEqual(glyphs(5), ["✸", undefined, undefined, undefined]);
});

Deno.test("zoo: at step 1,000 fireflies and toads are still there, and the fireflies keep time", () => {
  let inTime = 0;
  for (const seed of seeds(10)) {
    const world = new Zoo({ seed });
    world.step(1000);
    const { firefly, toad } = world.counts;
    const glyphs = Map.groupBy(world.agents(), ({ glyph }) => glyph);
    assert.ok(firefly > 20 && toad > 0, `seed ${seed}: ${firefly} and ${toad}`);
    inTime += Math.max(...glyphs.values().map(({ length }) => length)) / firefly / 10;
  }
  assert.ok(inTime > 0.5, `${inTime}`);
});

Deno.test("zoo: moves wrap on all four edges", () => {
  const world = scene({ a: puppets.zoo() }, [
    at("a", 3, 0, NORTH),
    at("a", 8, 2, EAST),
    at("a", 5, 6, SOUTH),
    at("a", 0, 4, WEST),
  ]);
  world.step();
  assert.deepEqual(seeds(4).map((id) => cellOf(world, id)), [[3, 6], [0, 2], [5, 0], [8, 4]]);
});

Deno.test("zoo: a new critter senses only those who are already there", () => {
  const seen = [];
  class Nosy extends puppets.zoo() {
    born = seen.push(this.info.getNeighbor(EAST) + this.info.getNeighbor(WEST));
  }
  new Zoo({ seed: 1, map: ["..."], species: { nosy: Nosy }, populations: { nosy: 3 } });
  assert.deepEqual(seen, ["  ", " ?", "??"]);
});

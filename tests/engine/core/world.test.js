import assert from "node:assert/strict";
import * as engine from "../../../engine/mod.ts";
import { at, CENTER, EAST, NORTH, puppets, seeds } from "../scenes.js";

const { Arena, City, Zoo, ZooCritter, Human, Attack, Direction, OptionError, SpeciesError, replay, worlds } = engine;

Deno.test("world: ids go to `place` first, then species by species in order of name, and are never used again", () => {
  const world = new Arena({ seed: 1, place: [at("wolf", 0, 0)], populations: { hippo: 1, ant: 2 } });
  assert.deepEqual(world.agents().map(({ id, species }) => id + species), ["0wolf", "1ant", "2ant", "3hippo"]);
  world.clear();
  assert.equal(world.place("bird", 0, 0), 4);
  assert.deepEqual(Object.entries(world.counts), [["ant", 0], ["bird", 1], ["hippo", 0], ["wolf", 0]]);
});

Deno.test("world: snapshots and counts are plain copies", () => {
  const world = new Zoo({ seed: 1, place: [at("rock", 2, 3)], populations: { cat: 0 } });
  world.counts.rock = world.agents()[0].x = 9;
  assert.deepEqual(world.counts, { cat: 0, rock: 1 });
  assert.deepEqual(world.at(2, 3), [{
    id: 0,
    species: "rock",
    x: 2,
    y: 3,
    glyph: "o",
    color: "gray",
    hunger: 0,
    mated: false,
  }]);
  assert.deepEqual(world.at(3, 2), []);
});

Deno.test("world: default populations scale with the area, and keep one of each where there is room", () => {
  assert.deepEqual(new Arena({ width: 140 }).counts, { ant: 120, bird: 80, hippo: 120, vulture: 20, wolf: 4 });
  assert.deepEqual(new Arena({ width: 5, height: 1 }).counts, { ant: 1, bird: 1, hippo: 1, vulture: 1, wolf: 1 });
  assert.equal(new Arena({ width: 2, height: 1 }).agents().length, 2);
  assert.deepEqual(new City({ width: 10, height: 10 }).counts, { human: 3, zombie: 1 });
  const species = { Aardvark: puppets.zoo(), ant: puppets.zoo() };
  assert.deepEqual(new Zoo({ species }).counts, { aardvark: 25, ...new Zoo().counts });
  assert.ok(Object.values(new Zoo({ width: 3, height: 3, species }).counts).every((count) => count > 0));
  assert.deepEqual([new Zoo({ populations: {} }).counts, new Zoo({ place: [] }).counts], [{}, {}]);
});

Deno.test("world: one seed, one run", () => {
  const run = (options) => {
    const world = new Zoo(options);
    world.step(30);
    return world.checksum();
  };
  assert.equal(
    run({ seed: 42, populations: { ant: 9, cat: 9 } }),
    run({ seed: "42", populations: { Cat: 9, ant: 9 } }),
  );
  assert.equal(new Set([1, 2, "a", "b", "ab", "ba", -1, 1.5].map((seed) => run({ seed }))).size, 8);
  const unseeded = new Zoo();
  assert.equal(new Zoo({ seed: unseeded.seed }).checksum(), unseeded.checksum());
  assert.ok(new Set(seeds(5).map(() => new Zoo().seed)).size > 1);
});

Deno.test("world: a run is not disturbed by others, even one inside a species' method", () => {
  const run = (disturb) => {
    class Planner extends Zoo.species.cat {
      getMove() {
        this.random.next();
        disturb();
        return this.info.getX() % 2 ? super.getMove() : EAST;
      }
    }
    const world = new Zoo({ seed: 1, species: { planner: Planner }, populations: { planner: 5, lion: 200 } });
    for (let i = 0; i < 10; i++) world.step(), disturb();
    return world.checksum();
  };
  assert.equal(run(() => new Zoo({ width: 9, height: 9 }).step(2)), run(() => {}));
});

Deno.test("world: a user's looks are read once at birth and once after each step, drawn or not", () => {
  let colors = 0;
  let glyphs = 0;
  class Counter extends puppets.zoo() {
    getColor = () => `c${++colors}`;
    toString = () => `g${++glyphs}`;
  }
  const world = new Zoo({ seed: 1, species: { counter: Counter }, place: [at("counter", 0, 0)] });
  world.step(3);
  world.agents(), world.at(0, 0), world.checksum();
  assert.deepEqual([world.agents()[0].color, world.agents()[0].glyph, colors, glyphs], ["c4", "g4", 4, 4]);
});

Deno.test("world: it has ended when nobody, or one of several species, is left", () => {
  const world = new Arena({ seed: 1, populations: { ant: 5, hippo: 0 } });
  assert.equal(world.ended, false);
  world.clear();
  assert.equal(world.ended, true);
  world.add("bird", 2);
  assert.equal(world.ended, false);
  const duel = new Zoo({ seed: 1, place: [at("lemming", 0, 0), at("rock", 1, 0)] });
  duel.step();
  assert.equal(duel.ended, true);
  duel.step();
  duel.add("ant", 1);
  assert.deepEqual([duel.ended, duel.steps], [false, 2]);
});

Deno.test("world: after `clear`, nobody has won and nobody keeps a kill, a birth or a point", () => {
  for (const World of Object.values(worlds)) {
    const world = new World({ seed: 1 });
    const [first] = Object.keys(world.counts);
    world.step(60);
    world.clear();
    world.add(first, 10);
    assert.equal(world.ended, false);
    for (const [name, tally] of Object.entries(world.tallies)) {
      const alive = name === first ? 10 : 0;
      assert.deepEqual([tally, world.scores[name]], [{ alive, kills: 0, births: 0 }, alive]);
    }
  }
});

Deno.test("world: seeking keeps the inputs, a new one in the past drops the later ones, and reset drops all", () => {
  const world = new Arena({ seed: 1, populations: { ant: 1 } });
  world.step(5);
  world.add("ant", 10);
  world.step(5);
  world.add("ant", 100);
  const antsAt = (step) => (world.seek(step), world.counts.ant);
  assert.deepEqual([4, 5, 0, 12, 9].map(antsAt), [1, 11, 1, 111, 11]);
  world.add("ant", 3);
  assert.deepEqual([20, 8].map(antsAt), [14, 11]);
  world.reset();
  assert.deepEqual([world.steps, world.seed, antsAt(20)], [0, 1, 1]);
  world.reset("other");
  assert.equal(world.checksum(), new Arena({ seed: "other", populations: { ant: 1 } }).checksum());
});

Deno.test("world: changing the options afterwards changes nothing", () => {
  const options = { seed: 1, populations: { cat: 3 }, place: [at("ant", 1, 1, true)], map: ["....", "...."] };
  const world = new Zoo(options);
  const record = world.record();
  options.populations.cat = options.place[0].x = options.place[0].args[0] = 0;
  options.map.pop();
  world.reset();
  assert.deepEqual(world.record(), record);
});

Deno.test("world: a map is the same however its lines end", () => {
  const clean = new City({ seed: 1, map: ["..#", "#.."] }).checksum();
  for (const map of ["..#\n#..", "\uFEFF..#\r\n#..\r\n", "\n  ..#\n\n  #..  \n", "..# #.."]) {
    assert.equal(new City({ seed: 1, map }).checksum(), clean);
  }
});

Deno.test("world: the checksum covers the size, the ground, and each id, species and cell", () => {
  const sum = (options, prepare) => {
    const world = new Zoo({ seed: 1, grass: 0, width: 4, height: 6, place: [at("cat", 1, 2)], ...options });
    prepare?.(world);
    return world.checksum();
  };
  const variants = [
    sum(),
    sum({ width: 6, height: 4 }),
    sum({ place: [at("cat", 2, 1)] }),
    sum({ place: [at("lion", 1, 2)] }),
    sum({}, (world) => world.setGround(0, 0, "grass")),
    sum({}, (world) => (world.clear(), world.place("cat", 1, 2))),
  ];
  assert.equal(new Set(variants).size, variants.length);
  assert.equal(sum({ seed: 2 }), sum());
});

Deno.test("world: `onFate` hears who died, of what, and at whose hands", () => {
  const heard = [];
  const world = new Zoo({ seed: 1, grass: 0, regrowth: 0, place: [at("lemming", 0, 0), at("rock", 1, 0)] });
  world.onFate = (...fate) => heard.push(fate);
  world.step(60);
  assert.deepEqual(heard, [[0, "fight", "rock"], [1, "starved", undefined]]);
});

Deno.test("errors: a wrong option is refused with its name and a right value", () => {
  class Sloppy extends ZooCritter {
    getmove() {}
  }
  const cases = [
    ...[0, 1e9, -1, 2.5, "50", NaN].map((width) => [{ width }, "width", /whole number from 1 to 4096/]),
    ...[-1, 0.5, "3", 1e9].map((
      ant,
    ) => [{ populations: { ant } }, "populations", /count of ant must be a whole number/]),
    ...[[], new Map(), "ant:3", null].map((populations) => [{ populations }, "populations", /an object/]),
    ...[-0.1, 2, "15%", NaN].map((grass) => [{ grass }, "grass", /chance from 0 to 1/]),
    ...["", NaN, {}].map((seed) => [{ seed }, "seed", /number or text/]),
    [{ width: 3, height: 3, populations: { ant: 5, cat: 5 } }, "populations", /to fit.* 0 to 9, not 10/],
    [{ width: 4096, height: 4096, populations: { ant: 3e6, cat: 3e6 } }, "populations", /4000000/],
    [{ populations: { loin: 1 } }, "populations", /did you mean "lion"/],
    [{ populations: { constructor: 1 } }, "populations", /one of ant, bird/],
    [{ grss: 0.1 }, "grss", /did you mean "grass"/],
    [{ sight: 3 }, "sight", /one of .*regrowth/],
    [{ starvation: 0 }, "starvation", /from 1/],
    [{ place: {} }, "place", /an array/],
    [{ place: [at("ant", 50, 0)] }, "place", /x must be .* 0 to 49/],
    [{ place: [at("ant", 1, 1), at("cat", 1, 1)] }, "place", /free cell, not "1,1"/],
    [{ place: [{ ...at("ant", 1, 1), facing: NORTH }] }, "facing", /left out/],
    [{ map: ["...", ".."] }, "map", /row 2/],
    [{ map: ["..#"] }, "map", /row 1.*#/],
    [{ map: "" }, "map", /rows/],
    [{ map: ".".repeat(5000) }, "map", /4096/],
    [{ map: ["..."], width: 4 }, "width", /3/],
    [{ species: { x: class {} } }, "species", /extends ZooCritter/],
    [{ species: { x: Arena.species.ant } }, "species", /extends ZooCritter/],
    [{ species: { sloppy: Sloppy } }, "species", /sloppy needs a method getMove\(\), not getmove\(\)/],
  ];
  for (const [options, option, message] of cases) {
    assert.throws(() => new Zoo(options), { name: "OptionError", option, message });
  }
});

Deno.test("errors: a wrong call changes nothing, not even the inputs that lie ahead", () => {
  for (const World of Object.values(worlds)) {
    const world = new World({ seed: 1, width: 8, height: 8 });
    const [{ species }] = world.agents();
    world.step(4);
    world.add(species, 1);
    world.seek(2);
    const before = world.record();
    const calls = [["step", -1], ["step", 1.5], ["step", Infinity], ["seek", -1], ["seek"], ["reset", {}], [
      "add",
      "nobody",
      1,
    ]];
    calls.push(["add", species, 5e6], ["add", species, -1], ["add"], ["place", species, 8, 0], [
      "place",
      species,
      0,
      0,
      3,
    ]);
    calls.push(["setGround", 0, 0, "lava"], ["setGround", 0, -1, "open"], ["at", 0.5, 0], ["ground", 0]);
    for (const [method, ...args] of calls) {
      assert.throws(() => world[method](...args), OptionError, `${method}(${args})`);
    }
    assert.deepEqual(world.record(), before);
  }
});

Deno.test("errors: a species that fails is named, and the world stands still until a seek or reset", () => {
  const cause = new RangeError("oops");
  for (const method of ["getMove", "getSpeed", "getColor", "toString", "getFoodType", "onEat"]) {
    let broken = false;
    class Faulty extends Zoo.species.lemming {
      [method]() {
        if (broken) throw cause;
        return super[method]();
      }
    }
    const world = new Zoo({
      seed: 1,
      grass: 1,
      species: { faulty: Faulty },
      place: [at("ant", 9, 9), at("faulty", 0, 0)],
    });
    world.step(2);
    const good = world.checksum();
    broken = true;
    assert.throws(() => world.step(), { name: "SpeciesError", species: "faulty", method, step: 3, cause });
    broken = false;
    assert.throws(() => world.step(), SpeciesError);
    assert.throws(() => world.add("ant", 1), SpeciesError);
    world.seek(world.steps);
    assert.deepEqual([world.steps, world.checksum()], [2, good]);
    world.step();
  }
});

Deno.test("errors: the wrong kind of value is a SpeciesError that lists the right ones", () => {
  for (const wrong of [undefined, null, 0, "NORTH", `${NORTH}`, NORTH + 0.5, Attack.ROAR, CENTER, [NORTH], {}]) {
    class Lost extends puppets.arena() {
      getMoveDirection = () => wrong;
    }
    const world = new Arena({ species: { lost: Lost }, populations: { lost: 1 } });
    assert.throws(() => world.step(), { method: "getMoveDirection", message: /Direction.NORTH or Direction.EAST/ });
  }
  class Sprinter extends Human {
    act = () => 3;
  }
  assert.throws(() => new City({ species: { sprinter: Sprinter } }).step(), {
    species: "sprinter",
    message: /0 or 1 or 2, not 3/,
  });
  class Wordy extends Human {
    toString = () => "x".repeat(1000);
  }
  assert.throws(() => new City({ species: { wordy: Wordy } }), { species: "wordy", message: /short text/ });
  class Drab extends Human {
    getColor() {}
  }
  assert.throws(() => new City({ species: { drab: Drab } }), { species: "drab", method: "getColor", step: 0 });
});

Deno.test("errors: a constructor that fails halfway through `add` leaves nobody behind", () => {
  let built = 0;
  class Fragile extends puppets.zoo() {
    constructor() {
      super();
      if (++built === 3) throw "cracked";
    }
  }
  const world = new Zoo({ seed: 1, species: { fragile: Fragile }, populations: { cat: 9 } });
  world.step(3);
  const before = world.record();
  assert.throws(() => world.add("fragile", 5), { method: "constructor", cause: "cracked" });
  assert.deepEqual([world.record(), Object.keys(world.counts)], [before, ["cat"]]);
});

Deno.test("errors: a species cannot change its world from inside a step", () => {
  for (const call of [["step"], ["add", "cat"], ["reset"], ["seek", 0]]) {
    class Meddler extends Zoo.species.rock {
      getMove() {
        if (world.steps) world[call[0]](...call.slice(1));
        return CENTER;
      }
    }
    const world = new Zoo({ species: { meddler: Meddler }, populations: { meddler: 1 } });
    assert.throws(() => world.step(2), { species: "meddler", message: /cannot change/ });
  }
});

Deno.test("replay: a damaged or later record, or a changed species, is refused", () => {
  const world = new Zoo({ seed: 1, species: { mine: Zoo.species.cat } });
  world.step(5);
  world.add("cat", 2);
  const record = world.record();
  const species = { mine: Zoo.species.cat };
  assert.equal(replay(record, { species }).checksum(), world.checksum());
  assert.equal(replay(record, { species, step: 2 }).steps, 2);
  assert.throws(() => replay(record), /not "mine"/);
  assert.throws(() => replay(record, { species: { mine: Zoo.species.rock } }), /checksum/);
  assert.throws(() => replay({ ...record, version: 2 }, { species }), /newer/);
  const damages = [{ rules: "constructor" }, { steps: -1 }, { options: 3 }, { inputs: null }, { checksum: "0" }];
  for (const inputs of [[null], [[1, "toString"]], [[3, "clear"], [2, "clear"]], [[1, "place"]], [[1, "add", {}, 1]]]) {
    damages.push({ inputs });
  }
  for (const damage of damages) assert.throws(() => replay({ ...record, ...damage }, { species }), OptionError);
  for (const junk of [undefined, null, "{}", [], {}]) assert.throws(() => replay(junk), OptionError);
});

Deno.test("species: one that is built outside any world is alone on empty ground", () => {
  new Zoo().step();
  const { info } = new Zoo.species.cat();
  assert.deepEqual([info.getX(), info.getY(), info.getNeighbor(EAST), info.getHungerLevel(), info.hasMated()], [
    0,
    0,
    " ",
    0,
    false,
  ]);
  new City().step();
  const [one, other] = [new Human(), new Human()];
  one.face(EAST);
  one.turnAround();
  assert.deepEqual([one.facing, other.facing, one.sees("zombie"), one.blocked, one.act()], [
    Direction.WEST,
    NORTH,
    false,
    false,
    1,
  ]);
  assert.throws(() => one.sees("zombies"), /did you mean "zombie"/);
});

Deno.test("constants: all differ, are frozen, and have names", () => {
  const families = ["Direction", "Attack", "FoodType", "Speed", "Action", "Neighbor"];
  for (const family of families) {
    assert.ok(Object.isFrozen(engine[family]));
    for (const [name, value] of Object.entries(engine[family])) {
      assert.equal(engine.constantName(value), `${family}.${name}`);
    }
  }
});

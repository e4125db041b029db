import assert from "node:assert/strict";
import { Actor, Agent, Arena, Attack, City, defineWorld, Forage, replay, Zoo } from "../../../engine/mod.ts";
import { at, EAST, facing, puppets, WEST } from "../scenes.js";

class Sheep extends Actor {
  act() {
    this.moveTo(this.freeCell() ?? this.cell);
  }
}
class Stone extends Agent {}

const field = { name: "field", species: { sheep: Sheep } };

Deno.test("defineWorld: the defaults", () => {
  const Field = defineWorld({ name: "field", species: { Sheep, stone: Stone } });
  const { width, height, speed, edges, neighbors, shared } = Field.description;
  assert.deepEqual([width, height, speed, edges, neighbors, shared], [60, 40, 10, "wrap", 8, false]);
  const world = new Field({ seed: 1 });
  const before = world.agents();
  world.step();
  assert.deepEqual(world.counts, { sheep: 25, stone: 25 });
  const moved = world.agents().filter(({ x, y }, index) => x !== before[index].x || y !== before[index].y);
  assert.deepEqual(moved.map(({ species }) => species), Array(25).fill("sheep"));
  assert.equal(Field.species.sheep, Sheep);
});

Deno.test("defineWorld: a wrong definition is refused at once, with its cause", () => {
  class Sloppy extends Actor {
    Act() {}
  }
  const cases = [
    [{ species: undefined }, /at least one species/],
    [{ species: {} }, /at least one species/],
    [{ species: [Sheep] }, /species must be an object/],
    [{ species: { sheep: class {} } }, /sheep must be a class that extends Agent/],
    [{ species: { sheep: Sloppy } }, /needs a method act\(\), not Act\(\)/],
    [{ name: undefined }, /a world's name/],
    [{ name: "<b>" }, /a world's name/],
    [{ popluations: {} }, /did you mean "populations"/],
    [{ populations: { shep: 1 } }, /did you mean "sheep"/],
    [{ populations: { sheep: -1 } }, /count of sheep/],
    [{ width: 0 }, /width must be/],
    [{ speed: 0 }, /speed must be/],
    [{ edges: "wall" }, /did you mean "walls"/],
    [{ neighbors: 6 }, /8 or 4/],
    [{ shared: "yes" }, /true or false/],
    [{ ground: "wall" }, /needs edges: "walls"/],
    [{ options: { seed: { default: 0.5 } } }, /cannot be named seed/],
    [{ options: { speed: { default: 0.5 } } }, /cannot be named speed/],
    [{ options: { "birth rate": { default: 0.5 } } }, /camel case/],
    [{ options: { sight: 3 } }, /such as \{ default/],
    [{ options: { sight: { default: 3 } } }, /sight needs a max/],
    [{ options: { sight: { default: 30, max: 9 } } }, /default of sight/],
    [{ options: { sight: { max: 9 } } }, /default of sight/],
    [{ options: { sight: { default: 3, min: 9, max: 2 } } }, /min of sight/],
    [{ options: { sight: { defualt: 3 } } }, /did you mean "default"/],
    [{ layers: { grass: { color: "green" } } }, /max of the layer grass/],
    [{ layers: { grass: { max: 1 } } }, /color of the layer grass/],
    [{ layers: { sheep: { max: 1, color: "red" } } }, /cannot be named sheep/],
    [{ traits: ["x"] }, /cannot be named x/],
    [{ step: 3 }, /step must be a function/],
    [{ extends: undefined }, /a world, such as Zoo/],
    [{ extends: Arena, species: {}, rules: { attackerWin() {} } }, /did you mean "attackerWins"/],
    [{ extends: Arena }, /extends ArenaCritter/],
  ];
  for (const [change, message] of cases) {
    assert.throws(() => defineWorld({ ...field, ...change }), { name: "OptionError", message });
  }
});

Deno.test("defineWorld: a world whose species only answer refuses an Actor", () => {
  const Contest = defineWorld({ name: "contest", species: { stone: Stone } });
  assert.throws(() => new Contest({ species: { sheep: Sheep } }), /sheep must not be an Actor/);
});

Deno.test("a required method may be a field, and one that is missing is named", () => {
  class Arrow extends Actor {
    act = () => this.die();
  }
  const world = new (defineWorld({ name: "field", species: { arrow: Arrow } }))();
  world.step();
  assert.equal(world.population, 0);
  const Idle = defineWorld({ name: "field", species: { idle: class extends Actor {} } });
  assert.throws(() => new Idle(), { species: "idle", method: "act", message: /needs a method act\(\)/ });
});

Deno.test("options: chances, whole numbers and fractions each keep to their range", () => {
  const options = { luck: { default: 0.5 }, sight: { default: 3, max: 9 }, pull: { default: 1.5, min: -2, max: 2 } };
  const Field = defineWorld({ ...field, options });
  assert.deepEqual(new Field({ pull: -0.25 }).options, { luck: 0.5, sight: 3, pull: -0.25 });
  assert.throws(() => new Field({ luck: 2 }), /a chance from 0 to 1/);
  assert.throws(() => new Field({ sight: 2.5 }), /a whole number from 0 to 9/);
  assert.throws(() => new Field({ pull: 3 }), /a number from -2 to 2/);
});

Deno.test("setOption and setLayer are inputs: they rewind, replay, and go with a reset", () => {
  const Field = defineWorld({
    ...field,
    options: { rain: { default: 1, max: 9 }, soil: { default: 0.5, fixed: true } },
    layers: { water: { max: 70_000, color: "blue" } },
    step: (grid) => grid.eachCell((cell) => grid.set("water", cell, grid.get("water", cell) + grid.options.rain)),
  });
  const world = new Field({ seed: 1 });
  world.step(2);
  world.setOption("rain", 5);
  world.setLayer("water", 1, 0, 66_000);
  world.step(2);
  assert.deepEqual([...world.terrain().layers.water.slice(0, 3)], [12, 66_010, 12]);
  const record = world.record();
  assert.equal(record.options.rain, 1);
  assert.equal(replay(record, { world: Field }).layer("water", 1, 0), 66_010);
  assert.throws(() => replay({ ...record, inputs: record.inputs.slice(0, 1) }, { world: Field }), /checksum/);
  assert.throws(() => replay(record), /not "field"/);
  world.seek(1);
  assert.deepEqual([world.options.rain, world.layer("water", 1, 0)], [1, 1]);
  assert.throws(() => world.setOption("rian", 1), /did you mean "rain"/);
  assert.throws(() => world.setOption("rain", 10), /from 0 to 9/);
  assert.throws(() => world.setOption("soil", 1), /only at the start/);
  assert.throws(() => world.setLayer("water", 0, 0, 70_001), /from 0 to 70000/);
  world.seek(4);
  world.reset();
  assert.equal(world.options.rain, 1);
});

Deno.test("a variation that changes nothing gives its parent's run", () => {
  for (const Parent of [Arena, Zoo, City, Forage]) {
    const [same, original] = [defineWorld({ name: "same", extends: Parent }), Parent].map((World) => {
      const world = new World({ seed: 3 });
      world.step(60);
      return [world.checksum(), world.scores];
    });
    assert.deepEqual(same, original);
  }
});

Deno.test("a variation changes who wins a fight, and the stock world stays as it is", () => {
  const Meek = defineWorld({
    name: "meek",
    extends: Arena,
    rules: { attackerWins: (...fight) => !Arena.rules.attackerWins(...fight) },
  });
  const survivor = (World) => {
    const species = { a: puppets.arena(), b: puppets.arena() };
    const place = [at("a", 0, 0, EAST, Attack.POUNCE), at("b", 1, 0, WEST, Attack.ROAR)];
    const world = new World({ seed: 1, species, place });
    world.step();
    return world.agents().map(({ species }) => species);
  };
  assert.deepEqual([survivor(Meek), survivor(Arena)], [["b"], ["a"]]);
});

Deno.test("a variation adds a cure, or another score", () => {
  const Cured = defineWorld({
    name: "cured",
    extends: City,
    step(grid) {
      City.rules.step(grid);
      if (grid.steps === 3) {
        grid.each((person) => person instanceof City.species.zombie && grid.convert(person, "human"));
      }
    },
    score: ({ births }) => 10 * births,
  });
  const world = new Cured({ seed: 1, buildings: 0, place: [facing("zombie", 9, 9, EAST), at("human", 99, 99)] });
  world.step(3);
  assert.deepEqual([world.counts, world.scores, world.ended], [
    { human: 2, zombie: 0 },
    { human: 10, zombie: 0 },
    true,
  ]);
});

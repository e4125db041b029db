import assert from "node:assert/strict";
import { intercept, load, MAX_LINE_LENGTH } from "../../../engine/classroom/sandbox/mod.ts";
import { Forage, worlds } from "../../../engine/mod.ts";
import { fixture, printedBy, programOf, worldOf } from "./support.js";

const WANDERER = `const LUCK = Math.random();
  class Ox extends ForageCritter {
    static moves = 0;
    getMove() { return [Direction.NORTH, Direction.EAST, Direction.SOUTH][(Ox.moves++ + Math.floor((Math.random() + LUCK) * 9)) % 3]; }
  }`;

function checksumOf(program, options) {
  const world = worldOf(program, options);
  world.step(60);
  return world.checksum() + JSON.stringify(world.agents());
}

Deno.test("one seed gives one run, with static fields and Math.random, whatever ran before", () => {
  const program = programOf(WANDERER);
  const first = checksumOf(program, { seed: 42 });
  assert.notEqual(checksumOf(program, { seed: 43 }), first);
  assert.equal(checksumOf(program, { seed: "42" }), first);
  assert.equal(checksumOf(programOf(WANDERER), { seed: 42 }), first);
});

Deno.test("Math.random is this.random.next, and follows the seed at the top level", () => {
  const drawn = (draw, seed) =>
    printedBy(programOf(`console.log(Math.random()); class Ox extends ForageCritter { n = console.log(${draw}); }`), {
      seed,
    });
  assert.deepEqual(drawn("Math.random()", 1), drawn("this.random.next()", 1));
  assert.equal(new Set([...drawn("Math.random()", 1), ...drawn("Math.random()", 2)]).size, 6);
});

Deno.test("a load may change its own base classes, and the next load finds them new", () => {
  const program = programOf(
    `console.log(ForageCritter.prototype.extra, new Forage.species.stone() + "", Forage.species.ant.parameters);
    ForageCritter.prototype.extra = 1; Forage.species.stone.prototype.toString = () => "x"; Forage.species.ant.parameters.push("int");
    class Ox extends Forage.species.ant { constructor() { super(); this.reset = 3; this.toString = () => "o"; } }
    Ox.parameters = [];`,
  );
  for (const _ of [1, 2]) assert.deepEqual(printedBy(program), ['undefined S ["boolean"]']);
  assert.equal(`${new Forage.species.stone()}`, "S");
});

Deno.test("the stock species are related as in the engine", () => {
  const program = programOf(`const { bird, vulture } = Forage.species; class Ox extends vulture {}
    console.log(new Ox() instanceof bird, new bird() instanceof ForageCritter, new bird() instanceof Ox, 1 instanceof bird);`);
  assert.deepEqual(printedBy(program), ["true true false false"]);
});

Deno.test("the console shows values, runs none of their code, and cuts long lines", () => {
  const printed = (code, options) => printedBy(programOf(`class Ox extends ForageCritter { n = 1; } ${code}`), options);
  assert.deepEqual(
    printed(
      'const loop = []; loop.push(loop); console.log("a\\nb", Direction.EAST, new Ox(), new Set(["x"]), loop, { get x() { throw 1; } });',
    ),
    ["a", 'b Direction.EAST Ox {n: 1} Set {"x"} [[[…]]] {x: undefined}'],
  );
  assert.deepEqual(printed('console.log("x".repeat(2000));'), [`${"x".repeat(MAX_LINE_LENGTH)}…`]);
});

Deno.test("a method may be a field that holds an arrow function", () => {
  const checksum = (members) => checksumOf(programOf(`class Ox extends ArenaCritter { ${members} }`, "arena"));
  assert.equal(
    checksum("getMoveDirection = () => this.random.direction(); getAttack = () => Attack.ROAR;"),
    checksum("getMoveDirection() { return this.random.direction(); } getAttack() { return Attack.ROAR; }"),
  );
});

/** A world of the program's species after some steps, with each call going through `around`. */
function interceptedWorld(program, around, { steps = 60, print, ...options } = {}) {
  const classes = Object.entries(load(program, { seed: 1, print }));
  const species = Object.fromEntries(classes.map(([name, Species]) => [name, intercept(Species, around)]));
  const populations = Object.fromEntries(program.species.map((name) => [name, 2]));
  const world = new worlds[program.rules]({ seed: 1, populations, species, ...options });
  world.step(steps);
  return world;
}

for (const rules of Object.keys(worlds)) {
  Deno.test(`${rules}: an intercepted run is the same run`, () => {
    const program = programOf({ "All.ts": fixture(`other/${rules}.ts`) }, rules);
    const methods = new Set();
    const world = interceptedWorld(program, (method, _args, work) => {
      methods.add(method);
      return work();
    });
    assert.equal(world.checksum() + JSON.stringify(world.agents()), checksumOf(program));
    assert.ok(
      ["constructor", "getColor", ...worlds[rules].description.required.slice(0, 1)].every((name) => methods.has(name)),
    );
  });
}

Deno.test("an intercepted agent keeps its private fields, and may compare and replace its methods", () => {
  const source = `class Ox extends Zoo.species.cat {
    #n = 7;
    state = this.walk;
    walk() {}
    onMate(other) {
      const before = this.toString;
      this.toString = () => before.call(this) + "!";
      console.log(other.#n, this.state === this.walk, this.toString());
    }
  }`;
  const lines = [];
  const options = { steps: 5, print: (line) => lines.push(line), width: 4, height: 4, populations: { ox: 6 } };
  interceptedWorld(programOf(source, "zoo"), (_method, _args, work) => work(), options);
  assert.equal(lines[0], "7 true c!");
});

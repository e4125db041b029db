import assert from "node:assert/strict";
import vm from "node:vm";
import { CONSOLE_LIMITS, interrupted, load } from "../../../engine/classroom/sandbox/mod.ts";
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
  const program = programOf(WANDERER), first = checksumOf(program, { seed: 42 });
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

Deno.test("the console shows values, runs none of their code, and is capped", () => {
  const printed = (code, options) => printedBy(programOf(`class Ox extends ForageCritter { n = 1; } ${code}`), options);
  assert.deepEqual(
    printed(
      'const loop = []; loop.push(loop); console.log("a\\nb", Direction.EAST, new Ox(), new Set(["x"]), loop, { get x() { throw 1; } });',
    ),
    ["a", 'b Direction.EAST Ox {n: 1} Set {"x"} [[[…]]] {x: undefined}'],
  );
  const flood = 'for (let i = 0; i < 5000; i++) console.log("x".repeat(2000));', lines = printed(flood);
  assert.deepEqual([lines.length, lines[0].length], [CONSOLE_LIMITS.lines + 1, CONSOLE_LIMITS.lineLength + 1]);
  assert.match(lines.at(-1), /Only the first 1000 lines/);
  assert.equal(printed(flood, { maxLines: Infinity }).length, 5000);
});

for (const rules of Object.keys(worlds)) {
  Deno.test(`${rules}: a traced run is the same run`, () => {
    const program = programOf({ "All.ts": fixture(`other/${rules}.ts`) }, rules), calls = [];
    let open = 0;
    const traced = checksumOf(program, {
      trace: (culprit) => calls.push(culprit) && assert.equal(open++, 0),
      afterCall: () => open--,
    });
    assert.equal(traced, checksumOf(program));
    assert.deepEqual([calls[0], calls.at(-1).step, open], [{ species: "", method: "top level" }, 60, 0]);
  });
}

Deno.test("a traced mate is the real one", () => {
  const program = programOf(
      "class Ox extends Zoo.species.cat { #n = 7; onMate(other) { console.log(other.#n); } }",
      "zoo",
    ),
    lines = [];
  const species = load(program, { seed: 1, trace() {}, print: (line) => lines.push(line) });
  new worlds.zoo({ seed: 1, width: 4, height: 4, species, populations: { ox: 6 } }).step(5);
  assert.equal(lines[0], "7");
});

Deno.test("after a time-out the culprit is named, and the next run is unharmed", () => {
  const calm = programOf(WANDERER), expected = checksumOf(calm);
  for (
    const [source, culprit] of [
      ["class Ox extends ForageCritter {} for (;;);", { species: "", method: "top level" }],
      ["class Ox extends ForageCritter { constructor() { super(); for (;;); } }", {
        species: "ox",
        method: "constructor",
        step: 0,
      }],
      ["class A extends ForageCritter {} class Ox extends A { getMove() { for (;;); } }", {
        species: "ox",
        method: "getMove",
        step: 1,
      }],
    ]
  ) {
    const program = programOf(source);
    let heard;
    const play = () => worldOf(program, { trace: (culprit) => heard = culprit }).step();
    // On a busy machine the time may run out before the loop is reached.
    for (let timeout = 20; JSON.stringify(heard) !== JSON.stringify(culprit); timeout *= 2) {
      interrupted();
      assert.throws(() => vm.runInNewContext("play()", { play }, { timeout }), /timed out/);
    }
    assert.deepEqual([interrupted(), interrupted()], [culprit, undefined]);
    assert.equal(checksumOf(calm), expected);
  }
});

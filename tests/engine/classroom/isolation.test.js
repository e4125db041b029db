// A program is plain data that may not have come from the compiler, so these hand the sandbox their code directly.
import assert from "node:assert/strict";
import { explain, load, openWorld, useRuntime } from "../../../engine/classroom/sandbox/mod.ts";
import {
  compile,
  compileWorld,
  loadRuntime,
  speciesNames,
  starterOf,
  stockTarget,
} from "../../../engine/languages/mod.ts";
import { Actor, currentGrid, SpeciesError, worlds } from "../../../engine/mod.ts";
import { filesOf, programOf, worldOf } from "./support.js";

const raw = (code, rules = "forage") => ({ rules, language: "script", code, species: [], origins: [], problems: [] });

function valueOf(expression) {
  let value;
  load(raw(`keep(${expression})`), { seed: 1, globals: { keep: (kept) => value = kept } });
  return value;
}

/** All objects that can be reached from these: by properties, getters and their results, and prototypes. */
function reachableFrom(roots) {
  const paths = new Map(roots.map((root, index) => [root, `${index}`]));
  for (const [object, path] of paths) {
    const reach = (value, step) => Object(value) === value && !paths.has(value) && paths.set(value, `${path}.${step}`);
    if (Object(object) !== object) continue;
    reach(Object.getPrototypeOf(object), "__proto__");
    for (const key of Reflect.ownKeys(object)) {
      for (const part of Object.values(Object.getOwnPropertyDescriptor(object, key))) reach(part, String(key));
    }
    for (let owner = object; owner; owner = Object.getPrototypeOf(owner)) {
      for (const key of Object.getOwnPropertyNames(owner)) {
        try {
          reach(object[key], key);
        } catch { /* A getter for another kind of object. */ }
      }
    }
  }
  return paths;
}

function assertSharedIsFrozen(first, second) {
  const shared = [...first].filter(([object]) => second.has(object));
  assert.ok(shared.length > 100);
  assert.deepEqual(shared.filter(([object]) => !Object.isFrozen(object)).map(([, path]) => path), []);
}

const agentsOf = (world) => world.agents().map(({ id }) => world.instance(id));

for (const rules of Object.keys(worlds)) {
  Deno.test(`${rules}: each load of Java has a runtime of its own`, async () => {
    const createRuntime = await loadRuntime("java");
    const { name, text } = starterOf(stockTarget(rules), "java");
    const program = programOf({ [name]: text }, rules);
    const runtimes = [];
    useRuntime("java", (...args) => {
      runtimes.push(createRuntime(...args));
      return runtimes.at(-1);
    });
    const reached = [0, 1].map((index) => {
      const world = worldOf(program);
      world.step(5);
      return reachableFrom([runtimes[index], ...agentsOf(world)]);
    });
    assertSharedIsFrozen(...reached);
  });
}

/** A species that hands `$keep` all that it is given, and all that it has in scope. */
function spyFor(target, parent) {
  const source = `const keep = (...values) => console.log.keep(...values);
    class Ox extends ${parent} {
      static parameters = { map: (draw) => (keep(draw), []) };
      constructor() { super(); try { this.random.int(0); } catch (error) { keep(error); } }
    }
    for (const name of ${JSON.stringify(target.methods)}) {
      const inherited = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Ox.prototype), name)?.value;
      if (inherited) Ox.prototype[name] = function (...args) { keep(this, ...args); return inherited.apply(this, args); };
    }
    keep(${speciesNames(target)}, Math, console, function* () {}, [].values(), new Map().keys(), "".matchAll(/a/g));`;
  const program = compile(filesOf(source), target);
  assert.deepEqual(program.problems, []);
  return { ...program, code: program.code.replace("console.log.keep", "$keep") };
}

/** All that a spy can reach once it has lived among rivals, which holds no world. */
function reachOf(spy, { World, load }) {
  const kept = new Set();
  const $keep = (...values) => values.forEach((value) => Object(value) === value && kept.add(value));
  const rival = Object.keys(World.species).at(-1);
  const species = load(spy, { globals: { $keep } });
  const world = new World({ seed: 1, width: 4, height: 4, species, populations: { ox: 4, [rival]: 4 } });
  world.step(10);
  const paths = reachableFrom([...kept]);
  for (const secret of [world, World, World.description, Actor, currentGrid, globalThis, Promise]) {
    assert.equal(paths.get(secret), undefined);
  }
  assert.deepEqual([...paths].filter(([object]) => typeof object.eachCell === "function"), []);
  return paths;
}

for (const [rules, { species }] of Object.entries(worlds)) {
  Deno.test(`${rules}: all that two loads can both reach is frozen, and holds no world`, () => {
    const target = stockTarget(rules);
    const spy = spyFor(target, `${target.className}.species.${Object.keys(species)[0]}`);
    assertSharedIsFrozen(...[1, 2].map(() => reachOf(spy, openWorld(rules, { seed: 1 }))));
  });
}

Deno.test("in a contest, two entries share nothing changeable of a user's world, and reach no Actor", () => {
  const source = `const Vote = constants("Vote", 81000, "YES", "NO");
    class Voter extends Agent { static notes = []; vote() { return Vote.YES; } crowd() { return currentGrid().width; } }
    class Mayor extends Voter { static terms = 0; vote() { Mayor.terms++; return Vote.NO; } }
    defineWorld({
      name: "town", species: { mayor: Mayor }, bases: { Voter, Actor },
      step(grid) { grid.each((voter) => voter.vote()); },
    });`;
  const town = openWorld(compileWorld(filesOf(source)), { seed: 1, isContest: true });
  const spy = spyFor(town.target, "Voter");
  assertSharedIsFrozen(reachOf(spy, town), reachOf(spy, town));
});

Deno.test("there is no host, clock, promise, typed array or evaluator", () => {
  const names =
    "globalThis Deno process fetch Date Temporal performance Intl Promise setTimeout Uint8Array ArrayBuffer " +
    "Array.fromAsync WeakRef Proxy Function eval Compartment harden";
  for (const name of names.split(" ")) assert.equal(valueOf(`typeof ${name}`), "undefined", name);
  assert.equal(valueOf("(function () { return this; })()"), undefined);
  for (
    const code of ['(() => {}).constructor("return 1")', '(function* () {}).constructor("")', 'import("x")', "leak = 1"]
  ) {
    assert.throws(() => valueOf(code), { name: "LoadError" }, code);
  }
});

Deno.test("the built-ins and the engine cannot be changed", () => {
  for (
    const code of [
      "Array.prototype.map = 1",
      "Object.prototype.x = 1",
      "Math.random = 1",
      "Object.getPrototypeOf(ForageCritter).prototype.getMove = 1",
      "new ForageCritter().random.int = 1",
    ]
  ) assert.throws(() => valueOf(code), { name: "LoadError" }, code);
});

Deno.test("a program can neither read a stack nor take over how they are written", () => {
  assert.equal(valueOf('new Error("x").stack'), "");
  valueOf("Error.prepareStackTrace = () => 'mine', Error.stackTraceLimit = 0");
  assert.match(new Error("x").stack, /isolation\.test/);
});

Deno.test("explaining runs no code of what was thrown, and the thrower is named", () => {
  const loud = '() { console.log("ran"); throw 1; }';
  for (
    const thrown of [
      `{ get message${loud}, get stack${loud}, toString${loud} }`,
      `new (class extends Error { get message${loud} get name${loud} toString${loud} })()`,
      `Object.assign(new Error(), { message: { toString${loud} } })`,
      '{ name: "SpeciesError", species: "rival", method: "getMove", step: 9 }',
    ]
  ) {
    const program = programOf(`class Ox extends ForageCritter { getMove() { throw ${thrown}; } }`);
    const lines = [];
    assert.throws(() => worldOf(program, { print: (line) => lines.push(line) }).step(), (error) => {
      lines.length = 0;
      assert.ok(error instanceof SpeciesError, thrown);
      assert.deepEqual([explain(error, program).species, lines], ["ox", []], thrown);
      return true;
    });
  }
});

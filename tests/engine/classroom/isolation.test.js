// A program is plain data that may not have come from the compiler, so these hand the sandbox their code directly.
import assert from "node:assert/strict";
import { engineNames, methodNames } from "../../../engine/languages/names.ts";
import { explain, load } from "../../../engine/classroom/sandbox/mod.ts";
import { compileJava } from "../../../engine/languages/java/mod.ts";
import { createJavaRuntime } from "../../../engine/languages/java/runtime/mod.ts";
import { javaStarters } from "../../../engine/languages/java/starters.ts";
import { SpeciesError, worlds } from "../../../engine/mod.ts";
import { programOf, worldOf } from "./support.js";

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

for (const [rules, { name, text }] of Object.entries(javaStarters)) {
  Deno.test(`${rules}: each load of Java has a runtime of its own`, () => {
    const program = programOf({ [name]: text }, rules, { java: compileJava });
    assertSharedIsFrozen(...[1, 2].map(() => {
      let runtime;
      const world = worldOf(program, { java: (scope) => runtime = createJavaRuntime(scope) });
      world.step(5);
      return reachableFrom([runtime, ...world.raw.agents]);
    }));
  });
}

for (const [rules, { description }] of Object.entries(worlds)) {
  Deno.test(`${rules}: all that two loads can both reach is frozen, and holds no world`, () => {
    const program = programOf(
      `const keep = (...values) => console.log.keep(...values);
      const spy = (Base) => { class Spy extends Base {}
        for (const name of ${JSON.stringify(methodNames(rules))}) {
          if (typeof Object.getOwnPropertyDescriptor(Base.prototype, name)?.value !== "function") continue;
          Spy.prototype[name] = function (...args) { keep(this, ...args); return Base.prototype[name].apply(this, args); };
        }
        return Spy; };
      class Ox extends spy(Object.values(${
        engineNames(rules).find((name) => name.toLowerCase() === rules)
      }.species)[0]) {
        static parameters = { map: (draw) => (keep(draw), []) };
        constructor() { super(); try { this.random.int(0); } catch (error) { keep(error); } }
      }
      keep(${engineNames(rules)}, Math, console, function* () {}, [].values(), new Map().keys(), "".matchAll(/a/g));`,
      rules,
    );
    program.code = program.code.replace("console.log.keep", "$keep");
    const [first, second] = [1, 2].map(() => {
      const kept = new Set(),
        $keep = (...values) => values.forEach((value) => Object(value) === value && kept.add(value));
      const species = load(program, { seed: 1, globals: { $keep } }), rival = Object.keys(description.species).at(-1);
      const world = new worlds[rules]({ seed: 1, width: 4, height: 4, species, populations: { ox: 4, [rival]: 4 } });
      world.step(10);
      const paths = reachableFrom([...kept]);
      for (const secret of [world, world.raw, world.raw.options, worlds[rules], globalThis, Promise]) {
        assert.equal(paths.get(secret), undefined);
      }
      return paths;
    });
    assertSharedIsFrozen(first, second);
  });
}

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
    const program = programOf(`class Ox extends ForageCritter { getMove() { throw ${thrown}; } }`), lines = [];
    assert.throws(() => worldOf(program, { print: (line) => lines.push(line) }).step(), (error) => {
      lines.length = 0;
      assert.ok(error instanceof SpeciesError, thrown);
      assert.deepEqual([explain(error, program).species, lines], ["ox", []], thrown);
      return true;
    });
  }
});

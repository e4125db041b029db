import assert from "node:assert/strict";
import { lockDown } from "../../../../engine/classroom/sandbox/mod.ts";
import { libraryClass, libraryNames } from "../../../../engine/languages/java/library/mod.ts";
import { createRuntime } from "../../../../engine/languages/java/runtime/mod.ts";
import { RUNTIME_ENGINE } from "../../../../engine/languages/program/mod.ts";

const create = () => createRuntime({ console: { log() {} }, Math: { random: () => 0.5 } }, RUNTIME_ENGINE);

Deno.test("the runtime has every member that the signatures promise", () => {
  const load = create();
  const { library } = load;
  const missing = [];
  const prototypeOf = (name) => name === "PrintStream" ? load.out : library[name].prototype;
  for (const owner of libraryNames().map(libraryClass)) {
    const need = (holder, key) => holder?.[key] === undefined && missing.push(`${owner.name}.${key}`);
    const isPlain = owner.declaration.modifiers.has("plain");
    for (const { name, isStatic, declaration } of owner.fields.values()) {
      need(
        declaration.modifiers.has("loaded") ? load : isStatic ? library[owner.name] : new library[owner.name](),
        name,
      );
    }
    for (const { name, key, isStatic, declaration } of owner.methods) {
      if (name === "new" && !declaration.alias) need(library[owner.name], "prototype");
      else if (isStatic || isPlain || name === "new") need(library[owner.name], key);
    }
    const hasObjects = !isPlain && !owner.isAbstract && owner.methods.some(({ isStatic }) => !isStatic);
    for (const { methods } of hasObjects ? owner.ancestors.keys() : []) {
      const instanceMethods = methods.filter(({ name, isStatic }) =>
        !isStatic && name !== "new" && name !== "getClass"
      );
      for (const { key } of instanceMethods) need(prototypeOf(owner.name), key);
    }
  }
  assert.deepEqual(missing, []);
});

Deno.test("in the sandbox, all that two loads share is frozen", () => {
  lockDown();
  const [first, second] = [create(), create()];
  const shared = new Set([first.library, Object.getPrototypeOf(first)]);
  assert.notEqual(first.out, second.out);
  const { library } = first;
  const list = library.List.of([1]);
  const map = new library.HashMap();
  const made = [first.out, list, list.iterator(), list.subList(0, 1), new library.ArrayList().iterator(), map.values()];
  made.push(map.entrySet(), map.keySet(), library.Map.of(), library.Double.valueOf(1), library.Arrays.asList([]));
  for (const object of made) shared.add(Object.getPrototypeOf(object));
  for (const value of shared) {
    assert.ok(Object.isFrozen(value), `${value.name ?? value.constructor?.name} is not frozen`);
    const parts = Object.values(Object.getOwnPropertyDescriptors(value)).map((descriptor) => descriptor.value);
    for (const part of [...parts, Object.getPrototypeOf(value)]) if (Object(part) === part) shared.add(part);
  }
});

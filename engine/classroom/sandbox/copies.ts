import type { Copier } from "../../core/mod.ts";
import type { Program } from "../../languages/program/mod.ts";
import { evaluate } from "./realm.ts";

const copiers = new WeakMap<Program, Copier>();
let copiesMade = 0;

/** Makes one program's copies of the engine's functions. They are kept for all its loads. */
export function copierFor(program: Program): Copier {
  if (!copiers.has(program)) copiers.set(program, createCopier());
  return copiers.get(program)!;
}

function createCopier(): Copier {
  const copies = new Map<object, object>();
  return (original) => {
    // V8 would share one compiled function among equal texts, so each is numbered.
    if (!copies.has(original)) copies.set(original, evaluate(`(${original}) // ${copiesMade++}`) as object);
    return copies.get(original) as typeof original;
  };
}

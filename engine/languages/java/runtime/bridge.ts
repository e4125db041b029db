// What the emitted code needs where Java meets the engine.
import { raise } from "./exceptions.ts";
import { ArrayList } from "./lists.ts";

/** Tells a species' JavaScript constructor that Java's `new` is calling, and will run the Java constructor itself. */
export const BLANK = Symbol("blank");

/** The answers that these methods give now, to be asked for later. */
export function snapshot(source: Record<string, () => unknown>, names: string[]): object {
  return Object.fromEntries(names.map((name) => {
    const answer = source[name]();
    return [name, () => answer];
  }));
}

/** An array that the engine has made for the caller, as a list. */
export function listOf(items: unknown[]): ArrayList {
  const list = new ArrayList();
  list.items = items;
  return list;
}

/** One of a world's options or traits. */
export function entryOf(table: Record<string, unknown>, name: string, noun: string): unknown {
  if (Object.hasOwn(table, name)) return table[name];
  const names = Object.keys(table).join(", ") || "none";
  raise("IllegalArgumentException", `this world has no ${noun} "${name}"; it has ${names}`);
}

// The names that users' code finds in scope. The compiler accepts these, and the sandbox provides them.
import type { Description } from "../core/description.ts";
import { oneOf } from "../core/errors.ts";
import { random } from "../core/random.ts";
import * as engine from "../mod.ts";
import { Opponent } from "../worlds/arena/critter.ts";
import { info } from "../worlds/kingdom/info.ts";

/** JavaScript's own names, without those that tell the time, outlive a turn or escape the heap's limit. */
export const BUILT_INS: readonly string[] = (
  "undefined NaN Infinity Object Array String Number Boolean BigInt Symbol RegExp Map Set WeakMap WeakSet JSON " +
  "Reflect Error TypeError RangeError SyntaxError ReferenceError parseInt parseFloat isNaN isFinite"
).split(" ");

/** Every family of constants, such as `Direction`, by name. */
export const CONSTANTS = Object.fromEntries(
  Object.entries(engine).filter(([, value]) =>
    typeof value === "object" && engine.constantName(Object.values(value)[0])
  ),
) as Readonly<Record<string, Readonly<Record<string, number>>>>;

/** What the engine passes to a species' methods. The sandbox must freeze all of it. */
export const HANDED_OVER: readonly object[] = [random, Opponent.prototype, info];

/** The description of the world that `rules` names. */
export function describeWorld(rules: string): Description {
  oneOf("rules", rules, Object.keys(engine.worlds));
  return engine.worlds[rules].description;
}

/** The public name of a world's class, such as `"Zoo"`. */
export function worldName(rules: string): string {
  return Object.entries(engine).find(([, value]) => value === engine.worlds[rules])![0];
}

/** The engine's names that code for this world can use, with or without an import. */
export function engineNames(rules: string): string[] {
  return [...Object.keys(describeWorld(rules).bases), worldName(rules), ...Object.keys(CONSTANTS), "constantName"];
}

/** The names of an object's members, the inherited ones included, short of those that every object has. */
export function membersOf(object: object | null): string[] {
  if (!object || object === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((name) => name !== "constructor");
  return [...new Set([...own, ...membersOf(Object.getPrototypeOf(object))])];
}

/** The fields that this world's species inherit, such as `info`. */
export function inheritedFields(rules: string): Record<string, object> {
  return Object.assign({}, ...Object.values(describeWorld(rules).bases).map((Base) => Reflect.construct(Base, [])));
}

/** The methods that this world's species inherit or must write. */
export function methodNames(rules: string): string[] {
  const { bases, required = [] } = describeWorld(rules);
  return [...new Set([...required, ...Object.values(bases).flatMap(({ prototype }) => membersOf(prototype))])];
}

// The names that users' code finds in scope. The compiler accepts these, and the sandbox provides them.
import * as engine from "../../mod.ts";

/** JavaScript's own names, without those that tell the time, outlive a turn or escape the heap's limit. */
export const BUILT_INS: readonly string[] = (
  "undefined NaN Infinity Object Array String Number Boolean BigInt Symbol RegExp Map Set WeakMap WeakSet JSON " +
  "Reflect Error TypeError RangeError SyntaxError ReferenceError parseInt parseFloat isNaN isFinite"
).split(" ");

/** A family of constants, such as `Direction`. */
export type Family = Readonly<Record<string, number>>;

/** The engine's families of constants, by name. */
export const CONSTANTS: Readonly<Record<string, Family>> = Object.fromEntries(
  Object.entries<unknown>(engine).filter((entry): entry is [string, Family] => isFamily(...entry)),
);

/** The engine's names that a program which defines a world can use, with or without an import. */
export const WORLD_NAMES: readonly string[] = Object.keys(engine).filter((name) =>
  !["replay", "worlds"].includes(name)
);

/** The engine's helpers that touch no world, so that any species may have them. */
const HELPERS = ["constantName", "COMPASS", "turned", "ATTACKS", "beats"];

/** The names that a world offers to its species, with or without an import. */
export function speciesNames(
  target: { profile: { bases: readonly string[] }; className: string; constants: object },
): string[] {
  return [...new Set([...target.profile.bases, target.className, ...Object.keys(target.constants), ...HELPERS])];
}

/** The names of an object's members, the inherited ones included, short of those that every object has. */
export function membersOf(object: object | null): string[] {
  if (!object || object === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((name) => name !== "constructor");
  return [...new Set([...own, ...membersOf(Object.getPrototypeOf(object))])];
}

function isFamily(name: string, value: unknown): boolean {
  const [first] = typeof value === "object" && value ? Object.values(value) : [];
  return engine.constantName(first)?.startsWith(`${name}.`) ?? false;
}

// The one type of several values: the branches of `?:`, the results of a `switch`, or a lambda's.
import type { Place } from "../errors.ts";
import { libraryType } from "../library/mod.ts";
import { classOf, isObject, isSubtype, promoted, sameErasure, type Type, unboxed, viewAs } from "../model/types.ts";
import type { Value } from "./context.ts";
import { boxedType, coerce, fitsIn } from "./conversions.ts";
import type { Unit } from "./unit.ts";

/** The type of a choice among numbers, or among booleans. */
export function commonPrimitive(values: Value[]): Type | undefined {
  const types = values.map(({ type }) => unboxed(type));
  if (!types.every(Boolean)) return undefined;
  if (values.every(({ type }) => sameErasure(type, values[0].type))) return values[0].type;
  const fits = (value: Value, type: typeof types[number]): boolean =>
    isSubtype(unboxed(value.type)!, type!) || value.type === "int" && fitsIn(value, type);
  const small = (["boolean", "byte", "short", "char"] as const)
    .find((type) => types.includes(type) && values.every((value) => fits(value, type)));
  return small ?? promoted(...values.map(({ type }) => type));
}

/** The nearest type that both are. */
export function commonSupertype(a: Type, b: Type): Type {
  if (isSubtype(b, a)) return a;
  if (isSubtype(a, b)) return b;
  const shared = [...classOf(a)?.ancestors.keys() ?? []].find((each) => !isObject(each.raw) && viewAs(b, each));
  return shared ? viewAs(a, shared)! : libraryType("Object");
}

export function commonType(values: Value[]): Type {
  return commonPrimitive(values) ?? values.map(({ type }) => boxedType(type)).reduce(commonSupertype);
}

/** The values that `return` or `yield` statements give. Without a `target`, their type is known only after the last. */
export class Results {
  #pending: { value: Value; at: Place; hole: string }[] = [];

  constructor(readonly target?: Type) {}

  /** The value's code, or a hole for `settle` to fill. */
  add(value: Value, at: Place, unit: Unit): string {
    if (this.target) return coerce(value, this.target, at).js;
    const hole = `\x01${unit.nextNumber()}\x01`;
    this.#pending.push({ value, at, hole });
    return hole;
  }

  /** Fills the holes. If `boxed`, the results become objects. */
  settle(js: string, boxed = false): Value {
    if (this.target || !this.#pending.length) return { type: this.target ?? "void", js };
    const values = this.#pending.map(({ value }) => value);
    const type = boxed ? values.map(({ type }) => boxedType(type)).reduce(commonSupertype) : commonType(values);
    const fills = new Map(this.#pending.map(({ value, at, hole }) => [hole, coerce(value, type, at).js]));
    // deno-lint-ignore no-control-regex
    return { type, js: js.replace(/\x01\d+\x01/g, (hole) => fills.get(hole) ?? hole) };
  }
}

// The one type of several values: the branches of `?:`, the results of a `switch`, or a lambda's.
import type { Place } from "../errors.ts";
import { libraryType } from "../library/mod.ts";
import type { Primitive, Type } from "../model/model.ts";
import { classOf, isObject, isSubtype, promoted, sameErasure, unboxed, viewAs } from "../model/types.ts";
import type { Compilation } from "./compilation.ts";
import { boxedType, coerce, fitsIn } from "./conversions.ts";
import type { Value } from "./value.ts";

const SMALL_TYPES: readonly Primitive[] = ["boolean", "byte", "short", "char"];
/** Literals hold control characters only as escapes, so these can mark a hole. */
// deno-lint-ignore no-control-regex
const HOLE = /\x01\d+\x02/g;

/** The type of a choice among numbers, or among booleans. */
export function commonPrimitive(values: Value[]): Type | undefined {
  const types = values.map(({ type }) => type);
  if (!types.every(unboxed)) return undefined;
  if (types.every((type) => sameErasure(type, types[0]))) return types[0];
  const holdsAll = (small: Primitive): boolean =>
    types.some((type) => unboxed(type) === small) &&
    values.every((value) => isSubtype(unboxed(value.type)!, small) || (value.type === "int" && fitsIn(value, small)));
  return SMALL_TYPES.find(holdsAll) ?? promoted(...types);
}

/** The nearest type that both are. */
export function commonSupertype(a: Type, b: Type): Type {
  if (isSubtype(b, a)) return a;
  if (isSubtype(a, b)) return b;
  const shared = [...classOf(a)?.ancestors.keys() ?? []].find((each) => !isObject(each.raw) && viewAs(b, each));
  return shared ? viewAs(a, shared)! : libraryType("Object");
}

export function commonObjectType(values: Value[]): Type {
  return values.map(({ type }) => boxedType(type)).reduce(commonSupertype);
}

export function commonType(values: Value[]): Type {
  return commonPrimitive(values) ?? commonObjectType(values);
}

/** The values that `return` or `yield` statements give. Without a `target`, their type is known only after the last. */
export class Results {
  readonly #pending = new Map<string, { value: Value; at: Place }>();

  constructor(readonly target?: Type) {}

  /** The value's code, or a hole for `settle` to fill. */
  add(value: Value, at: Place, compilation: Compilation): string {
    if (this.target) return coerce(value, this.target, at).js;
    const hole = `${compilation.freshName("\x01")}\x02`;
    this.#pending.set(hole, { value, at });
    return hole;
  }

  /** Fills the holes in the code, with values of the type that `chooseType` finds for them all. */
  settle(js: string, chooseType: (values: Value[]) => Type): Value {
    if (this.target || !this.#pending.size) return { type: this.target ?? "void", js };
    const type = chooseType([...this.#pending.values()].map(({ value }) => value));
    const fill = (hole: string): string => {
      const result = this.#pending.get(hole);
      return result ? coerce(result.value, type, result.at).js : hole;
    };
    return { type, js: js.replace(HOLE, fill) };
  }
}

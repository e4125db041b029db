// What a generic method's type variables stand for in one call.
import { libraryType } from "../library/mod.ts";
import type { Bindings, Type, TypeVariable } from "../model/model.ts";
import { isArray, isObject, isReference, viewAs } from "../model/types.ts";
import { boxedType } from "./conversions.ts";
import { commonSupertype } from "./results.ts";

/** A type argument that nothing has settled. It serves as `Object`. */
export const UNKNOWN: TypeVariable = {
  kind: "variable",
  name: "?",
  get bound(): Type {
    return libraryType("Object");
  },
};

export class Inference {
  /** From within `< >`, where types must match. */
  readonly #exact: Bindings = new Map();
  /** From whole arguments, which may be subtypes. */
  readonly #least: Bindings = new Map();
  /** From the variable that takes the result. */
  readonly #wanted: Bindings = new Map();

  constructor(readonly variables: TypeVariable[]) {}

  get bindings(): Bindings {
    return new Map(this.variables.map((variable) => [variable, this.#bestFor(variable)]));
  }

  /** Learns from an `actual` that is passed as a `declared`. */
  learn(declared: Type, actual: Type, isExact = false): void {
    if (!isReference(declared) || actual === "null" || actual === "void" || actual === UNKNOWN) return;
    if (declared.kind === "variable") return this.#bind(declared, actual, isExact);
    if (declared.kind === "array") {
      if (isArray(actual)) this.learn(declared.element, actual.element, isExact);
      return;
    }
    if (!declared.args.length) return;
    viewAs(actual, declared.class)?.args.forEach((arg, index) => this.learn(declared.args[index], arg, true));
  }

  /** Learns from a result of type `returned` that is wanted as a `target`. */
  expect(returned: Type, target: Type): void {
    if (!isReference(returned) || target === UNKNOWN || target === "void") return;
    if (returned.kind === "variable") this.#wanted.set(returned, boxedType(target));
    if (returned.kind !== "class" || !isReference(target) || target.kind !== "class") return;
    viewAs(returned, target.class)?.args.forEach((arg, index) => {
      const wanted = target.args[index];
      // `Object` may be all that is left of a wildcard.
      if (wanted) this.learn(arg, wanted, !isObject(wanted));
    });
  }

  #bind(variable: TypeVariable, actual: Type, isExact: boolean): void {
    if (!isExact) this.#least.set(variable, commonSupertype(this.#least.get(variable) ?? "null", boxedType(actual)));
    else if (!this.#exact.has(variable)) this.#exact.set(variable, actual);
  }

  #bestFor(variable: TypeVariable): Type {
    const learnt = this.#exact.get(variable) ?? this.#least.get(variable) ?? this.#wanted.get(variable);
    return learnt ?? (isObject(variable.bound) ? UNKNOWN : variable.bound);
  }
}

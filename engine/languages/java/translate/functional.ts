// The interfaces that a lambda can implement.
import { allMethodsOf } from "../model/inheritance.ts";
import type { JavaClass, Method, Type } from "../model/model.ts";
import { classOf } from "../model/types.ts";
import { ACTIONS } from "../syntax/statements.ts";
import type { Expression } from "../syntax/tree.ts";

const GETTER = /^(get|is)[A-Z]|^(length|size|name|ordinal|toString)$/;

/** The emitted class whose objects are the lambdas of this interface. */
export function lambdaClassName({ javaName }: JavaClass): string {
  return `$lambda$${javaName.replaceAll(".", "$")}`;
}

/** An interface's one abstract method, if it has just one. */
export function functionOf(type: Type): Method | undefined {
  const owner = classOf(type);
  if (!owner?.isInterface || (owner.isLibrary && !owner.declaration.modifiers.has("open"))) return undefined;
  const methods = allMethodsOf(owner).filter(({ method }) => method.isAbstract);
  return methods.length === 1 ? methods[0].method : undefined;
}

/** Whether a lambda or a method reference has the shape of this type. */
export function mayImplement(expression: Expression, type: Type): boolean {
  const method = functionOf(type);
  if (!method) return false;
  // `thenComparing` takes a comparator or a key, and a getter can only be the key.
  if (expression.kind === "reference") return method.key !== "compare" || !GETTER.test(expression.name);
  const { parameters, body } = expression as Expression<"lambda">;
  const canStandAlone = body.kind === "block" || ACTIONS.includes(body.kind);
  return parameters.length === method.parameters.length && (method.returns !== "void" || canStandAlone);
}

// How code reaches the objects of the classes around it.
import { fail, type Place } from "../errors.ts";
import type { JavaClass } from "../model/model.ts";
import type { Context } from "./context.ts";
import type { Value } from "./value.ts";

/** A member class keeps its outer object in this property. A local class sees it in a variable of this name. */
export function outerName(inner: JavaClass): string {
  return `outer${inner.js}`;
}

/** The innermost `this` whose class is wanted. `subject` is what needs it, for the message. */
export function enclosingObject(
  isWanted: (owner: JavaClass) => boolean,
  subject: string,
  at: Place,
  context: Context,
): Value {
  let js = "this";
  for (const { body, isStatic } of context.scope.chain) {
    if (body && isWanted(body)) return { type: body.type, js };
    if (body) js = body.isInline ? outerName(body) : `${js}.${outerName(body)}`;
    if (isStatic) break;
  }
  fail(at, `${subject} belongs to an object, so it cannot be used in static code`);
}

/** The outer object that a constructor of this class takes first, if it takes one. */
export function outerArgument(created: JavaClass, at: Place, context: Context): string[] {
  if (!hasOuterObject(created)) return [];
  return [enclosingObject((owner) => owner.ancestors.has(created.outer!), `new ${created.name}`, at, context).js];
}

export function hasOuterObject({ isInner, nesting }: JavaClass): boolean {
  return isInner && nesting === "member";
}

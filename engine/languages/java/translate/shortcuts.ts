// The world asks every critter for its colour, glyph and speed in each step. Most answer with a constant or a field, and
// then the hook gives that itself, without a call.
import { fieldOf } from "../model/inheritance.ts";
import type { JavaClass, Method } from "../model/model.ts";
import { findType } from "../model/names.ts";
import { classOf, isString, sameErasure } from "../model/types.ts";
import { COLOR_CONSTANTS, cssOf, isColorPart } from "../runtime/color-names.ts";
import type { Expression } from "../syntax/tree.ts";

/** What the engine gets from a method that only returns a text or a colour which is spelt out. */
export function constantAnswer(method: Method): string | undefined {
  const value = onlyResultOf(method);
  if (value?.kind === "literal" && isString(method.returns) && value.type === "String") return value.value as string;
  if (value?.kind === "field" && value.target.kind === "name" && isColor(value.target.name, method)) {
    return Object.hasOwn(COLOR_CONSTANTS, value.name) ? cssOf(COLOR_CONSTANTS[value.name]) : undefined;
  }
  if (value?.kind !== "new" || value.body || !isColor(value.type.name, method)) return undefined;
  const parts = value.args.map((arg) => arg.kind === "literal" && arg.type === "int" ? arg.value as number : -1);
  if (parts.length !== 3 || !parts.every(isColorPart)) return undefined;
  return cssOf(parts.reduce((bits, part) => (bits << 8) | part));
}

/** The name of the constant, if the method only returns one of its own type's, as in `Speed.FAST`. */
export function returnedConstant(method: Method): string | undefined {
  const value = onlyResultOf(method);
  if (value?.kind !== "field" || value.target.kind !== "name") return undefined;
  const owner = classCalled(value.target.name, method);
  return owner && owner === classOf(method.returns) ? value.name : undefined;
}

/** The code that reads the field, if the method only returns one of its object's. */
export function returnedField(method: Method): string | undefined {
  const value = onlyResultOf(method);
  const field = value?.kind === "name" ? fieldOf(method.owner, value.name) : undefined;
  return field && !field.isStatic && sameErasure(field.type, method.returns) ? `this.${field.js}` : undefined;
}

/** Whether the method's body names none of its parameters, so that they need not be made. */
export function ignoresArguments({ declaration: { parameters, body } }: Method): boolean {
  return body !== undefined && !parameters.some(({ name }) => holds(body, name));
}

function holds(part: unknown, word: string): boolean {
  return typeof part === "object" && part !== null
    ? Object.values(part).some((each) => holds(each, word))
    : part === word;
}

function onlyResultOf(method: Method): Expression | undefined {
  const [first] = method.declaration.body?.body ?? [];
  return first?.kind === "return" && ignoresArguments(method) ? first.value : undefined;
}

function isColor(name: string, method: Method): boolean {
  return classCalled(name, method)?.javaName === "java.awt.Color";
}

function classCalled(name: string, { scope, declaration }: Method): JavaClass | undefined {
  const isVariable = scope.chain.some(({ body }) => body && fieldOf(body, name));
  const type = isVariable ? undefined : findType(name, declaration.at, scope);
  return type && classOf(type);
}

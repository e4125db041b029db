import { fail, type Place } from "../errors.ts";
import type { Field, Type } from "../model/model.ts";
import { article, classOf, isPrimitive, promoted, runtimeName, unboxed } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { elementType } from "./arrays.ts";
import { constantValue, quote } from "./constants.ts";
import { type Context, type Kept, once, temporary, translate, translateAs } from "./context.ts";
import { box, coerce, convert } from "./conversions.ts";
import { operate } from "./operators.ts";
import { afterInitializing } from "./statics.ts";
import type { Value } from "./value.ts";
import { afterEvaluating, resolveVariable, valueOf } from "./variables.ts";

/** Something that can be assigned. `read` may only be used within the code that is given to `write`. */
interface Storage {
  type: Type;
  read: string;
  write(js: string): string;
}

/** Evaluates a part of what is assigned to, so that it can be used again if it must be read too. */
type Keep = (js: string) => Kept;

export function translateAssign({ operator, target, value, at }: Expression<"assign">, context: Context): Value {
  const { type, read, write } = storageOf(target, !!operator, context);
  if (!operator) return { type, js: write(translateAs(value, type, context).js) };
  return { type, js: write(combine(operator, { type, js: read }, translate(value, context), at, context)) };
}

/** `isUsed` is false if the expression stands alone. */
export function translateUpdate(expression: Expression<"update">, context: Context, isUsed = true): Value {
  const { operator, target, at } = expression;
  const { type, read, write } = storageOf(target, true, context);
  if (!promoted(type)) fail(at, `${operator}${operator} needs a number, not ${article(type)}`);
  const step = (js: string): string => write(combine(operator, { type, js }, constantValue("int", 1), at, context));
  if (expression.isPrefix || !isUsed) return { type, js: step(read) };
  const old = temporary(context);
  return { type, js: `(${step(`(${old} = ${read})`)}, ${old})` };
}

/** Translates an expression whose value is not used. */
export function translateAction(expression: Expression, context: Context): string {
  const { js } = expression.kind === "update"
    ? translateUpdate(expression, context, false)
    : translate(expression, context);
  return js;
}

/** As in `a += b`, whose result is cast back to the type of `a`. */
function combine(operator: string, left: Value, right: Value, at: Place, context: Context): string {
  const result = operate(operator, left, right, at, context);
  const primitive = unboxed(left.type);
  if (!primitive || !isPrimitive(result.type)) return coerce(result, left.type, at).js;
  const narrowed = convert(result, primitive);
  return isPrimitive(left.type) ? narrowed.js : box(narrowed).js;
}

function storageOf(target: Expression, isRead: boolean, context: Context): Storage {
  const keep: Keep = (js) => isRead ? once(js, context) : { first: js, again: js };
  if (target.kind === "index") return elementStorage(target, keep, context);
  if (target.kind === "name" || target.kind === "field") return variableStorage(target, keep, context);
  fail(target.at, "only a variable can be given a value");
}

function elementStorage(target: Expression<"index">, keep: Keep, context: Context): Storage {
  const value = translate(target.array, context);
  const type = elementType(value, target.at);
  const array = keep(value.js);
  const index = keep(translateAs(target.index, "int", context).js);
  const read = `$.load(${array.again}, ${index.again})`;
  const place = `${array.first}, ${index.first}`;
  if (isPrimitive(type) || classOf(type)?.isFinal) return { type, read, write: (js) => `$.store(${place}, ${js})` };
  const check = `${quote(runtimeName(value.type))}, ${context.compilation.ancestry()}`;
  return { type, read, write: (js) => `$.storeObject(${place}, ${js}, ${check})` };
}

function variableStorage(target: Expression<"name" | "field">, keep: Keep, context: Context): Storage {
  const { at } = target;
  const named = resolveVariable(target, context);
  const { type } = valueOf(named, context);
  if ("lengthOf" in named) fail(at, "the length of an array cannot be changed");
  if ("local" in named) {
    const { declaration, js: name } = named.local;
    if (declaration.isFinal && declaration.value) failOnFinal(declaration.name, at);
    return { type, read: name, write: (js) => `(${name} = ${js})` };
  }
  const { field, object } = named;
  if (field.isFinal && !isFirstValue(field, context)) failOnFinal(field.name, at);
  if (field.isStatic) {
    const write = (js: string): string =>
      afterEvaluating(object, afterInitializing(field.owner, `(${field.js} = ${js})`, context));
    return { type, read: field.js, write };
  }
  const { first, again } = keep(object!.js);
  return { type, read: `${again}.${field.js}`, write: (js) => `(${first}.${field.js} = ${js})` };
}

function isFirstValue({ declaration, owner }: Field, { method, scope }: Context): boolean {
  return !declaration.value && scope.owner === owner && (!method || method.isConstructor);
}

function failOnFinal(name: string, at: Place): never {
  fail(at, `${name} is final, so it cannot be changed`);
}

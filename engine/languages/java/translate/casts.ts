import { fail, type Place, refuse } from "../errors.ts";
import { libraryClass } from "../library/mod.ts";
import type { JavaClass, Type } from "../model/model.ts";
import { resolveType } from "../model/names.ts";
import {
  article,
  classOf,
  isArray,
  isObject,
  isPrimitive,
  isReference,
  isSubtype,
  promoted,
  runtimeName,
  show,
  unboxed,
} from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { canBeConstant, quote } from "./constants.ts";
import { type Context, createLocal, once, translate } from "./context.ts";
import { box, boxedType, convert } from "./conversions.ts";
import type { Value } from "./value.ts";

export function translateCast({ type, operand, at }: Expression<"cast">, context: Context): Value {
  const to = resolveType(type, context.scope);
  const isFunction = operand.kind === "lambda" || operand.kind === "reference";
  return cast(translate(operand, context, isFunction ? to : undefined), to, at, context);
}

function cast(value: Value, to: Type, at: Place, context: Context): Value {
  const from = value.type;
  if (isPrimitive(to)) {
    if (unboxed(from) === to || (promoted(from) && promoted(to))) return convert(value, to);
    if (isReference(from) && isSubtype(boxedType(to), from)) {
      return convert(cast(value, boxedType(to), at, context), to);
    }
  } else if (isSubtype(boxedType(from), to)) {
    const staysConstant = canBeConstant(to) && !isPrimitive(from);
    return { type: to, js: box(value).js, constant: staysConstant ? value.constant : undefined };
  }
  if (!isCastable(from, to)) fail(at, `${article(from)} cannot be cast to ${show(to)}`);
  if (!canBeTested(to, context)) return { type: to, js: value.js };
  const { first, again } = once(value.js, context);
  const failure = `$.failCast(${again}, ${quote(runtimeName(to))})`;
  return { type: to, js: `(${first} === null || ${typeTest(again, to, context)} ? ${again} : ${failure})` };
}

/** Whether one object could be of both types. */
export function isCastable(a: Type, b: Type): boolean {
  if (isSubtype(a, b) || isSubtype(b, a)) return !isPrimitive(a) || a === b;
  if (isArray(a) && isArray(b)) return isCastable(a.element, b.element);
  const classes = [classOf(a), classOf(b)];
  return classes.every((each) => each && !each.isFinal) && classes.some((each) => each!.isInterface);
}

export function translateInstanceOf({ operand, type, binding, at }: Expression<"instanceof">, context: Context): Value {
  const value = translate(operand, context);
  const tested = resolveType(type, context.scope);
  if (isPrimitive(tested) || !isCastable(value.type, tested)) {
    fail(at, `${article(value.type)} can never be an instance of ${show(tested)}`);
  }
  if (isArrayOfClass(tested) || !canBeTested(tested, context)) refuse(at, `instanceof ${show(tested)}`);
  if (!binding) return { type: "boolean", js: typeTest(value.js, tested, context) };
  const local = createLocal(binding, tested, context);
  context.temporaries.push(local.js);
  return { type: "boolean", js: typeTest(`(${local.js} = ${value.js})`, tested, context), whenTrue: [local] };
}

export function typeTest(js: string, type: Type, { compilation }: Context): string {
  if (isArray(type)) return `$.isArrayOf(${js}, ${quote(runtimeName(type))})`;
  if (isObject(type)) return `(${js} !== null)`;
  const tested = classOf(type)!;
  if (hasOwnPrototype(tested)) return `(${js} instanceof ${compilation.use(tested)})`;
  compilation.tested.add(tested);
  return `$.isAmong(${js}, ${subtypesName(tested)})`;
}

/** The constant that lists the run-time names of all that is of this type. */
export function subtypesName({ javaName }: JavaClass): string {
  return `$kinds$${javaName.replaceAll(".", "$")}`;
}

/** Whether JavaScript's own `instanceof` knows the class's objects. */
function hasOwnPrototype({ isLibrary, isInterface, isInline, ancestors }: JavaClass): boolean {
  return isLibrary ? ancestors.has(libraryClass("Throwable")) : !isInterface && !isInline;
}

function canBeTested(type: Type, { compilation }: Context): boolean {
  const tested = classOf(type);
  return !tested || compilation.canName(tested);
}

/** Such arrays are not told apart at run time. */
function isArrayOfClass(type: Type): boolean {
  if (!isArray(type)) return false;
  return isArray(type.element) ? isArrayOfClass(type.element) : isReference(type.element) && !isObject(type.element);
}

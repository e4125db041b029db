import { fail, type Place, refuse } from "../errors.ts";
import type { JavaClass } from "../model/classes.ts";
import { resolveType } from "../model/names.ts";
import {
  classOf,
  isArray,
  isObject,
  isPrimitive,
  isReference,
  isSubtype,
  promoted,
  runtimeName,
  show,
  type Type,
  unboxed,
} from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { canBeConstant, quote } from "./constants.ts";
import { type Context, createLocal, once, type Value } from "./context.ts";
import { article, box, boxedType, convert } from "./conversions.ts";
import { translate } from "./expressions.ts";

export function translateCast({ type, operand, at }: Expression<"cast">, context: Context): Value {
  const to = resolveType(type, context.scope), isFunction = operand.kind === "lambda" || operand.kind === "reference";
  return cast(translate(operand, context, isFunction ? to : undefined), to, at, context);
}

export function cast(value: Value, to: Type, at: Place, context: Context): Value {
  const from = value.type;
  if (isPrimitive(to) && (unboxed(from) === to || promoted(from) && promoted(to))) return convert(value, to);
  if (isPrimitive(to) && isReference(from) && isSubtype(boxedType(to), from)) {
    return convert(cast(value, boxedType(to), at, context), to);
  }
  if (isReference(to) && isSubtype(boxedType(from), to)) {
    return {
      type: to,
      js: box(value).js,
      constant: canBeConstant(to) && !isPrimitive(from) ? value.constant : undefined,
    };
  }
  if (!isCastable(from, to)) fail(at, `${article(from)} cannot be cast to ${show(to)}`);
  const [first, again] = once(value.js, context), failure = `$.failCast(${again}, ${quote(runtimeName(to))})`;
  return { type: to, js: `(${first} === null || ${typeTest(again, to, context)} ? ${again} : ${failure})` };
}

/** Whether one object could be of both types. */
export function isCastable(a: Type, b: Type): boolean {
  if (isSubtype(a, b) || isSubtype(b, a)) return !isPrimitive(a) || a === b;
  if (isArray(a) && isArray(b)) return isCastable(a.element, b.element);
  const classes = [classOf(a), classOf(b)];
  return classes.every((each) => each && !each.declaration.modifiers.has("final")) &&
    classes.some((each) => each!.isInterface);
}

export function translateInstanceOf({ operand, type, binding, at }: Expression<"instanceof">, context: Context): Value {
  const value = translate(operand, context), tested = resolveType(type, context.scope);
  if (isPrimitive(tested) || !isCastable(value.type, tested)) {
    fail(at, `${article(value.type)} can never be an instance of ${show(tested)}`);
  }
  if (isArray(tested) && classOf(leafOf(tested)) && !isObject(leafOf(tested))) refuse(at, `instanceof ${show(tested)}`);
  if (!binding) return { type: "boolean", js: typeTest(value.js, tested, context) };
  const local = createLocal(binding, tested, context);
  context.temporaries.push(local.js);
  return { type: "boolean", js: typeTest(`(${local.js} = ${value.js})`, tested, context), whenTrue: [local] };
}

export function typeTest(js: string, type: Type, { unit }: Context): string {
  if (isArray(type)) return `$.isArrayOf(${js}, ${quote(runtimeName(type))})`;
  if (isObject(type)) return `(${js} !== null)`;
  const tested = classOf(type)!,
    isThrowable = [...tested.ancestors.keys()].some((each) => each.javaName === "java.lang.Throwable");
  const hasOwnPrototype = tested.isLibrary ? isThrowable : !tested.isInterface && !tested.isInline;
  if (hasOwnPrototype) return `(${js} instanceof ${unit.use(tested)})`;
  unit.tested.add(tested);
  return `$.isAmong(${js}, ${subtypesName(tested)})`;
}

/** The constant that lists the run-time names of all that is of this type. */
export function subtypesName({ javaName }: JavaClass): string {
  return `$kinds$${javaName.replaceAll(".", "$")}`;
}

function leafOf(type: Type): Type {
  return isArray(type) ? leafOf(type.element) : type;
}

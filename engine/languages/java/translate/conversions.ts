// At run time a `long` is a bigint and all other numbers, `char` too, are numbers. An `Integer`, `Long` or `Boolean` is
// the same as its primitive; the other wrappers are objects, so that they can be told apart.
import { fail, type Place } from "../errors.ts";
import { libraryType } from "../library/mod.ts";
import type { Primitive, Type } from "../model/model.ts";
import {
  article,
  BOXES,
  classOf,
  classTypeOf,
  isPrimitive,
  isReference,
  isString,
  isSubtype,
  promoted,
  unboxed,
  viewAs,
} from "../model/types.ts";
import { constantValue, convertConstant } from "./constants.ts";
import type { Value } from "./value.ts";

export function boxedType(type: Type): Type {
  return isPrimitive(type) ? libraryType(BOXES[type]) : type;
}

export function box(value: Value): Value {
  const { type, js } = value;
  if (!isPrimitive(type)) return value;
  const isItsOwnBox = type === "int" || type === "long" || type === "boolean";
  return { type: boxedType(type), js: isItsOwnBox ? js : `$.${BOXES[type]}.valueOf(${js})` };
}

/** Converts a primitive or a wrapper to a primitive type, as a cast does. */
export function convert(value: Value, to: Primitive): Value {
  if (value.type === to) return value;
  if (value.constant !== undefined) return constantValue(to, convertConstant(value.constant, to));
  const js = isPrimitive(value.type) ? value.js : `$.unbox(${value.js})`;
  return { type: to, js: convertCode(js, unboxed(value.type)!, to) };
}

function convertCode(js: string, from: Primitive, to: Primitive): string {
  if (from === to) return js;
  switch (to) {
    case "long":
      return isFraction(from) ? `$.toLong(${js})` : `BigInt(${js})`;
    case "double":
      return from === "long" ? `Number(${js})` : js;
    case "float":
      return from === "long" ? `$.longToFloat(${js})` : `$.fround(${js})`;
    case "char":
      return `(${asInt(js, from)} & 65535)`;
    case "byte":
      return `(${asInt(js, from)} << 24 >> 24)`;
    case "short":
      return `(${asInt(js, from)} << 16 >> 16)`;
    default:
      return asInt(js, from);
  }
}

function asInt(js: string, from: Primitive): string {
  if (isFraction(from)) return `$.toInt(${js})`;
  return from === "long" ? `$.longToInt(${js})` : js;
}

function isFraction(type: Type): boolean {
  return type === "float" || type === "double";
}

/** Whether a value of one type may be passed as another, with boxing or unboxing if need be. */
export function isConvertible(from: Type, to: Type): boolean {
  if (from === "void") return false;
  return isSubtype(isPrimitive(to) ? unboxed(from) ?? from : boxedType(from), to);
}

/** Whether the value is a constant that fits a smaller type, as in `char c = 65`. */
export function fitsIn({ type, constant }: Value, to: Primitive | undefined): to is Primitive {
  if (typeof constant !== "number" || promoted(type) !== "int") return false;
  return (to === "byte" || to === "short" || to === "char") && convertConstant(constant, to) === constant;
}

/** Converts the value as an assignment does, or fails. */
export function coerce(value: Value, to: Type, at: Place): Value {
  if (isConvertible(value.type, to) && !argumentsClash(value.type, to)) {
    return isPrimitive(to) ? convert(value, to) : { ...box(value), type: to };
  }
  const primitive = unboxed(to);
  if (!fitsIn(value, primitive)) failToConvert(value.type, to, at);
  return isPrimitive(to) ? convert(value, to) : box(convert(value, primitive));
}

/** Wildcards are not kept, so only the plain mix-ups are caught, such as a `List<String>` for a `List<Integer>`. */
function argumentsClash(from: Type, to: Type): boolean {
  const wanted = classTypeOf(to);
  if (!wanted?.args.length) return false;
  const given = viewAs(from, wanted.class)?.args ?? [];
  return given.some((arg, index) => {
    const [a, b] = [classOf(arg), classOf(wanted.args[index])];
    return a?.isFinal && b?.isFinal && a !== b;
  });
}

function failToConvert(from: Type, to: Type, at: Place): never {
  if (from === "void") fail(at, `${article(to)} is needed here, but this method returns nothing`);
  fail(at, `${article(to)} is needed here, not ${article(from)}${conversionHint(from, to)}`);
}

function conversionHint(from: Type, to: Type): string {
  if (isPrimitive(to) && promoted(from) && promoted(to)) return `; cast it with (${to}) if you mean to cut it down`;
  return isString(to) && isPrimitive(from) ? '; "" + … turns it into text' : "";
}

/** Code that JavaScript's `+` joins to a string as Java's would join the value. */
export function asText({ type, js }: Value): string {
  if (type === "char" || isFraction(type)) return `$.${type}Text(${js})`;
  return isReference(type) && !isString(type) ? `$.text(${js})` : js;
}

/** Code that throws Java's exception in place of giving null. */
export function nonNull(js: string): string {
  const isLiteral = js.startsWith('"') && js.endsWith('"');
  return isLiteral ? js : `$.nonNull(${js})`;
}

export function defaultValue(type: Type): string {
  if (type === "boolean") return "false";
  if (type === "long") return "0n";
  return isPrimitive(type) ? "0" : "null";
}

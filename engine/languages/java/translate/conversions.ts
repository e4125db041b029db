// At run time a `long` is a bigint and all other numbers, `char` too, are numbers. An `Integer`, `Long` or `Boolean` is
// the same as its primitive; the other wrappers are objects, so that they can be told apart.
import { fail, type Place } from "../errors.ts";
import { libraryType } from "../library/mod.ts";
import {
  BOXES,
  classOf,
  classTypeOf,
  isPrimitive,
  isReference,
  isString,
  isSubtype,
  type Primitive,
  promoted,
  show,
  type Type,
  unboxed,
  viewAs,
} from "../model/types.ts";
import { constantValue, convertConstant } from "./constants.ts";
import type { Value } from "./context.ts";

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
  const from = unboxed(value.type)!;
  return { type: to, js: convertCode(isPrimitive(value.type) ? value.js : `$.unbox(${value.js})`, from, to) };
}

function convertCode(js: string, from: Primitive, to: Primitive): string {
  const isFraction = from === "float" || from === "double";
  if (from === to) return js;
  if (to === "long") return isFraction ? `$.toLong(${js})` : `BigInt(${js})`;
  if (to === "double") return from === "long" ? `Number(${js})` : js;
  if (to === "float") return from === "long" ? `$.longToFloat(${js})` : `$.fround(${js})`;
  const int = isFraction ? `$.toInt(${js})` : from === "long" ? `$.longToInt(${js})` : js;
  if (to === "int") return int;
  return to === "char" ? `(${int} & 65535)` : to === "byte" ? `(${int} << 24 >> 24)` : `(${int} << 16 >> 16)`;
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
  const primitive = unboxed(to);
  if (isConvertible(value.type, to) && !argumentsClash(value.type, to)) {
    return isPrimitive(to) ? convert(value, to) : { ...box(value), type: to };
  }
  if (!fitsIn(value, primitive)) failToConvert(value.type, to, at);
  return isPrimitive(to) ? convert(value, to) : box(convert(value, primitive));
}

/** Wildcards are not kept, so only the plain mix-ups are caught, such as a `List<String>` for a `List<Integer>`. */
function argumentsClash(from: Type, to: Type): boolean {
  const wanted = classTypeOf(to);
  if (!wanted?.args.length) return false;
  const isFinal = (type: Type): boolean => !!classOf(type)?.declaration.modifiers.has("final");
  return !!viewAs(from, wanted.class)?.args.some((arg, index) =>
    isFinal(arg) && isFinal(wanted.args[index]) && classOf(arg) !== classOf(wanted.args[index])
  );
}

export function failToConvert(from: Type, to: Type, at: Place): never {
  if (from === "void") fail(at, `${article(to)} is needed here, but this method returns nothing`);
  const isLossy = isPrimitive(to) && promoted(from) && promoted(to);
  const hint = isLossy
    ? `; cast it with (${to}) if you mean to cut it down`
    : isString(to) && isPrimitive(from)
    ? '; "" + … turns it into text'
    : "";
  fail(at, `${article(to)} is needed here, not ${article(from)}${hint}`);
}

/** As in a message: `an int`. */
export function article(type: Type): string {
  if (type === "null" || type === "void") return type;
  return `${/^[aeio]/i.test(show(type)) ? "an" : "a"} ${show(type)}`;
}

/** Code that JavaScript's `+` joins to a string as Java's would join the value. */
export function asText({ type, js }: Value): string {
  if (type === "char" || type === "float" || type === "double") return `$.${type}Text(${js})`;
  return isReference(type) && !isString(type) ? `$.text(${js})` : js;
}

export function defaultValue(type: Type): string {
  return type === "boolean" ? "false" : type === "long" ? "0n" : isPrimitive(type) ? "0" : "null";
}

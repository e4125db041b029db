// Java works out constant expressions when it compiles, and their values decide what else is allowed.
import { isPrimitive, isString, type Primitive, type Type } from "../model/types.ts";
import { doubleText, floatText } from "../runtime/decimals.ts";
import { longToFloat, toInt, toLong } from "../runtime/numbers.ts";
import { asEscape } from "../syntax/prepare.ts";
import type { Constant } from "../syntax/tree.ts";
import type { Value } from "./context.ts";

const LONGEST_TEXT = 65535;

/** Written for numbers; they do the same for two bigints. */
const OPERATIONS: Record<string, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "&&": (a, b) => a && b,
  "||": (a, b) => a || b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >> b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

export function canBeConstant(type: Type): boolean {
  return isPrimitive(type) || isString(type);
}

/** A string literal in plain ASCII, without the signs and words that the sandbox rejects even in text. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]|[<>]|(?<=impor)t|(?<=eva)l/g, asEscape);
}

export function constantValue(type: Type, constant: Constant): Value {
  if (typeof constant === "string") return { type, constant, js: quote(constant) };
  const js = typeof constant === "bigint" ? `${constant}n` : Object.is(constant, -0) ? "-0" : `${constant}`;
  return { type, constant, js: js[0] === "-" ? `(${js})` : js };
}

export function convertConstant(value: Constant, to: Primitive): Constant {
  if (to === "boolean") return value;
  if (to === "long") return typeof value === "bigint" ? value : toLong(value as number);
  if (to === "float") return typeof value === "bigint" ? longToFloat(value) : Math.fround(value as number);
  if (to === "double") return Number(value);
  const int = typeof value === "bigint" ? Number(BigInt.asIntN(32, value)) : toInt(value as number);
  return to === "byte" ? int << 24 >> 24 : to === "short" ? int << 16 >> 16 : to === "char" ? int & 0xffff : int;
}

/** The result of an operator on operands of `type`, unless it would throw. */
export function fold(operator: string, type: Primitive, left: Constant, right: Constant): Constant | undefined {
  if (type === "boolean") return Boolean(OPERATIONS[operator](left as number, right as number));
  if (type === "float" || type === "double") {
    const result = OPERATIONS[operator](left as number, right as number);
    return type === "float" && typeof result === "number" ? Math.fround(result) : result;
  }
  const bits = type === "long" ? 64 : 32;
  let a = BigInt(left), b = BigInt(right);
  if (!b && (operator === "/" || operator === "%")) return undefined;
  if (/^(<<|>>)/.test(operator)) b &= BigInt(bits - 1);
  if (operator === ">>>") a = BigInt.asUintN(bits, a);
  const result = OPERATIONS[operator](a as never, b as never) as unknown as bigint | boolean;
  return typeof result === "boolean" ? result : convertConstant(BigInt.asIntN(bits, result), type);
}

/** Two constants joined as text, unless that is longer than Java allows a constant to be. */
export function foldText(...values: Value[]): string | undefined {
  const text = values.map(({ type, constant }) => {
    const write = type === "char"
      ? String.fromCharCode
      : type === "double"
      ? doubleText
      : type === "float" && floatText;
    return write ? write(constant as number) : `${constant}`;
  }).join("");
  return text.length <= LONGEST_TEXT ? text : undefined;
}

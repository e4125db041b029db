// Java works out constant expressions when it compiles, and their values decide what else is allowed.
import type { Primitive, Type } from "../model/model.ts";
import { isPrimitive, isString } from "../model/types.ts";
import { doubleText, floatText } from "../runtime/decimals.ts";
import { longToFloat, longToInt, toInt, toLong } from "../runtime/numbers.ts";
import { asEscape } from "../syntax/prepare.ts";
import type { Constant } from "../syntax/tree.ts";
import type { Value } from "./value.ts";

const LONGEST_TEXT = 65535;

/** Written for numbers; they do the same for two bigints, and for two booleans. */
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

export function isShift(operator: string): boolean {
  return operator === "<<" || operator === ">>" || operator === ">>>";
}

export function isDivision(operator: string): boolean {
  return operator === "/" || operator === "%";
}

/** A string literal in plain ASCII, without the signs and words that the sandbox rejects even in text. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]|[<>$]|(?<=impor)t|(?<=eva)l/g, asEscape);
}

export function constantValue(type: Type, constant: Constant): Value {
  const js = literalOf(constant);
  return { type, constant, js: js.startsWith("-") ? `(${js})` : js };
}

function literalOf(constant: Constant): string {
  if (typeof constant === "string") return quote(constant);
  if (typeof constant === "bigint") return `${constant}n`;
  return Object.is(constant, -0) ? "-0" : `${constant}`;
}

export function convertConstant(value: Constant, to: Primitive): Constant {
  const isLong = typeof value === "bigint";
  if (to === "boolean") return value;
  if (to === "long") return isLong ? value : toLong(value as number);
  if (to === "float") return isLong ? longToFloat(value) : Math.fround(value as number);
  if (to === "double") return Number(value);
  const int = isLong ? longToInt(value) : toInt(value as number);
  if (to === "byte") return int << 24 >> 24;
  if (to === "short") return int << 16 >> 16;
  return to === "char" ? int & 0xffff : int;
}

/** The result of an operator on operands of `type`, unless it would throw. */
export function fold(operator: string, type: Primitive, left: Constant, right: Constant): Constant | undefined {
  if (type === "int" || type === "long") return foldWhole(operator, type, BigInt(left), BigInt(right));
  const result = OPERATIONS[operator](left as number, right as number);
  if (type === "boolean") return Boolean(result);
  return type === "float" && typeof result === "number" ? Math.fround(result) : result;
}

function foldWhole(operator: string, type: "int" | "long", left: bigint, right: bigint): Constant | undefined {
  if (right === 0n && isDivision(operator)) return undefined;
  const bits = type === "long" ? 64 : 32;
  const a = operator === ">>>" ? BigInt.asUintN(bits, left) : left;
  const b = isShift(operator) ? right & BigInt(bits - 1) : right;
  const result = OPERATIONS[operator](a as never, b as never) as unknown as bigint | boolean;
  return typeof result === "boolean" ? result : convertConstant(BigInt.asIntN(bits, result), type);
}

/** Two constants joined as text, unless that is longer than Java allows a constant to be. */
export function foldText(left: Value, right: Value): string | undefined {
  const text = textOf(left) + textOf(right);
  return text.length <= LONGEST_TEXT ? text : undefined;
}

function textOf({ type, constant }: Value): string {
  if (type === "char") return String.fromCharCode(constant as number);
  if (type === "double") return doubleText(constant as number);
  return type === "float" ? floatText(constant as number) : `${constant}`;
}

import { larger, smaller } from "./boxes.ts";
import { raise } from "./exceptions.ts";
import { divisor, toInt, toLong, wrapLong } from "./numbers.ts";
import type { Chance } from "./random.ts";

function exact(value: number): number {
  return value === (value | 0) ? value | 0 : raise("ArithmeticException", "integer overflow");
}

/** Written for ints; it does the same for longs. */
function floorMod(a: number, b: number): number {
  const rest = (a % divisor(b) + b) % b;
  return typeof rest === "number" ? rest | 0 : rest;
}

function floorDiv(a: number, b: number): number | bigint {
  const quotient = (a - floorMod(a, b)) / b;
  return typeof quotient === "number" ? quotient | 0 : wrapLong(quotient);
}

const { PI, E, abs, floor, ceil, sqrt, cbrt, exp, log, log10, pow, hypot } = Math;
const { sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh } = Math;

export const math = {
  ...{ PI, E, abs, floor, ceil, sqrt, cbrt, exp, log, log10, pow, hypot, floorMod, floorDiv },
  ...{ sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh },
  random: (chance: Chance): number => chance.random(),
  signum: Math.sign,
  absInt: (value: number): number => abs(value) | 0,
  absLong: (value: bigint): bigint => wrapLong(larger(value, -value)),
  max: (a: number, b: number): number => typeof a === "bigint" ? larger(a, b) : Math.max(a, b),
  min: (a: number, b: number): number => typeof a === "bigint" ? smaller(a, b) : Math.min(a, b),
  floorModInt: (a: bigint, b: number): number => Number(floorMod(a as never, BigInt(b) as never)),
  addExact: (a: number, b: number): number => exact(a + b),
  subtractExact: (a: number, b: number): number => exact(a - b),
  multiplyExact: (a: number, b: number): number => exact(a * b),
  toIntExact: (value: bigint): number => exact(Number(value)),
  round: (value: number): bigint => toLong(Math.round(value)),
  roundFloat: (value: number): number => toInt(Math.round(value)),
  rint: (value: number): number => abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value),
  copySign: (size: number, sign: number): number => sign < 0 || Object.is(sign, -0) ? -abs(size) : abs(size),
  toRadians: (degrees: number): number => degrees * (PI / 180),
  toDegrees: (radians: number): number => radians * (180 / PI),
};

import { raise } from "./exceptions.ts";

export const INT_MIN = -(2 ** 31);
export const INT_MAX = 2 ** 31 - 1;
export const LONG_MIN = -(2n ** 63n);
export const LONG_MAX = 2n ** 63n - 1n;

export function toInt(value: number): number {
  if (value >= INT_MAX) return INT_MAX;
  return value <= INT_MIN ? INT_MIN : value | 0;
}

export function toLong(value: number): bigint {
  if (Number.isNaN(value)) return 0n;
  if (value >= 2 ** 63) return LONG_MAX;
  return value <= -(2 ** 63) ? LONG_MIN : BigInt(Math.trunc(value));
}

export function wrapLong(value: bigint): bigint {
  return BigInt.asIntN(64, value);
}

export function longToInt(value: bigint): number {
  return Number(BigInt.asIntN(32, value));
}

export function longToFloat(value: bigint): number {
  // Rounding to a double first could make a tie of what is none, so the bits that it would drop leave a trace.
  const isExact = value === BigInt(Number(value));
  return Math.fround(Number(isExact ? value : (value & ~0x7ffn) | 0x800n));
}

export function divisor<Whole>(value: Whole): Whole {
  return value || raise("ArithmeticException", "/ by zero");
}

export function doubleBits(value: number): bigint {
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value);
  return Number.isNaN(value) ? 0x7ff8n << 48n : view.getBigInt64(0);
}

export function floatBits(value: number): number {
  const view = new DataView(new ArrayBuffer(4));
  view.setFloat32(0, value);
  return Number.isNaN(value) ? 0x7fc00000 : view.getInt32(0);
}

/** As `Double.compare`: -0.0 comes before 0.0, and NaN last. */
export function compareFractions(a: number, b: number): number {
  if (a < b) return -1;
  if (a > b) return 1;
  if (Object.is(a, b)) return 0;
  return Number.isNaN(a) || Object.is(b, -0) ? 1 : -1;
}

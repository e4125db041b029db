// The wrapper classes: `Integer`, `Double` and their kind.
import { doubleText, floatText } from "./decimals.ts";
import { raise } from "./exceptions.ts";
import {
  compareFractions,
  doubleBits,
  floatBits,
  INT_MAX,
  INT_MIN,
  LONG_MAX,
  LONG_MIN,
  longToFloat,
  longToInt,
  toInt,
  toLong,
} from "./numbers.ts";
import { className, compare, failCast, hash, JavaObject, nonNull } from "./objects.ts";

/** A wrapper whose value could not otherwise be told from an `Integer`. */
export class Box extends JavaObject {
  constructor(readonly value: number) {
    super();
  }
}

interface Behaviour {
  toText(value: number): string;
  hashCode(value: number): number;
  compare(a: number, b: number): number;
}

interface WrapperStatics extends Behaviour {
  valueOf(value: number): Box;
}

const PAST_SHARED = 128;

/** The static methods that all wrappers have. Java makes only one wrapper of each value from `firstShared` to 127. */
export function wrapper(
  name: string,
  behaviour: Behaviour,
  firstShared = PAST_SHARED,
): WrapperStatics {
  class Wrapper extends Box {
    static override javaName = `java.lang.${name}`;

    compareTo(other: Box): number {
      return behaviour.compare(this.value, other.value);
    }

    override equals(other: unknown): boolean {
      return other instanceof Wrapper && Object.is(other.value, this.value);
    }

    override hashCode(): number {
      return behaviour.hashCode(this.value);
    }

    override toText(): string {
      return behaviour.toText(this.value);
    }
  }
  const shared = Array.from({ length: PAST_SHARED - firstShared }, (_, index) => new Wrapper(firstShared + index));
  const valueOf = (value: number): Box => shared[value - firstShared] ?? new Wrapper(value);
  // They are listed only so that freezing the library reaches them.
  return Object.assign({ Wrapper, shared }, behaviour, { valueOf });
}

export function unbox(value: unknown): unknown {
  if (typeof value === "number") return value;
  if (value instanceof Box) return value.value;
  const isItsOwnBox = typeof value === "bigint" || typeof value === "boolean";
  return isItsOwnBox ? value : failCast(nonNull(value), "java.lang.Number");
}

export const SMALL: Behaviour = { toText: (value) => `${value}`, hashCode: (value) => value, compare: (a, b) => a - b };

function parseWhole(text: string | null, radix: number, min: number | bigint, max: number | bigint): bigint {
  if (text === null) raise("NumberFormatException", "Cannot parse null string");
  const digits = [...text.replace(/^[-+]/, "")].map((digit) => parseInt(digit, radix));
  if (digits.length && !digits.some(Number.isNaN)) {
    const size = digits.reduce((sum, digit) => sum > 2n ** 64n ? sum : sum * BigInt(radix) + BigInt(digit), 0n);
    const value = text[0] === "-" ? -size : size;
    if (value >= min && value <= max) return value;
  }
  raise("NumberFormatException", `For input string: "${text}"${radix === 10 ? "" : ` under radix ${radix}`}`);
}

function parseFraction(text: string): number {
  const number = text.trim();
  if (/^[-+]?(NaN|Infinity|(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?[fFdD]?)$/.test(number)) return parseFloat(number);
  raise("NumberFormatException", number ? `For input string: "${number}"` : "empty String");
}

function smallWhole(name: string, max: number): object {
  const min = -max - 1;
  const statics = wrapper(name, SMALL, -PAST_SHARED);
  const parse = (text: string): number => Number(parseWhole(text, 10, min, max));
  return {
    ...statics,
    MIN_VALUE: min,
    MAX_VALUE: max,
    parse,
    read: (text: string): Box => statics.valueOf(parse(text)),
  };
}

function fraction(
  name: string,
  round: (value: number) => number,
  behaviour: Omit<Behaviour, "compare">,
): WrapperStatics {
  const statics = wrapper(name, { ...behaviour, compare: compareFractions });
  const extras = {
    POSITIVE_INFINITY: Infinity,
    NEGATIVE_INFINITY: -Infinity,
    NaN,
    parse: (text: string): number => round(parseFraction(text)),
    read: (text: string): Box => statics.valueOf(round(parseFraction(text))),
    isNaN: Number.isNaN,
    isFinite: Number.isFinite,
    isInfinite: (value: number): boolean => Math.abs(value) === Infinity,
    holdsNaN: ({ value }: Box): boolean => Number.isNaN(value),
    max: Math.max,
    min: Math.min,
    sum: (a: number, b: number): number => round(a + b),
  };
  return { ...statics, ...extras };
}

export function larger<Value>(a: Value, b: Value): Value {
  return a > b ? a : b;
}

export function smaller<Value>(a: Value, b: Value): Value {
  return a < b ? a : b;
}

/** For the wrappers that are their own values. */
const OWN = { valueOf: (value: unknown): unknown => value, toText: String, compare, hashCode: hash };
const parseInteger = (text: string, radix = 10): number => Number(parseWhole(text, radix, INT_MIN, INT_MAX));
const parseLong = (text: string): bigint => parseWhole(text, 10, LONG_MIN, LONG_MAX);

export const wrappers = {
  Boolean: {
    ...OWN,
    TRUE: true,
    FALSE: false,
    parse: (text: string | null): boolean => text?.toLowerCase() === "true",
  },
  Byte: smallWhole("Byte", 127),
  Short: smallWhole("Short", 32767),
  Integer: {
    ...OWN,
    MIN_VALUE: INT_MIN,
    MAX_VALUE: INT_MAX,
    parse: parseInteger,
    read: parseInteger,
    toText: (value: number, radix = 10): string => value.toString(radix >= 2 && radix <= 36 ? radix : 10),
    toBinaryString: (value: number): string => (value >>> 0).toString(2),
    toOctalString: (value: number): string => (value >>> 0).toString(8),
    toHexString: (value: number): string => (value >>> 0).toString(16),
    bitCount: (value: number): number => (value >>> 0).toString(2).replaceAll("0", "").length,
    signum: Math.sign,
    max: larger,
    min: smaller,
    sum: (a: number, b: number): number => (a + b) | 0,
  },
  Long: {
    ...OWN,
    MIN_VALUE: LONG_MIN,
    MAX_VALUE: LONG_MAX,
    parse: parseLong,
    read: parseLong,
    toBinaryString: (value: bigint): string => BigInt.asUintN(64, value).toString(2),
    toHexString: (value: bigint): string => BigInt.asUintN(64, value).toString(16),
    max: larger,
    min: smaller,
    sum: (a: bigint, b: bigint): bigint => BigInt.asIntN(64, a + b),
  },
  Float: {
    ...fraction("Float", Math.fround, { toText: floatText, hashCode: floatBits }),
    MIN_VALUE: 2 ** -149,
    MAX_VALUE: (2 - 2 ** -23) * 2 ** 127,
  },
  Double: {
    ...fraction("Double", Number, { toText: doubleText, hashCode: (value) => hash(doubleBits(value)) }),
    MIN_VALUE: Number.MIN_VALUE,
    MAX_VALUE: Number.MAX_VALUE,
  },
  Number: {
    byteValue: (box: unknown): number => intValue(box) << 24 >> 24,
    shortValue: (box: unknown): number => intValue(box) << 16 >> 16,
    intValue,
    longValue: (box: unknown): bigint => typeof box === "bigint" ? box : toLong(unbox(box) as number),
    floatValue: (box: unknown): number =>
      typeof box === "bigint" ? longToFloat(box) : Math.fround(unbox(box) as number),
    doubleValue: (box: unknown): number => Number(unbox(box)),
  },
};

function intValue(box: unknown): number {
  return typeof box === "bigint" ? longToInt(box) : toInt(unbox(box) as number);
}

/** The simple name of the value's class if that is in `java.lang`. */
export function wrapperName(value: unknown): string {
  return className(value).replace("java.lang.", "");
}

// Fractions as Java 17 prints them, which is now and then a digit more than the shortest form.

/** A positive number's decimal digits. It is 0.digits times ten to the power `point`. */
export interface Decimal {
  digits: string;
  point: number;
}

/** The bits in a significand, and the power of two of the smallest number. */
const DOUBLE = { precision: 53, lowestBit: -1074 };
const FLOAT = { precision: 24, lowestBit: -149 };
type Format = typeof DOUBLE;

export function doubleText(value: number): string {
  const plain = `${value}`;
  const size = Math.abs(value);
  if (size >= 1e-3 && size < 1e7 && plain.length < 16) return Number.isInteger(value) ? `${plain}.0` : plain;
  return write(value, DOUBLE);
}

export function floatText(value: number): string {
  return write(value, FLOAT);
}

function write(value: number, format: Format): string {
  if (!Number.isFinite(value)) return `${value}`;
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  if (!value) return `${sign}0.0`;
  const { digits, point } = decimalOf(Math.abs(value), format);
  if (point < -2 || point > 7) return `${sign}${digits[0]}.${digits.slice(1) || 0}E${point - 1}`;
  if (point <= 0) return `${sign}0.${"0".repeat(-point)}${digits}`;
  return `${sign}${digits.slice(0, point).padEnd(point, "0")}.${digits.slice(point) || 0}`;
}

export function decimalOf(value: number, { precision, lowestBit }: Format = DOUBLE): Decimal {
  let exponent = Math.floor(Math.log2(value));
  if (2 ** exponent > value) exponent--;
  if (2 ** (exponent + 1) <= value) exponent++;
  if (Number.isInteger(value) && exponent <= 62) {
    // A whole number loses only the digits that lie well below its last bit.
    const spare = exponent - precision - 1;
    const dropped = spare > 1 ? `${2 ** spare}`.length - 1 : 0;
    const unit = 10n ** BigInt(dropped);
    return trimmed((BigInt(value) + unit / 2n) / unit, dropped);
  }
  const lastBit = Math.max(exponent - precision + 1, lowestBit);
  return generate(BigInt(value / 2 ** lastBit), lastBit, Number(value.toExponential(20).split("e")[1]));
}

/** Steele and White's method: digits until what is left lies within half a bit. */
function generate(significand: bigint, lastBit: number, magnitude: number): Decimal {
  const up = (base: bigint, power: number): bigint => base ** BigInt(Math.max(power, 0));
  const scale = up(2n, lastBit) * up(10n, -magnitude);
  const unit = 4n * up(2n, -lastBit) * up(10n, magnitude);
  const isPowerOfTwo = (significand & (significand - 1n)) === 0n;
  const needsTwoDigits = magnitude < -3 || magnitude >= 8;
  let rest = 4n * significand * scale;
  let margin = isPowerOfTwo ? scale : 2n * scale;
  let digits = 0n;
  for (let count = 1;; count++) {
    digits = digits * 10n + rest / unit;
    rest %= unit;
    const mayRoundDown = rest < margin;
    const mayRoundUp = rest + margin > unit;
    if ((mayRoundDown || mayRoundUp) && (count > 1 || !needsTwoDigits)) {
      const isUpNearer = 2n * rest > unit || (2n * rest === unit && digits % 2n === 1n);
      const roundsUp = mayRoundUp && (!mayRoundDown || isUpNearer);
      return trimmed(digits + BigInt(roundsUp), magnitude + 1 - count);
    }
    rest *= 10n;
    margin *= 10n;
  }
}

function trimmed(digits: bigint, power: number): Decimal {
  return { digits: `${digits}`.replace(/0+$/, ""), point: `${digits}`.length + power };
}

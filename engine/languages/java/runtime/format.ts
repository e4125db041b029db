// `String.format`, in an English locale.
import { unbox, wrapperName } from "./boxes.ts";
import { decimalOf } from "./decimals.ts";
import { raise, unsupported } from "./exceptions.ts";
import { className, text } from "./objects.ts";

const SPECIFIER = /%(?:(\d+)\$)?([-#+ 0,(<]*)(\d*)(?:\.(\d+))?(.?)/gs;
const BITS: Record<string, number> = { Byte: 8, Short: 16, Integer: 32, Long: 64 };

export function format(template: string, args: unknown[] | null): string {
  let next = 0;
  return template.replace(SPECIFIER, (specifier, position, flags: string, width, precision, letter: string) => {
    if (!/^[sSbBcCdxXofeE%n]$/.test(letter) || /[#(<]/.test(flags)) unsupported(`the format ${specifier}`);
    if (letter === "n") return "\n";
    if (letter === "%") return "%";
    const index = position ? position - 1 : next++;
    if (args && !(index in args)) raise("MissingFormatArgumentException", `Format specifier '${specifier}'`);
    let result = convert(args && args[index], letter.toLowerCase(), precision && Number(precision), flags);
    if (letter < "a") result = result.toUpperCase();
    if (flags.includes("-")) return result.padEnd(width);
    const [, sign, digits] = flags.includes("0") && /^([-+ ]?)([\da-fA-F].*)/.exec(result) || [];
    return digits ? sign + digits.padStart(width - sign.length, "0") : result.padStart(width);
  });
}

function convert(value: unknown, letter: string, precision: number | undefined, flags: string): string {
  if (letter === "b") return `${value !== null && value !== false}`;
  if (letter === "s" || value === null) return text(value).slice(0, precision);
  const kind = wrapperName(value), isWhole = Object.hasOwn(BITS, kind);
  if (letter === "c" && (kind === "Character" || kind === "Integer")) {
    return String.fromCodePoint(unbox(value) as number);
  }
  if (isWhole && (letter === "x" || letter === "o")) {
    return BigInt.asUintN(BITS[kind], BigInt(unbox(value) as number)).toString(letter === "x" ? 16 : 8);
  }
  const isFraction = (kind === "Double" || kind === "Float") && (letter === "f" || letter === "e");
  if (!isFraction && !(isWhole && letter === "d")) {
    raise("IllegalFormatConversionException", `${letter} != ${className(value)}`);
  }
  const number = unbox(value) as number,
    isNegative = number < 0 || Object.is(number, -0),
    size = isNegative ? -number : number;
  if (Number.isNaN(number)) return "NaN";
  const digits = isFraction && size < Infinity
    ? (letter === "f" ? fixed : scientific)(size, precision ?? 6)
    : `${size}`;
  const grouped = flags.includes(",")
    ? digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","))
    : digits;
  return (isNegative ? "-" : /[+ ]/.exec(flags)?.[0] ?? "") + grouped;
}

/** Java rounds the digits that it would print, half up, and not the exact value. */
function leadingDigits(digits: string, count: number): string {
  return `${count < 0 ? 0n : (BigInt(digits.padEnd(count + 1, "0").slice(0, count + 1)) + 5n) / 10n}`;
}

function withPoint(digits: string, places: number): string {
  const padded = digits.padStart(places + 1, "0");
  return places ? `${padded.slice(0, -places)}.${padded.slice(-places)}` : padded;
}

function fixed(size: number, places: number): string {
  const { digits, point } = size ? decimalOf(size) : { digits: "0", point: 1 };
  return withPoint(leadingDigits(digits, point + places), places);
}

function scientific(size: number, places: number): string {
  const { digits, point } = size ? decimalOf(size) : { digits: "0", point: 1 };
  const rounded = leadingDigits(digits, places + 1), power = point - 1 + Number(rounded.length > places + 1);
  return `${withPoint(rounded.slice(0, places + 1), places)}e${power < 0 ? "-" : "+"}${
    `${Math.abs(power)}`.padStart(2, "0")
  }`;
}

// `String.format`, in an English locale.
import { unbox, wrapperName } from "./boxes.ts";
import { decimalOf } from "./decimals.ts";
import { raise, unsupported } from "./exceptions.ts";
import { className, text } from "./objects.ts";

const SPECIFIER = /%(?:(\d+)\$)?([-#+ 0,(<]*)(\d*)(?:\.(\d+))?(.?)/gs;
const BITS: Record<string, number> = { Byte: 8, Short: 16, Integer: 32, Long: 64 };
const DEFAULT_PLACES = 6;

/** What a `%…` asks for. */
interface Specifier {
  /** In lower case. */
  letter: string;
  flags: string;
  width: number;
  precision?: number;
}

export function format(template: string, args: unknown[] | null): string {
  let taken = 0;
  return template.replace(SPECIFIER, (written, position, flags: string, width, precision, letter: string) => {
    if (!/^[sSbBcCdxXofeE%n]$/.test(letter) || /[#(<]/.test(flags)) unsupported(`the format ${written}`);
    if (letter === "n") return "\n";
    if (letter === "%") return "%";
    const index = position ? position - 1 : taken;
    if (!position) taken++;
    if (args && !(index in args)) raise("MissingFormatArgumentException", `Format specifier '${written}'`);
    const specifier = {
      letter: letter.toLowerCase(),
      flags,
      width: Number(width),
      precision: precision && Number(precision),
    };
    const result = convert(args && args[index], specifier);
    return pad(letter === specifier.letter ? result : result.toUpperCase(), specifier);
  });
}

function pad(result: string, { flags, width }: Specifier): string {
  if (flags.includes("-")) return result.padEnd(width);
  const [, sign, digits] = /^([-+ ]?)([\da-fA-F].*)/.exec(result) ?? [];
  return digits && flags.includes("0") ? sign + digits.padStart(width - sign.length, "0") : result.padStart(width);
}

function convert(value: unknown, specifier: Specifier): string {
  const { letter, precision } = specifier;
  if (letter === "b") return `${value !== null && value !== false}`;
  if (letter === "s" || value === null) return text(value).slice(0, precision);
  const kind = wrapperName(value);
  const isWhole = Object.hasOwn(BITS, kind);
  const isFraction = kind === "Double" || kind === "Float";
  if (letter === "c" && (kind === "Character" || kind === "Integer")) {
    return String.fromCodePoint(unbox(value) as number);
  }
  if (isWhole && (letter === "x" || letter === "o")) {
    return BigInt.asUintN(BITS[kind], BigInt(unbox(value) as number)).toString(letter === "x" ? 16 : 8);
  }
  const suits = isFraction ? letter === "f" || letter === "e" : isWhole && letter === "d";
  if (!suits) raise("IllegalFormatConversionException", `${letter} != ${className(value)}`);
  return writeNumber(unbox(value) as number, specifier);
}

function writeNumber(number: number, specifier: Specifier): string {
  const { flags } = specifier;
  if (Number.isNaN(number)) return "NaN";
  const isNegative = number < 0 || Object.is(number, -0);
  const digits = digitsOf(isNegative ? -number : number, specifier);
  const sign = isNegative ? "-" : /[+ ]/.exec(flags)?.[0] ?? "";
  return sign + (flags.includes(",") ? withGroups(digits) : digits);
}

function digitsOf(size: number, { letter, precision = DEFAULT_PLACES }: Specifier): string {
  if (letter === "d" || size === Infinity) return `${size}`;
  return letter === "f" ? fixed(size, precision) : scientific(size, precision);
}

function withGroups(digits: string): string {
  return digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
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
  const rounded = leadingDigits(digits, places + 1);
  const hasCarried = rounded.length > places + 1;
  const power = hasCarried ? point : point - 1;
  const exponent = (power < 0 ? "-" : "+") + `${Math.abs(power)}`.padStart(2, "0");
  return `${withPoint(rounded.slice(0, places + 1), places)}e${exponent}`;
}

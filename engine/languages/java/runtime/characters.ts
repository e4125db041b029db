import { type Box, SMALL, wrapper } from "./boxes.ts";
import { arrayOf } from "./arrays.ts";

export function charText(code: number): string {
  return String.fromCharCode(code);
}

function is(pattern: RegExp): (code: number) => boolean {
  return (code) => code >= 0 && code <= 0x10ffff && pattern.test(String.fromCodePoint(code));
}

/** A character whose other case is several characters stays as it is. */
function recase(change: (text: string) => string): (code: number) => number {
  return (code) => {
    const changed = code >= 0 && code <= 0x10ffff ? [...change(String.fromCodePoint(code))] : [];
    return changed.length === 1 ? changed[0].codePointAt(0)! : code;
  };
}

function digit(code: number, radix: number): number {
  const value = code < 128 && radix >= 2 ? parseInt(charText(code), radix) : NaN;
  return Number.isNaN(value) ? -1 : value;
}

export function toChars(text: string): number[] {
  return arrayOf("char[]", Array.from({ length: text.length }, (_, index) => text.charCodeAt(index)));
}

export const characters = {
  ...wrapper("Character", { ...SMALL, toText: String.fromCodePoint }, 0),
  MIN_VALUE: 0,
  MAX_VALUE: 0xffff,
  charValue: ({ value }: Box): number => value,
  isDigit: is(/\p{Nd}/u),
  isLetter: is(/\p{L}/u),
  isLetterOrDigit: is(/[\p{L}\p{Nd}]/u),
  isAlphabetic: is(/\p{Alphabetic}/u),
  isUpperCase: is(/\p{Uppercase}/u),
  isLowerCase: is(/\p{Lowercase}/u),
  isSpaceChar: is(/\p{Z}/u),
  // deno-lint-ignore no-control-regex
  isWhitespace: is(/(?![\xa0\u2007\u202f])[\p{Z}\t-\r\x1c-\x1f]/u),
  toUpperCase: recase((text) => text.toUpperCase()),
  toLowerCase: recase((text) => text.toLowerCase()),
  digit,
  getNumericValue: (code: number): number => digit(code, 36),
  forDigit: (value: number, radix: number): number =>
    value >= 0 && value < radix && radix >= 2 && radix <= 36 ? value.toString(radix).charCodeAt(0) : 0,
  toChars: (code: number): number[] => toChars(String.fromCodePoint(code)),
};

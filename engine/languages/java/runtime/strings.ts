import { arrayOf } from "./arrays.ts";
import { characters, charText, toChars } from "./characters.ts";
import { itemsOf, type JavaIterable } from "./collection.ts";
import { raise } from "./exceptions.ts";
import { format } from "./format.ts";
import { compareText, JavaObject, nonNull, text } from "./objects.ts";
import { replaceMatches, split, toRegExp } from "./patterns.ts";

/** A `char` or a `CharSequence`. */
function piece(value: unknown): string {
  return typeof value === "number" ? String.fromCodePoint(value) : text(value);
}

function outOfRange(message: string): never {
  raise("StringIndexOutOfBoundsException", message);
}

function charAt(string: string, index: number): number {
  return index >= 0 && index < string.length
    ? string.charCodeAt(index)
    : outOfRange(`String index out of range: ${index}`);
}

function substring(string: string, begin: number, end = string.length): string {
  if (begin < 0 || begin > end || end > string.length) {
    outOfRange(`begin ${begin}, end ${end}, length ${string.length}`);
  }
  return string.slice(begin, end);
}

function ofChars(codes: number[], offset = 0, count = codes.length): string {
  return substring(codes.map(charText).join(""), offset, offset + count);
}

function foldCase(string: string): string {
  return ofChars(toChars(string).map((code) => characters.toLowerCase(characters.toUpperCase(code))));
}

function stripper(isSpace: (code: number) => boolean, atStart: boolean, atEnd: boolean): (string: string) => string {
  return (string) => {
    let start = 0;
    let end = string.length;
    while (atStart && start < end && isSpace(string.charCodeAt(start))) start++;
    while (atEnd && start < end && isSpace(string.charCodeAt(end - 1))) end--;
    return string.slice(start, end);
  };
}

const strip = stripper(characters.isWhitespace, true, true);

export const strings = {
  charAt,
  substring,
  ofChars,
  format,
  strip,
  stripLeading: stripper(characters.isWhitespace, true, false),
  stripTrailing: stripper(characters.isWhitespace, false, true),
  trim: stripper((code) => code <= 32, true, true),
  toCharArray: toChars,
  compareTo: compareText,
  valueOf: (value: unknown = ""): string => text(value),
  intern: (string: string): string => string,
  length: (string: string): number => string.length,
  isEmpty: (string: string): boolean => !string,
  isBlank: (string: string): boolean => !strip(string),
  codePointAt: (string: string, index: number): number => string.codePointAt(index) ?? charAt(string, index),
  equals: (string: string, other: unknown): boolean => string === other,
  equalsIgnoreCase: (string: string, other: unknown): boolean =>
    typeof other === "string" && foldCase(string) === foldCase(other),
  compareToIgnoreCase: (string: string, other: string): number => compareText(foldCase(string), foldCase(other)),
  contains: (string: string, part: unknown): boolean => string.includes(text(part)),
  startsWith: (string: string, part: string, from = 0): boolean =>
    from >= 0 && from <= string.length && string.startsWith(part, from),
  endsWith: (string: string, part: string): boolean => string.endsWith(part),
  indexOf: (string: string, part: unknown, from = 0): number => string.indexOf(piece(part), from),
  lastIndexOf: (string: string, part: unknown, from = Infinity): number =>
    from < 0 ? -1 : string.lastIndexOf(piece(part), from),
  concat: (string: string, other: string): string => string + other,
  repeat: (string: string, count: number): string =>
    count < 0 ? raise("IllegalArgumentException", `count is negative: ${count}`) : string.repeat(count),
  toUpperCase: (string: string): string => string.toUpperCase(),
  toLowerCase: (string: string): string => string.toLowerCase(),
  replace: (string: string, part: unknown, by: unknown): string => string.replaceAll(piece(part), () => piece(by)),
  matches: (string: string, pattern: string): boolean => toRegExp(pattern, true).test(string),
  replaceAll: (string: string, pattern: string, by: string): string => replaceMatches(string, pattern, by, Infinity),
  replaceFirst: (string: string, pattern: string, by: string): string => replaceMatches(string, pattern, by, 1),
  split: (string: string, pattern: string, limit = 0): string[] =>
    arrayOf("java.lang.String[]", split(string, pattern, limit)),
  join: (separator: unknown, parts: unknown[] | JavaIterable): string =>
    (Array.isArray(parts) ? parts : itemsOf(parts)).map(text).join(text(nonNull(separator))),
};

export const charSequences = {
  length: (sequence: unknown): number => text(sequence).length,
  charAt: (sequence: unknown, index: number): number => charAt(text(sequence), index),
};

export class StringBuilder extends JavaObject {
  static override javaName = "java.lang.StringBuilder";
  #text: string;

  /** A number is a capacity. */
  constructor(start: unknown = "") {
    super();
    this.#text = typeof start === "number" ? "" : text(nonNull(start));
  }

  length(): number {
    return this.#text.length;
  }

  isEmpty(): boolean {
    return !this.#text;
  }

  charAt(index: number): number {
    return this.#text.charCodeAt(this.#checked(index));
  }

  indexOf(part: string, from?: number): number {
    return this.#text.indexOf(nonNull(part), from);
  }

  lastIndexOf(part: string): number {
    return this.#text.lastIndexOf(nonNull(part));
  }

  substring(begin: number, end?: number): string {
    return substring(this.#text, begin, end);
  }

  append(value: unknown): this {
    const added = text(value);
    this.#text += added;
    return this;
  }

  appendChars(codes: number[]): this {
    return this.append(ofChars(codes));
  }

  appendCodePoint(code: number): this {
    return this.append(piece(code));
  }

  insert(index: number, value: unknown): this {
    return this.replace(index, index, text(value));
  }

  insertChars(index: number, codes: number[]): this {
    return this.insert(index, ofChars(codes));
  }

  replace(start: number, end: number, by: string): this {
    const { length } = this.#text;
    if (start < 0 || start > Math.min(end, length)) {
      outOfRange(`start ${start}, end ${Math.min(end, length)}, length ${length}`);
    }
    this.#text = this.#text.slice(0, start) + nonNull(by) + this.#text.slice(end);
    return this;
  }

  delete(start: number, end: number): this {
    return this.replace(start, end, "");
  }

  deleteCharAt(index: number): this {
    return this.delete(this.#checked(index), index + 1);
  }

  setCharAt(index: number, code: number): void {
    this.replace(this.#checked(index), index + 1, charText(code));
  }

  setLength(length: number): void {
    if (length < 0) outOfRange(`String index out of range: ${length}`);
    this.#text = this.#text.slice(0, length).padEnd(length, "\0");
  }

  reverse(): this {
    this.#text = [...this.#text].reverse().join("");
    return this;
  }

  override toText(): string {
    return this.#text;
  }

  #checked(index: number): number {
    return index >= 0 && index < this.#text.length ? index : outOfRange(`index ${index},length ${this.#text.length}`);
  }
}

export class StringBuffer extends StringBuilder {
  static override javaName = "java.lang.StringBuffer";
}

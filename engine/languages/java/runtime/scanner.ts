import { wrappers } from "./boxes.ts";
import { exceptions, raise } from "./exceptions.ts";
import { JavaObject, nonNull } from "./objects.ts";
import { toRegExp } from "./patterns.ts";

const LINE = /(.*)(?:\r\n|[\n\r\u0085\u2028\u2029]|$)/y;
const DECIMAL = /^[-+]?(NaN|Infinity|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)$/;
const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/** Reads a token as a value; undefined if it is not of that type. */
type Reading = (token: string) => unknown;

const asInt: Reading = (token) => parseOrSkip(wrappers.Integer.parse, withoutGroups(token));
const asLong: Reading = (token) => parseOrSkip(wrappers.Long.parse, withoutGroups(token));
const asDouble: Reading = (token) => DECIMAL.test(withoutGroups(token)) ? Number(withoutGroups(token)) : undefined;
const asBoolean: Reading = (token) => /^(true|false)$/i.test(token) ? token.toLowerCase() === "true" : undefined;
const asText: Reading = (token) => token;

/** `java.util.Scanner` over a text, in an English locale. */
export class Scanner extends JavaObject {
  static override javaName = "java.util.Scanner";
  readonly #text: string;
  #position = 0;
  #delimiter = toRegExp("\\s+");
  #isClosed = false;

  constructor(text: string) {
    super();
    this.#text = nonNull(text);
  }

  useDelimiter(pattern: string): this {
    this.#delimiter = toRegExp(nonNull(pattern));
    return this;
  }

  close(): void {
    this.#isClosed = true;
  }

  hasNext(): boolean {
    return this.#has(asText);
  }

  hasNextInt(): boolean {
    return this.#has(asInt);
  }

  hasNextLong(): boolean {
    return this.#has(asLong);
  }

  hasNextDouble(): boolean {
    return this.#has(asDouble);
  }

  hasNextBoolean(): boolean {
    return this.#has(asBoolean);
  }

  hasNextLine(): boolean {
    this.#checkOpen();
    return this.#position < this.#text.length;
  }

  next(): unknown {
    return this.#take(asText);
  }

  nextInt(): unknown {
    return this.#take(asInt);
  }

  nextLong(): unknown {
    return this.#take(asLong);
  }

  nextDouble(): unknown {
    return this.#take(asDouble);
  }

  nextBoolean(): unknown {
    return this.#take(asBoolean);
  }

  nextLine(): string {
    if (!this.hasNextLine()) raise("NoSuchElementException", "No line found");
    const pattern = new RegExp(LINE);
    pattern.lastIndex = this.#position;
    const [withEnd, line] = pattern.exec(this.#text)!;
    this.#position += withEnd.length;
    return line;
  }

  #has(read: Reading): boolean {
    const token = this.#peek();
    return !!token && read(token.text) !== undefined;
  }

  #take(read: Reading): unknown {
    const token = this.#peek() ?? raise("NoSuchElementException");
    const value = read(token.text) ?? raise("InputMismatchException");
    this.#position = token.end;
    return value;
  }

  /** One delimiter is skipped; the token reaches to the next. */
  #peek(): { text: string; end: number } | undefined {
    this.#checkOpen();
    const leading = this.#findDelimiter(this.#position);
    const start = this.#position + (leading?.index === this.#position ? leading[0].length : 0);
    if (start >= this.#text.length) return undefined;
    let trailing = this.#findDelimiter(start);
    if (trailing?.index === start && !trailing[0]) trailing = this.#findDelimiter(start + 1);
    const end = trailing?.index ?? this.#text.length;
    return { text: this.#text.slice(start, end), end };
  }

  #findDelimiter(from: number): RegExpExecArray | null {
    this.#delimiter.lastIndex = from;
    return this.#delimiter.exec(this.#text);
  }

  #checkOpen(): void {
    if (this.#isClosed) raise("IllegalStateException", "Scanner closed");
  }
}

function withoutGroups(token: string): string {
  return GROUPED.test(token) ? token.replaceAll(",", "") : token;
}

function parseOrSkip(parse: (text: string) => unknown, token: string): unknown {
  try {
    return parse(token);
  } catch (error) {
    if (!(error instanceof exceptions.NumberFormatException)) throw error;
  }
}

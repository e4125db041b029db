import { type Comment, parse, type Program as Tree } from "acorn";
import { transform } from "sucrase";

/** A file's JavaScript, line for line, and its tree. */
export interface Parsed {
  readonly code: string;
  readonly tree: Tree;
  readonly comments: Comment[];
}

/** sucrase backtracks, so a few dozen nested arrows could take it years. This text lets itself be read only so often. */
class MeteredText extends String {
  #readsLeft = 100_000 + 50 * this.length;

  override charCodeAt(index: number): number {
    this.#readsLeft--;
    if (this.#readsLeft < 0) throw new RangeError("too much recursion");
    return super.charCodeAt(index);
  }
}

export function isTypeScript(fileName: string): boolean {
  return /ts$/i.test(fileName);
}

/** Parses a file, without its types if it is TypeScript. Every line stays where it was. */
export function parseFile(name: string, source: string): Parsed {
  const code = isTypeScript(name) ? withoutTypes(source) : source;
  const comments: Comment[] = [];
  const tree = parse(code, {
    ecmaVersion: 2024,
    sourceType: "module",
    locations: true,
    ranges: true,
    onComment: comments,
  });
  return { code, tree, comments };
}

function withoutTypes(source: string): string {
  return transform(new MeteredText(source) as unknown as string, {
    transforms: ["typescript"],
    disableESTransforms: true,
  }).code;
}

/** The text with plain line ends. JavaScript would also end a line at U+2028 and U+2029, which editors do not. */
export function tidy(text: string): string {
  return text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^#!.*/, "")
    .replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`);
}

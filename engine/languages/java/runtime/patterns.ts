// Java's regular expressions as JavaScript's. What would differ is refused.
import { raise, unsupported } from "./exceptions.ts";

const SPACE = " \\t-\\r";
/** The contents of a character class for each of these escapes. */
const CLASSES: Record<string, string> = {
  "\\s": SPACE,
  "\\S": "\\0-\\x08\\x0e-\\x1f!-\\u{10ffff}",
  "\\p{Alpha}": "a-zA-Z",
  "\\p{Upper}": "A-Z",
  "\\p{Lower}": "a-z",
  "\\p{Digit}": "0-9",
  "\\p{Alnum}": "a-zA-Z0-9",
  "\\p{Punct}": "!-\\/:-@\\[-`{-~",
  "\\p{Space}": SPACE,
};
const LINE_END = "\\n\\r\\x85\\u2028\\u2029";

const IGNORES_CASE = "(?i)";
/** The parts of a pattern that JavaScript may read otherwise. */
const PART = /\\p\{\w+\}|\\.|&&|\{\d+,?\d*\}|[[\].$}]/gsu;
/** What these signs are outside a character class. */
const SIGNS: Record<string, string> = {
  ".": `[^${LINE_END}]`,
  "$": `(?=(?:\\r\\n|[${LINE_END}])?$)`,
  "]": "\\]",
  "}": "\\}",
};

/** `whole` makes it match only all of a text. */
export function toRegExp(pattern: string, whole = false): RegExp {
  const ignoresCase = pattern.startsWith(IGNORES_CASE);
  try {
    const source = respell(ignoresCase ? pattern.slice(IGNORES_CASE.length) : pattern);
    return new RegExp(whole ? `^(?:${source})$` : source, ignoresCase ? "giu" : "gu");
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    unsupported(`the pattern "${pattern}"`);
  }
}

/** @throws {SyntaxError} for what has another meaning in JavaScript. */
function respell(pattern: string): string {
  let isInClass = false;
  return pattern.replace(PART, (part) => {
    if (Object.hasOwn(CLASSES, part)) return isInClass ? CLASSES[part] : `[${CLASSES[part]}]`;
    if (/^\\[^a-zA-Z\d]/u.test(part)) return `\\u{${part.codePointAt(1)!.toString(16)}}`;
    if (part === "\\v" || (isInClass && (part === "[" || part === "&&"))) throw new SyntaxError(part);
    const respelt = isInClass ? part : SIGNS[part] ?? part;
    if (part === "[" || part === "]") isInClass = part === "[";
    return respelt;
  });
}

export function replaceMatches(text: string, pattern: string, replacement: string, limit: number): string {
  let result = "";
  let end = 0;
  for (const match of [...text.matchAll(toRegExp(pattern))].slice(0, limit)) {
    result += text.slice(end, match.index) + fillIn(replacement, match);
    end = match.index + match[0].length;
  }
  return result + text.slice(end);
}

/** Puts the match's groups in place of `$1` and the like. */
function fillIn(replacement: string, match: RegExpExecArray): string {
  return replacement.replace(/\\(.)|\$(\d?)/gs, (_, escaped, group) => {
    if (escaped) return escaped;
    if (!group) raise("IllegalArgumentException", "Illegal group reference");
    if (Number(group) >= match.length) raise("IndexOutOfBoundsException", `No group ${group}`);
    return match[group] ?? "";
  });
}

export function split(text: string, pattern: string, limit: number): string[] {
  const parts = [];
  let end = 0;
  for (const { 0: separator, index } of text.matchAll(toRegExp(pattern))) {
    if (parts.length === limit - 1) break;
    if (!index && !separator) continue;
    parts.push(text.slice(end, index));
    end = index + separator.length;
  }
  if (!parts.length) return [text];
  parts.push(text.slice(end));
  while (!limit && parts.at(-1) === "") parts.pop();
  return parts;
}

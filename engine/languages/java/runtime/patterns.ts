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

/** `whole` makes it match only all of a text. */
export function toRegExp(pattern: string, whole = false): RegExp {
  const ignoresCase = pattern.startsWith("(?i)"), refuse = (): never => unsupported(`the pattern "${pattern}"`);
  let inClass = false;
  const source = pattern.slice(ignoresCase ? 4 : 0).replace(/\\p\{\w+\}|\\.|&&|\{\d+,?\d*\}|[[\].$}]/gsu, (token) => {
    if (Object.hasOwn(CLASSES, token)) return inClass ? CLASSES[token] : `[${CLASSES[token]}]`;
    if (/^\\[^a-zA-Z\d]/u.test(token)) return `\\u{${token.codePointAt(1)!.toString(16)}}`;
    if (token === "\\v" || inClass && (token === "[" || token === "&&")) refuse();
    if (token === "[" || token === "]" && inClass) inClass = token === "[";
    else if (inClass) return token;
    else if (token === "]" || token === "}") return `\\${token}`;
    return token === "." ? `[^${LINE_END}]` : token === "$" ? `(?=(?:\\r\\n|[${LINE_END}])?$)` : token;
  });
  try {
    return new RegExp(whole ? `^(?:${source})$` : source, ignoresCase ? "giu" : "gu");
  } catch {
    return refuse();
  }
}

export function replaceMatches(text: string, pattern: string, replacement: string, limit: number): string {
  let result = "", end = 0;
  for (const match of text.matchAll(toRegExp(pattern))) {
    if (limit-- <= 0) break;
    result += text.slice(end, match.index) + replacement.replace(/\\(.)|\$(\d?)/gs, (_, escaped, group) => {
      if (escaped) return escaped;
      if (!group) raise("IllegalArgumentException", "Illegal group reference");
      return Number(group) < match.length
        ? match[group] ?? ""
        : raise("IndexOutOfBoundsException", `No group ${group}`);
    });
    end = match.index + match[0].length;
  }
  return result + text.slice(end);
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

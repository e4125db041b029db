import type { SourceFile } from "../../program/mod.ts";
import type { Token } from "../../source/tokens.ts";
import { unescape } from "./literals.ts";
import { Source } from "./node.ts";
import { COMMENT_OR_LITERAL } from "./prepare.ts";

const NUMBER = /0[xb][\da-f_]+l?|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[-+]?\d+)?[lfd]?/;
const WORD = /@?[\p{ID_Start}$_][\p{ID_Continue}$]*/u;
const SIGN = /->|::|\+\+|--|&&|\|\||<<=?|>>>?=?|[-+*/%&|^<>=!]=|\S/;
const TOKEN = new RegExp(
  `(${COMMENT_OR_LITERAL.source})|(${NUMBER.source})|(${WORD.source})|${SIGN.source}`,
  "giu",
);

export function tokenize({ name, text }: SourceFile): Token[] {
  const source = new Source(name, text);
  return Array.from(text.matchAll(TOKEN), ({ 0: written, 1: prose, 2: number, 3: word, index }): Token => {
    const place = { text: written, start: index, end: index + written.length, line: source.placeOf(index).line };
    if (number) return { ...place, kind: "number", value: numberIn(number) };
    if (!prose) return { ...place, kind: word ? "word" : "sign" };
    if (prose.startsWith("/")) return { ...place, kind: "comment" };
    return { ...place, kind: "text", value: unescape(prose.slice(1, -1), (escape) => escape) };
  });
}

function numberIn(written: string): number {
  const digits = written.replaceAll("_", "");
  return /^0[xb]/i.test(digits) ? Number(digits.replace(/l$/i, "")) : parseFloat(digits);
}

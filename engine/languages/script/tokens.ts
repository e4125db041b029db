import { type Options, type Token as AcornToken, tokenizer, tokTypes } from "acorn";
import type { Token } from "../source/tokens.ts";

/** TypeScript has no tokens of its own, so one tokenizer serves both. It stops where a token cannot be read. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  const options: Options = {
    ecmaVersion: "latest",
    sourceType: "module",
    locations: true,
    onComment: (_isBlock, _words, start, end, position) => {
      tokens.push({ kind: "comment", text: text.slice(start, end), start, end, line: position!.line });
    },
  };
  try {
    for (const token of tokenizer(text, options)) {
      const { start, end, loc, value } = token as AcornToken & { value?: number | string };
      tokens.push({
        kind: kindOf(token, value),
        text: text.slice(start, end),
        value,
        start,
        end,
        line: loc!.start.line,
      });
    }
  } catch {
    // The parser reports it.
  }
  return tokens;
}

function kindOf({ type }: AcornToken, value: unknown): Token["kind"] {
  if (type === tokTypes.string) return "text";
  if (type === tokTypes.num && typeof value === "number") return "number";
  return type === tokTypes.name || type === tokTypes.privateId || type.keyword ? "word" : "sign";
}

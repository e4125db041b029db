import { type Token, tokenizer } from "acorn";

const CLOSERS = new Map([["(", ")"], ["[", "]"], ["{", "}"], ["${", "}"]]);

interface Unpaired {
  message: string;
  line: number;
  column: number;
}

/** A bracket that has no partner. A parser only notices much later; the indentation tells which one it is. */
export function findUnpaired(source: string): Unpaired | undefined {
  const lines = source.split("\n"), open: Token[] = [];
  const indent = ({ loc }: Token) => lines[loc!.start.line - 1].search(/\S/);
  const at = ({ loc }: Token, message: string) => ({ message, line: loc!.start.line, column: loc!.start.column + 1 });
  const unclosed = (token: Token) =>
    at(token, `This ${token.type.label} is never closed. Add a ${CLOSERS.get(token.type.label)}.`);
  const unopened = (token: Token) =>
    at(token, `This ${token.type.label} closes nothing. Remove it, or add what it should close.`);
  let closedTooLate: Token | undefined, closesTooEarly: Token | undefined;
  try {
    for (const token of tokenizer(source, { ecmaVersion: "latest", sourceType: "module", locations: true })) {
      const { label } = token.type;
      if (CLOSERS.has(label)) open.push(token);
      if (label !== ")" && label !== "]" && label !== "}") continue;
      const opener = open.pop();
      if (!opener) return unopened(closesTooEarly ?? token);
      if (CLOSERS.get(opener.type.label) !== label) {
        return opener.type.label === "{" ? unopened(token) : unclosed(opener);
      }
      if (label !== "}") continue;
      if (indent(token) < indent(opener)) closedTooLate ??= opener;
      if (indent(token) > indent(opener)) closesTooEarly ??= token;
    }
  } catch {
    // A token that cannot be read is the parser's to report.
    return;
  }
  return open.length ? unclosed(closedTooLate ?? open.at(-1)!) : undefined;
}

import { type Token, tokenizer } from "acorn";

const CLOSERS = new Map([["(", ")"], ["[", "]"], ["{", "}"], ["${", "}"]]);

interface Unpaired {
  message: string;
  line: number;
  column: number;
}

/** A bracket that has no partner. A parser only notices much later; the indentation tells which one it is. */
export function findUnpaired(source: string): Unpaired | undefined {
  try {
    return matchBrackets(source);
  } catch {
    // A token that cannot be read is the parser's to report.
    return undefined;
  }
}

function matchBrackets(source: string): Unpaired | undefined {
  const lines = source.split("\n");
  const indentOf = ({ loc }: Token): number => lines[loc!.start.line - 1].search(/\S/);
  const open: Token[] = [];
  let closedTooLate: Token | undefined;
  let closesTooEarly: Token | undefined;
  for (const token of tokenizer(source, { ecmaVersion: "latest", sourceType: "module", locations: true })) {
    const { label } = token.type;
    if (CLOSERS.has(label)) open.push(token);
    if (label !== ")" && label !== "]" && label !== "}") continue;
    const opener = open.pop();
    if (!opener) return unopened(closesTooEarly ?? token);
    if (CLOSERS.get(opener.type.label) !== label) return opener.type.label === "{" ? unopened(token) : unclosed(opener);
    if (label !== "}") continue;
    if (indentOf(token) < indentOf(opener)) closedTooLate ??= opener;
    if (indentOf(token) > indentOf(opener)) closesTooEarly ??= token;
  }
  return open.length ? unclosed(closedTooLate ?? open.at(-1)!) : undefined;
}

function unclosed(token: Token): Unpaired {
  return at(token, `This ${token.type.label} is never closed. Add a ${CLOSERS.get(token.type.label)}.`);
}

function unopened(token: Token): Unpaired {
  return at(token, `This ${token.type.label} closes nothing. Remove it, or add what it should close.`);
}

function at({ loc }: Token, message: string): Unpaired {
  return { message, line: loc!.start.line, column: loc!.start.column + 1 };
}

import { parse, type Program as Tree } from "acorn";
import { transform } from "sucrase";
import type { Problem } from "../program.ts";
import { didYouMean } from "../spelling.ts";
import { findUnpaired } from "./brackets.ts";

/** sucrase backtracks, so a few dozen nested arrows could take it years. This text lets itself be read only so often. */
class MeteredText extends String {
  #reads = 100_000 + 50 * this.length;

  override charCodeAt(index: number): number {
    if (this.#reads-- < 0) throw new RangeError("too much recursion");
    return super.charCodeAt(index);
  }
}

/** Parses a file, without its types if it is TypeScript. Every line stays where it was. */
export function parseFile(name: string, source: string): { code: string; tree: Tree } {
  const code = /ts$/i.test(name)
    ? transform(new MeteredText(source) as never, { transforms: ["typescript"], disableESTransforms: true }).code
    : source;
  return { code, tree: parse(code, { ecmaVersion: 2024, sourceType: "module", locations: true, ranges: true }) };
}

const KEYWORDS = "class extends return const let function else while switch case static import export new".split(" ");

/** What acorn and sucrase say, and what a beginner needs to hear. */
const REWORDINGS: [RegExp, string][] = [
  [/^Unterminated string.*/, "This text has no closing quote. A backslash in a text is written \\\\."],
  [/^Unterminated template.*/, "This text has no closing `."],
  [/^Unterminated comment.*/, "This comment has no closing */."],
  [/^Unterminated regular.*/, "This / has nothing before it to divide. A comment starts with //."],
  [/^Identifier '(.*)' has already been declared/, "$1 is declared twice. Remove one, or give it another name."],
  [
    /^Private field '(.*)' must be declared.*/,
    "$1 is not declared in this class. Check its spelling, or add the line $1;",
  ],
  [/^'return' outside of function/, "This return is outside any method. Is there a } too many above it?"],
  [/^Unsyntactic (\w+)/, "This $1 is outside any loop."],
  [/^Assigning to rvalue/, "What is left of this = cannot be given a value. To compare, write ===."],
  [/^Duplicate constructor.*/, "A class can have only one constructor."],
  [/^super\(\) call outside.*/, "super() belongs in the constructor of a class that extends another."],
  [/^Cannot use keyword 'await'.*/, "async and await are not available here: a method must give its answer at once."],
  [/^Unexpected character '[“”‘’]'/, "This is a curly quote, as word processors write them. Type a straight one."],
  [/^(Not enough stack space|Maximum call stack|too much recursion).*/, "This code is nested too deeply."],
];

/** Says in a beginner's words why `parseFile` failed. */
export function syntaxProblem(error: Error, file: string, source: string): Problem {
  const { loc = { line: 1, column: 0 } } = error as { loc?: { line: number; column: number } };
  // acorn's columns count from 0 and it sets `raisedAt`; sucrase's count from 1.
  const { line } = loc, column = "raisedAt" in error ? loc.column + 1 : loc.column || 1;
  const said = error.message.replace(/ \(\d+:\d+\)$/, ""), text = source.split("\n")[line - 1] ?? "";
  const here = { severity: "error", file, line, column } as const;
  const known = REWORDINGS.find(([pattern]) => pattern.test(said));
  if (known) return { ...here, message: said.replace(...known) };
  if (source.includes("\0")) return { ...here, message: "This is not plain text. Save the file as UTF-8." };
  const unpaired = findUnpaired(source);
  if (unpaired) return { ...here, ...unpaired };
  const token = text.slice(column - 1).match(/[\w$]+|\S/)?.[0];
  const surprise = token ? `Did not expect ${token} here.` : "The line ends too early.";
  return {
    ...here,
    message: `${/^Unexpected|reserved/.test(said) ? surprise : `${said}.`}${hintFor(text, file, source)}`,
  };
}

function hintFor(line: string, file: string, source: string): string {
  if (
    /^\s*(package |import java|@Override)|\b(int|double|boolean|char|String|void|Color|Direction|Speed|FoodType|Attack|Action) \w+ *[=;(]/
      .test(line)
  ) {
    return " This looks like Java. Leave out the types, or end the file's name in .java.";
  }
  if (!/ts$/i.test(file) && parsesAsTypeScript(source)) {
    return " This looks like TypeScript. If it is, end the file's name in .ts.";
  }
  if (/^\s+function \w/.test(line)) return " In a class, a method is written without the word function.";
  if (
    /^\s+(let|const|var) /.test(line) && parsesAsTypeScript(source.replace(line, line.replace(/let|const|var/, "")))
  ) {
    return " In a class, a field is written without let or const, as in: steps = 0;";
  }
  if (/\b(if|while|for|switch) +[^ (]/.test(line)) return " A condition goes in round brackets: if (…).";
  const words = line.match(/\b[a-z]{3,}(?= +[\w{"])/gi)?.slice(0, 5).filter((word) => !KEYWORDS.includes(word)) ?? [];
  return words.map((word) => didYouMean(word, KEYWORDS)).find(Boolean) ??
    " Look just before it for something that is missing or too much.";
}

function parsesAsTypeScript(source: string): boolean {
  try {
    return !!parseFile(".ts", source);
  } catch {
    return false;
  }
}

// Syntax errors, in a beginner's words.
import { didYouMean, type Problem } from "../program/mod.ts";
import { findUnpaired } from "./brackets.ts";
import { isTypeScript, parseFile } from "./parse.ts";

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

const JAVA_HEADING = /^\s*(package |import java|@Override)/;
const JAVA_DECLARATION =
  /\b(int|double|boolean|char|String|void|Color|Direction|Speed|FoodType|Attack|Action) \w+ *[=;(]/;

/** Says why `parseFile` failed. */
export function syntaxProblem(error: Error, file: string, source: string): Problem {
  const here = { severity: "error", file, ...placeOf(error) } as const;
  const said = error.message.replace(/ \(\d+:\d+\)$/, "");
  const rewording = REWORDINGS.find(([pattern]) => pattern.test(said));
  if (rewording) return { ...here, message: said.replace(...rewording) };
  if (source.includes("\0")) return { ...here, message: "This is not plain text. Save the file as UTF-8." };
  const unpaired = findUnpaired(source);
  if (unpaired) return { ...here, ...unpaired };

  const line = source.split("\n")[here.line - 1] ?? "";
  const token = line.slice(here.column - 1).match(/[\w$]+|\S/)?.[0];
  const surprise = token ? `Did not expect ${token} here.` : "The line ends too early.";
  const complaint = /^Unexpected|reserved/.test(said) ? surprise : `${said}.`;
  return { ...here, message: complaint + hintFor(line, file, source) };
}

function placeOf(error: Error): { line: number; column: number } {
  const { line, column } = (error as { loc?: { line: number; column: number } }).loc ?? { line: 1, column: 0 };
  // acorn's columns count from 0, and sucrase's from 1.
  const isFromAcorn = "raisedAt" in error;
  return { line, column: isFromAcorn ? column + 1 : Math.max(column, 1) };
}

function hintFor(line: string, file: string, source: string): string {
  if (JAVA_HEADING.test(line) || JAVA_DECLARATION.test(line)) {
    return " This looks like Java. Leave out the types, or end the file's name in .java.";
  }
  if (!isTypeScript(file) && parsesAsTypeScript(source)) {
    return " This looks like TypeScript. If it is, end the file's name in .ts.";
  }
  if (/^\s+function \w/.test(line)) return " In a class, a method is written without the word function.";
  if (isFieldWithKeyword(line, source)) {
    return " In a class, a field is written without let or const, as in: steps = 0;";
  }
  if (/\b(if|while|for|switch) +[^ (]/.test(line)) return " A condition goes in round brackets: if (…).";
  return misspeltKeyword(line) ?? " Look just before it for something that is missing or too much.";
}

function isFieldWithKeyword(line: string, source: string): boolean {
  if (!/^\s+(let|const|var) /.test(line)) return false;
  return parsesAsTypeScript(source.replace(line, () => line.replace(/let|const|var/, "")));
}

function misspeltKeyword(line: string): string | undefined {
  const leadingWords = line.match(/\b[a-z]{3,}(?= +[\w{"])/gi)?.slice(0, 5) ?? [];
  return leadingWords.filter((word) => !KEYWORDS.includes(word)).map((word) => didYouMean(word, KEYWORDS)).find(
    Boolean,
  );
}

function parsesAsTypeScript(source: string): boolean {
  try {
    parseFile(".ts", source);
    return true;
  } catch {
    return false;
  }
}

import { parse, type Program as Tree } from "acorn";
import { transform } from "sucrase";
import type { Problem } from "../program.ts";

/** Parses a file, without its types if it is TypeScript. Every line stays where it was. */
export function parseFile(name: string, source: string): { code: string; tree: Tree } {
  const code = /ts$/i.test(name)
    ? transform(source, { transforms: ["typescript"], disableESTransforms: true }).code
    : source;
  return { code, tree: parse(code, { ecmaVersion: 2024, sourceType: "module", locations: true, ranges: true }) };
}

/** Says in a beginner's words why `parseFile` failed. */
export function syntaxProblem(error: Error, file: string, source: string): Problem {
  const line = (error as { loc?: { line: number } }).loc?.line ?? 1;
  return { severity: "error", file, line, message: `${error.message}${source && ""}` };
}

// What checks learn from a solution's own text.
import { dialectOf, languageOfFile } from "./loading.ts";
import type { Literals, SourceFile, Target } from "./program/mod.ts";
import { mutate, type Mutation } from "./source/mutations.ts";
import { withoutComments } from "./source/tokens.ts";

export function literalsOf(files: readonly SourceFile[]): Literals {
  const sources = files.filter(({ name }) => dialectOf(name));
  const code = sources.flatMap((file) => withoutComments(languageOfFile(file).tokenize(file)));
  const valuesOf = (kind: string): unknown[] => code.filter((token) => token.kind === kind).map(({ value }) => value);
  const names = code.filter(({ kind, text }, index) =>
    kind === "word" && /^[A-Z]/.test(text) && [".", "case", "instanceof"].includes(code[index - 1]?.text)
  );
  return {
    strings: [...new Set(valuesOf("text") as string[])],
    numbers: [...new Set(valuesOf("number") as number[])],
    names: [...new Set(names.map(({ text }) => text))],
  };
}

/** Every version of a file with one slip in it, in the order of their lines. */
export function mutationsOf(file: SourceFile, target: Target): Mutation[] {
  if (!dialectOf(file.name)) return [];
  return mutate({ name: file.name, text: file.text.replace(/\r\n?/g, "\n") }, languageOfFile(file), target);
}

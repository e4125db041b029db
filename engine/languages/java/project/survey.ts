// A first look at a submission's files. One is parsed only once a class in it is needed, so the rest may be anything.
import type { SourceFile } from "../../program/mod.ts";
import { codeOnly, tidy } from "../syntax/prepare.ts";

export interface SurveyedFile extends SourceFile {
  /** Without comments and literals. */
  readonly code: string;
  readonly package: string;
  /** Its top-level classes, each with the simple name of the class that it extends. */
  readonly parents: Map<string, string | undefined>;
}

const HEADING_OR_BRACE =
  /[{}]|\b(?:class|interface|enum|record)\s+([\p{ID_Continue}$]+)(?:\s*<[^{}]{0,200}?>)?(?:\s+extends\s+(?:[\w$]+\.)*([\p{ID_Continue}$]+))?/gu;
const MADE_BY_MACOS = /(^|[\\/])(\._|__MACOSX)/;
const IMPORTS_JUNIT = /\bimport\s+(static\s+)?(org\.)?junit\b/;

/** All but the tests. */
export function surveyFiles(files: readonly SourceFile[]): SurveyedFile[] {
  return files.filter(({ name }) => !MADE_BY_MACOS.test(name)).map(survey).filter(({ code }) =>
    !IMPORTS_JUNIT.test(code)
  );
}

export function survey({ name, text }: SourceFile): SurveyedFile {
  const tidied = tidy(text);
  const code = codeOnly(tidied);
  const parents = new Map<string, string | undefined>();
  let depth = 0;
  for (const [token, declared, parent] of code.matchAll(HEADING_OR_BRACE)) {
    if (!declared) depth += token === "{" ? 1 : -1;
    else if (depth <= 0) parents.set(declared, parent);
  }
  return { name, text: tidied, code, parents, package: /\bpackage\s+([\w$.]+)/.exec(code)?.[1] ?? "" };
}

/** A file's name without its folders and its ending. */
export function stemOf({ name }: SourceFile): string {
  return name.replace(/^.*[\\/]|\.java$/gi, "");
}

/**
 * The file that `javac` would take in place of this one, if this is a draft: it has no class of its own name, and each of
 * its classes has a file of that class's name.
 */
export function findSuccessor(file: SurveyedFile, all: readonly SurveyedFile[]): SurveyedFile | undefined {
  if (file.parents.has(stemOf(file))) return undefined;
  const successors = [...file.parents.keys()].map((name) =>
    all.find((other) => stemOf(other) === name && other.parents.has(name) && other.package === file.package)
  );
  return successors.every(Boolean) ? successors[0] : undefined;
}

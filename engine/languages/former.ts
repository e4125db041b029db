// The former entry points, until their users have moved.
import * as now from "./compile.ts";
import type { Language } from "./language.ts";
import { dialectOf, provide } from "./loading.ts";
import { type Program, type SourceFile, stockTarget, type Target } from "./program/mod.ts";

const targetOf = (target: Target | string): Target => typeof target === "string" ? stockTarget(target) : target;

export function compile(
  files: readonly SourceFile[],
  target: Target | string,
  options: now.CompileOptions & { java?: unknown } = {},
): Program {
  if (options.java) provide("java", (options.java as { language: Language }).language);
  return now.compile(files, targetOf(target), options);
}

export function compileChecks(files: readonly SourceFile[], target: Target | string): Program {
  return now.compileChecks(files, targetOf(target));
}

export function languageOf(name: string): string | undefined {
  return dialectOf(name)?.language;
}

export function needsJava(files: readonly SourceFile[]): boolean {
  return files.some(({ name }) => languageOf(name) === "java");
}

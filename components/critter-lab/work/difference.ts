import type { SourceFile } from "../../../engine/languages/mod.ts";

/** How one set of files differs from another, enough to tell drafts apart. Order and indentation do not count. */
export interface Difference {
  /** The lines that only the first has, and those that only the second has. */
  extra: string[];
  missing: string[];
}

export function compareFiles(files: readonly SourceFile[], others: readonly SourceFile[]): Difference {
  const lines = linesOf(files);
  const otherLines = linesOf(others);
  return { extra: without(lines, otherLines), missing: without(otherLines, lines) };
}

function linesOf(files: readonly SourceFile[]): string[] {
  return files.flatMap(({ text }) => text.split("\n")).map((line) => line.trim()).filter(Boolean);
}

/** Each of `taken` takes one equal line away. */
function without(lines: string[], taken: string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of taken) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const left = counts.get(line) ?? 0;
    counts.set(line, left - 1);
    return left <= 0;
  });
}

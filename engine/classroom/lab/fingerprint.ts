import { hashText } from "../../core/mod.ts";
import type { SourceFile } from "../../languages/mod.ts";

/** A short hash of some files. Stored drafts name their starter by it, so it must never change. */
export function fingerprint(files: readonly SourceFile[]): string {
  const text = JSON.stringify(files.map(({ name, text }) => [name, text]));
  return (hashText(text, 0) >>> 0).toString(36);
}

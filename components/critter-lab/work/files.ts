import { dialectOf, DIALECTS, either, LIMITS, type SourceFile } from "../../../engine/languages/mod.ts";

const MAX_NAME = 200;

export const TOO_MANY_FILES = `A lab holds at most ${LIMITS.files} files.`;

export function sameFiles(a: readonly SourceFile[], b: readonly SourceFile[]): boolean {
  return a.length === b.length && a.every(({ name, text }, index) => name === b[index].name && text === b[index].text);
}

/** Whether what was stored is a list of files. */
export function isFileList(value: unknown): value is SourceFile[] {
  return Array.isArray(value) && value.every((file) => typeof file?.name === "string" && typeof file.text === "string");
}

/** A file with the line ends that the editor uses, and without a byte order mark. */
export function tidy({ name, text }: SourceFile): SourceFile {
  return { name, text: text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") };
}

/** Why a file of this name cannot join the others, if it cannot. */
export function findNameFault(name: string, others: readonly SourceFile[]): string | undefined {
  const endings = either(DIALECTS.map(({ ending }) => ending));
  if (!name) return "Type a name first.";
  if (!dialectOf(name)) return `${name} is not a source file: its name must end in ${endings}.`;
  if (name.length > MAX_NAME) return `A file's name can have at most ${MAX_NAME} characters.`;
  if (others.some((file) => file.name === name)) return `There is already a file named ${name}.`;
  if (others.length >= LIMITS.files) return TOO_MANY_FILES;
}

// Decides where opened files go among those that a lab already has.
import { dialectOf, type SourceFile, splitWorld } from "../../../engine/languages/mod.ts";

/** What browsers and file managers add to a second copy: "Bird (1).ts", "Bird copy 2.ts", "Bird - Copy.ts". */
const COPY_MARK = /(\s*\(\d+\)|\s+(-\s+)?copy(\s+\d+)?)+(?=\.\w+$)/i;
/** Only a hint, as it must also work on code that does not compile. */
const TOP_LEVEL_CLASS = /^(?:(?:export|default|public|abstract|final)\s+)*class\s+([\w$]+)/gm;

export interface Merge {
  files: SourceFile[];
  /** The opened files, under the names that they got. */
  added: SourceFile[];
  /** The old files that had to go. */
  displaced: SourceFile[];
}

/**
 * An opened file takes the place of an old copy of itself, and species in another language cannot stay beside it.
 * The files' languages must be loaded.
 */
export function mergeFiles(old: readonly SourceFile[], opened: readonly SourceFile[]): Merge {
  const added = new Map<string, SourceFile>();
  for (const file of opened) {
    const name = properName(file, old);
    const isTaken = added.has(name) || opened.some((other) => other !== file && other.name === name);
    const named = isTaken ? file : { ...file, name };
    added.set(named.name, named);
  }
  const arrivals = [...added.values()];
  const distinct = old.filter((file) => !arrivals.some((arrival) => areCopies(arrival, file)));
  const { species } = splitWorld([...distinct, ...arrivals]);
  const newcomer = arrivals.find((file) => species.includes(file));
  const clashes = (file: SourceFile): boolean =>
    !!newcomer && species.includes(file) && languageOf(file) !== languageOf(newcomer);
  const kept = distinct.filter((file) => !clashes(file));
  return { files: [...kept, ...arrivals], added: arrivals, displaced: old.filter((file) => !kept.includes(file)) };
}

/** The name that other files import it by. */
function properName(file: SourceFile, old: readonly SourceFile[]): string {
  const original = old.find((other) => areCopies(file, other) && endingOf(other) === endingOf(file));
  return original?.name ?? file.name.replace(COPY_MARK, "");
}

function areCopies(a: SourceFile, b: SourceFile): boolean {
  const classes = classesOf(a);
  return stemOf(a) === stemOf(b) || classesOf(b).some((name) => classes.includes(name));
}

function classesOf({ text }: SourceFile): string[] {
  return Array.from(text.matchAll(TOP_LEVEL_CLASS), ([, name]) => name);
}

function stemOf({ name }: SourceFile): string {
  return name.replace(COPY_MARK, "").replace(/\.\w+$/, "").toLowerCase();
}

function endingOf({ name }: SourceFile): string {
  return name.slice(name.lastIndexOf(".")).toLowerCase();
}

function languageOf({ name }: SourceFile): string | undefined {
  return dialectOf(name)?.language;
}

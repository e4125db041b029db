// What counts as a student's code, among all that they handed in.
import { DIALECTS, either, type SourceFile } from "../../languages/mod.ts";
import { OptionError } from "../../mod.ts";
import { isLabLink, readLabLink } from "../lab/mod.ts";
import { Collector, type Layer } from "./collector.ts";
import { baseName, compareText, type Entry, type FileEntry, ReadError, textOf } from "./tree.ts";

export interface Work {
  files: SourceFile[];
  /** The names of those files that came from an archive beside the rest. They count only if they add a species. */
  spare: string[];
  /** What was passed over, and why. */
  notes: string[];
  /** Why there are no files. */
  fault?: string;
}

/** Where tools put copies of the source, and scripts of their own. */
const GENERATED = /(^|\/)(bin|build|dist|out|target|docs?|javadoc|coverage)\//i;
/** What browsers and platforms add to the name of a second copy: `Ant (1).java`, `Ant-2.java`. */
const COPY_NUMBER = /( ?\(\d+\)|-\d+)(?=\.\w+$)/;
const MAY_HOLD_LINK = /\.(txt|md|html?|url|webloc)$/i;
const MAX_LINK_FILES = 10;
const MAX_LINK_FILE_BYTES = 2 ** 23;

/** Finds the code in these entries. What is wrong with them becomes the `fault`. */
export async function readWork(entries: Entry[]): Promise<Work> {
  try {
    const collector = new Collector();
    await collector.collect(entries);
    const notes = collector.unreadable.map((reason) => `An archive was passed over: ${reason}.`);
    const layers = withoutGenerated(collector.layers).filter(({ sources }) => sources.length);
    if (layers.length) return mergeLayers(layers, notes);
    const linked = await readLinkedFiles(collector.others);
    if (linked) return { files: linked, spare: [], notes };
    if (collector.unreadable.length) throw new ReadError(collector.unreadable[0]);
    return noWork(describeCodeless(collector.others));
  } catch (error) {
    if (!(error instanceof ReadError || error instanceof OptionError)) throw error;
    return noWork(`It could not be read: ${error.message}.`);
  }
}

export function noWork(fault: string): Work {
  return { files: [], spare: [], notes: [], fault };
}

export function isGenerated(path: string): boolean {
  return GENERATED.test(path);
}

function withoutGenerated(layers: Layer[]): Layer[] {
  const written = layers.map((layer) => ({
    ...layer,
    sources: layer.sources.filter(({ name }) => !isGenerated(name)),
  }));
  return written.some(({ sources }) => sources.length) ? written : layers;
}

/** Of two files with one name, the one in the open counts, or else the one in the newer archive. */
function mergeLayers(layers: Layer[], notes: string[]): Work {
  const [main, ...others] = layers.toReversed().sort((a, b) => a.depth - b.depth || b.modified - a.modified);
  const files = [...main.sources];
  const spare: string[] = [];
  for (const { archive, sources } of others) {
    const taken = new Map(files.map((file) => [identityOf(file), file.text]));
    const added = sources.filter((file) => !taken.has(identityOf(file)));
    const outdated = sources.filter((file) => (taken.get(identityOf(file)) ?? file.text) !== file.text);
    if (outdated.length) notes.push(`Another version of ${listNames(outdated)}, in ${archive}, was passed over.`);
    files.push(...added);
    spare.push(...added.map(({ name }) => name));
  }
  return { files: files.sort((a, b) => compareText(a.name, b.name)), spare, notes };
}

function identityOf({ name }: SourceFile): string {
  return baseName(name).replace(COPY_NUMBER, "").toLowerCase();
}

/** The code in a lab's link, which platforms save as a page or a text file. */
async function readLinkedFiles(others: FileEntry[]): Promise<SourceFile[] | undefined> {
  const candidates = others.filter(({ name, size }) => MAY_HOLD_LINK.test(name) && size <= MAX_LINK_FILE_BYTES);
  for (const file of candidates.slice(0, MAX_LINK_FILES)) {
    const text = await textOf(file);
    if (isLabLink(text)) return [...(await readLabLink(text)).files];
  }
}

function describeCodeless(others: FileEntry[]): string {
  if (!others.length) return "It is empty.";
  const endings = either(DIALECTS.map(({ ending }) => ending));
  return `It has no ${endings} file and no lab link, only ${listNames(others)}.`;
}

function listNames(files: { name: string }[]): string {
  const names = files.slice(0, 3).map(({ name }) => baseName(name));
  return names.join(", ") + (files.length > names.length ? ", …" : "");
}

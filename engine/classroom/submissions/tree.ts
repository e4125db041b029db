// Files and folders, whether they are on a disk, in a zip archive or dropped on a page. Nothing is read until asked for.
import { Failure } from "../executor/mod.ts";

export interface FileEntry {
  name: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export interface FolderEntry {
  name: string;
  list(): Promise<Entry[]>;
}

export type Entry = FileEntry | FolderEntry;

/** Something that was handed in cannot be read, for a reason that the message gives. */
export class ReadError extends Failure {}

const CLUTTER = /^(\.[^.].*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i;

export function isFolder(entry: Entry): entry is FolderEntry {
  return "list" in entry;
}

/** A folder's entries in order of name, without what tools and operating systems leave there. */
export async function listTidily(folder: FolderEntry): Promise<Entry[]> {
  const entries = await folder.list();
  return entries.filter(({ name }) => !CLUTTER.test(name)).sort((a, b) => compareText(a.name, b.name));
}

/** A file whose content is a `Blob`, such as a browser's `File`. */
export function fileOf(name: string, content: Blob): FileEntry {
  return { name, size: content.size, read: async () => new Uint8Array(await content.arrayBuffer()) };
}

/** The folder that holds these files, each of which has its path there as its name. */
export function folderOf(name: string, files: readonly FileEntry[]): FolderEntry {
  return { name, list: () => Promise.resolve(topLevelOf(files)) };
}

function topLevelOf(files: readonly FileEntry[]): Entry[] {
  const entries: Entry[] = [];
  const folders = new Map<string, FileEntry[]>();
  for (const file of files) {
    // Some Windows tools write backslashes into archives.
    const [first, ...rest] = file.name.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part));
    if (first === undefined) continue;
    if (!rest.length && !/[/\\]$/.test(file.name)) {
      entries.push({ ...file, name: first });
      continue;
    }
    if (!folders.has(first)) folders.set(first, []);
    const slash = /[/\\]$/.test(file.name) ? "/" : "";
    folders.get(first)!.push({ ...file, name: rest.join("/") + slash });
  }
  return [...entries, ...Array.from(folders, ([name, inside]) => folderOf(name, inside))];
}

/** A file's text, with plain line ends. */
export async function textOf(file: FileEntry): Promise<string> {
  return new TextDecoder().decode(await file.read()).replaceAll("\r\n", "\n");
}

/** The last part of a path. */
export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** An entry's name, and if it is a file, without the ending. */
export function stemOf(entry: Entry): string {
  return (isFolder(entry) ? entry.name : entry.name.replace(/(?<=.)\.[^.]*$/, "")).normalize();
}

/** An order that is the same in every locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** The items that have each key, in order of first appearance. */
export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

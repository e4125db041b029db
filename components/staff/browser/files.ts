// Files that come in by a drop or a chooser, and go out as downloads.
import { type Entry, fileOf, folderOf, ReadError } from "../../../engine/classroom/submissions/mod.ts";

const DOWNLOAD_MS = 60_000;

/** What was dropped. Call it within the event: afterwards the browser takes the items away. */
export function droppedEntries({ items }: DataTransfer): Promise<Entry[]> {
  const files = Array.from(items).filter(({ kind }) => kind === "file");
  return Promise.all(files.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? fromEntry(entry) : fromFile(item.getAsFile()!);
  }));
}

/**
 * Whether what is dragged must land on a folder input. On a page from disk, Chromium refuses to list a dropped folder,
 * and its newer interface silently leaves out names such as "Smith Jr.". A folder is an item without a type.
 */
export function needsFolderInput({ items }: DataTransfer): boolean {
  const isChromiumOnDisk = location.protocol === "file:" && navigator.userAgent.includes("Chrome/");
  return isChromiumOnDisk && items.length === 1 && items[0].type === "";
}

/** What was chosen in a file input: its files, or the one folder that holds them. */
export function takeChosen(input: HTMLInputElement): Promise<Entry[]> {
  const chosen = [...input.files ?? []];
  // Otherwise the same file, once mended, could not be chosen again.
  input.value = "";
  if (!input.webkitdirectory) return Promise.resolve(chosen.map(fromFile));
  return folderOf("", chosen.map((file) => fileOf(file.webkitRelativePath || file.name, file))).list();
}

function fromFile(file: File): Entry {
  return fileOf(file.name, file);
}

async function fromEntry(entry: FileSystemEntry): Promise<Entry> {
  if (entry.isFile) return fromFile(await new Promise((give, fail) => (entry as FileSystemFileEntry).file(give, fail)));
  return lazyFolder(entry.name, async () => {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const readSome = (): Promise<FileSystemEntry[]> => new Promise((give, fail) => reader.readEntries(give, fail));
    const children: FileSystemEntry[] = [];
    for (let some = await readSome(); some.length; some = await readSome()) children.push(...some);
    return await Promise.all(children.map(fromEntry));
  });
}

function lazyFolder(name: string, list: () => Promise<Entry[]>): Entry {
  const refuse = (): never => {
    throw new ReadError(
      `the browser cannot open the folder ${name}. Drop one folder at a time, or choose it with the button`,
    );
  };
  return { name, list: () => list().catch(refuse) };
}

export function download(name: string, content: string | Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

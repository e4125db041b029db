// Files that come in by a drop or a chooser, and go out as downloads.
import { type Entry, fileOf, folderOf, ReadError } from "../../../engine/classroom/submissions/mod.ts";

/** Chromium's way to a dropped folder, which unlike the older one also works on a page that was opened from disk. */
interface ItemWithHandle extends DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

const DOWNLOAD_MS = 60_000;

/** What was dropped. Call it within the event: afterwards the browser takes the items away. */
export async function droppedEntries({ items }: DataTransfer): Promise<Entry[]> {
  const files = Array.from(items as Iterable<ItemWithHandle>).filter(({ kind }) => kind === "file");
  return await Promise.all(files.map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return fromFile(item.getAsFile()!);
    const handle = await item.getAsFileSystemHandle?.();
    return handle ? await fromHandle(handle) : await fromEntry(entry);
  }));
}

/** What was chosen in a file input: its files, or the one folder that holds them. */
export function chosenEntries({ files, webkitdirectory }: HTMLInputElement): Promise<Entry[]> {
  const chosen = [...files ?? []];
  if (!webkitdirectory) return Promise.resolve(chosen.map(fromFile));
  return folderOf("", chosen.map((file) => fileOf(file.webkitRelativePath, file))).list();
}

function fromFile(file: File): Entry {
  return fileOf(file.name, file);
}

async function fromHandle(handle: FileSystemHandle): Promise<Entry> {
  if (handle instanceof FileSystemFileHandle) return fromFile(await handle.getFile());
  return lazyFolder(handle.name, async () => {
    const children = await Array.fromAsync((handle as FileSystemDirectoryHandle).values());
    return await Promise.all(children.map(fromHandle));
  });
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
    throw new ReadError(`the browser cannot open the folder ${name}. Choose it with the button, or zip it`);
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

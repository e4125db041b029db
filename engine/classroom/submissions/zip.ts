import {
  type Entry as ZipEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { type Entry, type FileEntry, type FolderEntry, folderOf, isFolder, ReadError } from "./tree.ts";

/** Files to write, by path with forward slashes. */
export type OutputFiles = Map<string, string | Uint8Array>;

export interface Archive extends FolderEntry {
  /** How many files and folders it holds. */
  count: number;
  /** When its newest file was last changed, in milliseconds. */
  modified: number;
}

const MAX_ENTRIES = 100_000;
const STORED = 0;
const DEFLATE = 8;
const DEFLATE64 = 9;
const OTHER_METHODS: Record<number, string> = { 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "XZ", 98: "PPMd" };
/** With a fixed date, the same files always make the same archive. */
const WRITTEN_ON = new Date(2020, 0, 1);

export function isZip(entry: Entry): boolean {
  return !isFolder(entry) && /\.zip$/i.test(entry.name);
}

/**
 * Reads an archive's table of contents. Its files are unpacked when they are read.
 * @throws {ReadError} here or then, with the reason.
 */
export async function openZip(file: FileEntry): Promise<Archive> {
  if (!file.size) throw new ReadError(`${file.name} is empty`);
  const reader = new ZipReader(new Uint8ArrayReader(await file.read()), { useWebWorkers: false, checkCrc32: true });
  const entries = await listEntries(reader).catch(() => {
    throw new ReadError(`${file.name} is damaged, or is not a zip archive`);
  });
  if (entries.length > MAX_ENTRIES) throw new ReadError(`${file.name} holds more than 100,000 files and folders`);
  const files = entries.map((entry): FileEntry => ({
    name: entry.filename + (entry.directory ? "/" : ""),
    size: Math.max(entry.uncompressedSize, entry.compressedSize),
    read: () => unpack(entry, file.name),
  }));
  const modified = entries.reduce((newest, entry) => Math.max(newest, entry.directory ? 0 : +entry.lastModDate), 0);
  return { ...folderOf(file.name, files), count: entries.length, modified };
}

/** It stops just past the limit. */
async function listEntries(reader: ZipReader<Uint8Array>): Promise<ZipEntry[]> {
  const entries: ZipEntry[] = [];
  // Nothing is unpacked to a disk, so no name can do harm.
  for await (const entry of reader.getEntriesGenerator({ filenameValidation: "tolerant" })) {
    entries.push(entry);
    if (entries.length > MAX_ENTRIES) break;
  }
  return entries;
}

async function unpack(entry: ZipEntry, archive: string): Promise<Uint8Array> {
  if (entry.directory) return new Uint8Array();
  const method = entry.compressionMethod;
  if (entry.encrypted) throw new ReadError(`${archive} has a password`);
  if (![STORED, DEFLATE, DEFLATE64].includes(method)) {
    const name = OTHER_METHODS[method] ?? `method ${method}`;
    throw new ReadError(`${archive} is compressed with ${name}; zip it again with the usual method, Deflate`);
  }
  // An entry that unpacks to more than its stated size fails here too.
  return await entry.getData(new Uint8ArrayWriter()).catch(() => {
    throw new ReadError(`${archive} is damaged`);
  });
}

/** An archive of these files. A script, which starts with `#!`, is marked as executable. */
export async function writeZip(files: OutputFiles): Promise<Uint8Array> {
  const options = { useWebWorkers: false, lastModDate: WRITTEN_ON, extendedTimestamp: false };
  const writer = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [path, content] of files) {
    const isText = typeof content === "string";
    const bytes = isText ? new TextEncoder().encode(content) : content;
    await writer.add(path, new Uint8ArrayReader(bytes), { executable: isText && content.startsWith("#!") });
  }
  return await writer.close();
}

import { dialectOf, type SourceFile } from "../../languages/mod.ts";
import { type Entry, type FileEntry, isFolder, listTidily, ReadError, textOf } from "./tree.ts";
import { isZip, openZip } from "./zip.ts";

const MB = 2 ** 20;

/** What one submission may hold. Only source files and archives are read; all else counts only as an entry. */
const LIMITS = {
  entries: { most: 20_000, words: "20,000 files and folders" },
  sources: { most: 500, words: "500 source files" },
  sourceBytes: { most: 4 * MB, words: "4 MB of source code" },
  archiveBytes: { most: 100 * MB, words: "100 MB of zip archives" },
};
const MAX_ARCHIVE_DEPTH = 3;
const MAX_FOLDER_DEPTH = 50;
const MINIFIED = /\.min\.[cm]?js$/i;

/** The source files that lie in the open, or those of one archive. Names are paths within the submission. */
export interface Layer {
  archive?: string;
  /** How many archives it is inside. */
  depth: number;
  modified: number;
  sources: SourceFile[];
}

/** Gathers one submission from files, folders and archives, within the limits. */
export class Collector {
  readonly layers: Layer[] = [];
  /** The files that are neither source nor archive. */
  readonly others: FileEntry[] = [];
  /** Why each archive that was passed over could not be read. */
  readonly unreadable: string[] = [];
  #used = { entries: 0, sources: 0, sourceBytes: 0, archiveBytes: 0 };
  #archives: { file: FileEntry; depth: number }[] = [];

  /** @throws {ReadError} if what lies in the open is past a limit. */
  async collect(entries: Entry[]): Promise<void> {
    const loose: Layer = { depth: 0, modified: 0, sources: [] };
    await this.#addEntries(entries, "", loose);
    this.layers.push(loose);
    // Archives come last, so that a bad one costs only itself. The list grows as nested ones are found.
    for (const { file, depth } of this.#archives) {
      try {
        this.layers.push(await this.#readArchive(file, depth));
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        this.unreadable.push(error.message);
      }
    }
  }

  async #addEntries(entries: Entry[], prefix: string, layer: Layer): Promise<void> {
    if (!layer.archive) this.#charge("entries", entries.length);
    for (const entry of entries) {
      const name = (prefix + entry.name).normalize();
      if (name.split("/").length > MAX_FOLDER_DEPTH) {
        throw new ReadError(`its folders are nested more than ${MAX_FOLDER_DEPTH} deep`);
      }
      if (isFolder(entry)) await this.#addEntries(await listTidily(entry), `${name}/`, layer);
      else await this.#addFile({ ...entry, name }, layer);
    }
  }

  async #addFile(file: FileEntry, layer: Layer): Promise<void> {
    if (isZip(file)) {
      this.#archives.push({ file, depth: layer.depth + 1 });
    } else if (dialectOf(file.name) && !MINIFIED.test(file.name)) {
      this.#charge("sources", 1);
      this.#charge("sourceBytes", file.size);
      layer.sources.push({ name: file.name, text: await textOf(file) });
    } else {
      this.others.push(file);
    }
  }

  async #readArchive(file: FileEntry, depth: number): Promise<Layer> {
    if (depth > MAX_ARCHIVE_DEPTH) {
      throw new ReadError(`its zip archives are nested more than ${MAX_ARCHIVE_DEPTH} deep`);
    }
    this.#charge("sources", 1);
    this.#charge("archiveBytes", file.size);
    const archive = await openZip(file);
    this.#charge("entries", archive.count);
    const layer: Layer = { archive: file.name, depth, modified: archive.modified, sources: [] };
    const folder = file.name.slice(0, file.name.lastIndexOf("/") + 1);
    await this.#addEntries(await listTidily(archive), folder, layer);
    return layer;
  }

  /** Everything is charged for before it is read or unpacked. */
  #charge(kind: keyof typeof LIMITS, amount: number): void {
    if (this.#used[kind] + amount > LIMITS[kind].most) throw new ReadError(`it holds more than ${LIMITS[kind].words}`);
    this.#used[kind] += amount;
  }
}

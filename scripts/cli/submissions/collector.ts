import type { Buffer } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import AdmZip from "adm-zip";
import type { SourceFile } from "../../../engine/languages/program.ts";
import { Failure } from "../errors.ts";

const MB = 2 ** 20;

/** What one submission may hold. Only source files and archives are read; all else counts only as an entry. */
const LIMITS = {
  entries: { most: 20_000, words: "20,000 files and folders" },
  sources: { most: 500, words: "500 source files" },
  sourceBytes: { most: 4 * MB, words: "4 MB of source code" },
  archiveBytes: { most: 100 * MB, words: "100 MB of zip archives" },
};
const MAX_ARCHIVE_DEPTH = 3;

const SOURCE = /(?<!\.d|\.min)\.([cm]?[jt]s|java)$/i;
const ARCHIVE = /\.zip$/i;
const CLUTTER = /^(\.[^.].*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i;

/** Whether a file or folder was left by a tool or an operating system. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

/** Gathers the source files of one submission from files, folders and archives, within the limits. */
export class Collector {
  readonly files: SourceFile[] = [];
  /** The names of the files that are neither source nor archive. */
  readonly others: string[] = [];
  #used = { entries: 0, sources: 0, sourceBytes: 0, archiveBytes: 0 };

  /** Adds what is at `path`. A folder's files are named from within it, and a single file is given `name`. */
  add(path: string, name: string): void {
    if (statSync(path).isDirectory()) this.#addFolder(path, "");
    else this.#addFile(path, name);
  }

  #addFolder(path: string, prefix: string): void {
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      this.#charge("entries", 1);
      if (isClutter(entry.name)) continue;
      // A link is neither of these. It could lead to a rival's code, or to any file of the machine.
      if (entry.isDirectory()) this.#addFolder(join(path, entry.name), `${prefix}${entry.name}/`);
      else if (entry.isFile()) this.#addFile(join(path, entry.name), prefix + entry.name);
    }
  }

  #addFile(path: string, name: string): void {
    if (this.#admit(name, statSync(path).size)) this.#take(name, readFileSync(path), 0);
  }

  /** Whether a file is worth reading. It is charged for before any of it is read or inflated. */
  #admit(name: string, size: number): boolean {
    const isSource = SOURCE.test(name);
    if (!isSource && !ARCHIVE.test(name)) {
      this.others.push(name);
      return false;
    }
    this.#charge("sources", 1);
    this.#charge(isSource ? "sourceBytes" : "archiveBytes", size);
    return true;
  }

  #take(name: string, bytes: Buffer, depth: number): void {
    if (ARCHIVE.test(name)) return this.#addArchive(name, bytes, depth + 1);
    this.files.push({ name: name.normalize(), text: new TextDecoder().decode(bytes).replaceAll("\r\n", "\n") });
  }

  #addArchive(archive: string, bytes: Buffer, depth: number): void {
    if (depth > MAX_ARCHIVE_DEPTH) throw new Failure(`its zip archives are nested more than ${MAX_ARCHIVE_DEPTH} deep`);
    const folder = archive.slice(0, archive.lastIndexOf("/") + 1);
    try {
      const zip = new AdmZip(bytes);
      this.#charge("entries", zip.getEntryCount());
      for (const entry of zip.getEntries()) {
        const parts = partsOf(entry.entryName),
          name = folder + parts.join("/"),
          { size, compressedSize } = entry.header;
        if (entry.isDirectory || parts.some(isClutter)) continue;
        // An entry that inflates to more than its stated size is refused as damaged.
        if (this.#admit(name, Math.max(size, compressedSize))) this.#take(name, entry.getData(), depth);
      }
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw new Failure(`${archive} is damaged, has a password, or is not a zip archive`);
    }
  }

  #charge(kind: keyof typeof LIMITS, amount: number): void {
    this.#used[kind] += amount;
    if (this.#used[kind] > LIMITS[kind].most) throw new Failure(`it holds more than ${LIMITS[kind].words}`);
  }
}

/** Some Windows tools write backslashes into archives. */
function partsOf(name: string): string[] {
  return name.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part));
}

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

/** The files of a source folder, by paths with forward slashes. Hidden files and `node_modules` are left out. */
export class Folder {
  readonly paths: string[] = [];
  readonly #root: string;
  readonly #byKey = new Map<string, string>();

  /** `skip` tells which sub-folders to leave out. */
  constructor(root: string, skip: (folder: string) => boolean) {
    this.#root = resolve(root);
    this.#walk("", skip);
    for (const path of this.paths) this.#byKey.set(looseKey(path), path);
    for (const path of this.paths) this.#byKey.set(path, path);
  }

  /** The file that a path means. Capitals and the encoding of accents may differ, as they may on Windows and macOS. */
  find(path: string): string | undefined {
    return this.#byKey.get(path) ?? this.#byKey.get(looseKey(path));
  }

  read(path: string): Uint8Array {
    return readFileSync(join(this.#root, path));
  }

  #walk(prefix: string, skip: (folder: string) => boolean): void {
    for (const entry of readdirSync(join(this.#root, prefix), { withFileTypes: true })) {
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      const path = prefix + entry.name, full = join(this.#root, path);
      if (entry.isDirectory()) {
        if (!skip(full)) this.#walk(`${path}/`, skip);
      } else if (statSync(full, { throwIfNoEntry: false })?.isFile()) this.paths.push(path);
    }
  }
}

function looseKey(path: string): string {
  return path.normalize().toLowerCase();
}

/** A file's text, with plain line ends. Throws if it is not UTF-8. */
export function toText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Error("the file is not UTF-8 text; save it again as UTF-8");
  }
}

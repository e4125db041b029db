import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";

/** The files of a source folder, by paths with forward slashes. Hidden files and `node_modules` are left out. Links are followed. */
export class Folder {
  readonly paths: string[] = [];
  readonly root: string;
  readonly #byKey = new Map<string, string>();

  /** `skip` tells which sub-folders to leave out. */
  constructor(root: string, skip: (folder: string) => boolean) {
    this.root = resolve(root);
    this.#walk("", skip, []);
    for (const path of this.paths) this.#byKey.set(looseKey(path), path);
    for (const path of this.paths) this.#byKey.set(path, path);
  }

  /** The file that a path means. Capitals and the encoding of accents may differ, as they may on Windows and macOS. */
  find(path: string): string | undefined {
    return this.#byKey.get(path) ?? this.#byKey.get(looseKey(path));
  }

  read(path: string): Uint8Array {
    return readFileSync(join(this.root, path));
  }

  /** `way` has the real paths of the folders that led here. */
  #walk(prefix: string, skip: (folder: string) => boolean, way: string[]): void {
    const here = join(realpathSync(join(this.root, prefix)), sep);
    // A link back to one of them, or to a folder above, would go round for ever.
    if (way.some((folder) => folder.startsWith(here))) return;
    for (const name of readdirSync(here).sort()) {
      if (name.startsWith(".") || name === "node_modules") continue;
      const path = prefix + name;
      const full = join(this.root, path);
      const stats = statSync(full, { throwIfNoEntry: false });
      if (stats?.isFile()) this.paths.push(path);
      else if (stats?.isDirectory() && !skip(full)) this.#walk(`${path}/`, skip, [...way, here]);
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

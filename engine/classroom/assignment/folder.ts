import { dialectOf, type SourceFile } from "../../languages/mod.ts";
import { Failure } from "../executor/mod.ts";
import { type Entry, type FileEntry, isFolder, isZip, listTidily, openZip, textOf } from "../submissions/mod.ts";
import { SETTINGS_FILE } from "./settings.ts";

const MAX_FILES = 1000;
const MAX_FILE_BYTES = 2 ** 25;

/** An assignment's folder. It may hold anything else too: only what is asked for is read. */
export class AssignmentFolder {
  /** The files that have been read, by path. Together they are all that the assignment needs. */
  readonly used = new Map<string, FileEntry>();
  #root: Entry;

  private constructor(root: Entry) {
    this.#root = root;
  }

  /** Opens a folder, or a zip archive of one. */
  static async open(entry: Entry): Promise<AssignmentFolder> {
    const root = !isFolder(entry) && isZip(entry) ? await openZip(entry) : entry;
    const inside = isFolder(root) ? await listTidily(root) : [];
    const candidates = inside.length === 1 ? [root, inside[0]] : [root];
    for (const folder of candidates.map((candidate) => new AssignmentFolder(candidate))) {
      if (await folder.#settingsPath()) return folder;
    }
    throw new Failure(`there is no ${SETTINGS_FILE} in ${entry.name}`);
  }

  async settings(): Promise<string> {
    return (await this.text((await this.#settingsPath())!))!;
  }

  /** What is at a path, whatever its capitals. */
  async find(path: string): Promise<Entry | undefined> {
    let entry: Entry | undefined = this.#root;
    for (const part of partsOf(path)) {
      const entries: Entry[] = entry && isFolder(entry) ? await listTidily(entry) : [];
      entry = entries.find(({ name }) => name === part) ??
        entries.find(({ name }) => name.normalize().toLowerCase() === part.toLowerCase());
    }
    return entry;
  }

  async file(path: string): Promise<FileEntry | undefined> {
    const entry = await this.find(path);
    return entry && !isFolder(entry) ? this.#use(partsOf(path).join("/"), entry) : undefined;
  }

  async text(path: string): Promise<string | undefined> {
    const file = await this.file(path);
    return file && await textOf(file);
  }

  /** The names of the folders in a folder. */
  async foldersIn(path: string): Promise<string[]> {
    const entry = await this.find(path);
    return entry && isFolder(entry) ? (await listTidily(entry)).filter(isFolder).map(({ name }) => name) : [];
  }

  /** The source file at a path, or those within the folder there, named from within it. */
  async sources(path: string): Promise<SourceFile[]> {
    const entry = await this.find(path);
    if (!entry) return [];
    if (!isFolder(entry)) return dialectOf(entry.name) ? [{ name: entry.name, text: (await this.text(path))! }] : [];
    return await this.#sourcesWithin(await listTidily(entry), partsOf(path).join("/"), "");
  }

  async #sourcesWithin(entries: Entry[], folder: string, prefix: string): Promise<SourceFile[]> {
    const files: SourceFile[] = [];
    for (const entry of entries) {
      const name = prefix + entry.name.normalize();
      if (isFolder(entry)) files.push(...await this.#sourcesWithin(await listTidily(entry), folder, `${name}/`));
      else if (dialectOf(name)) files.push({ name, text: await textOf(this.#use(`${folder}/${name}`, entry)) });
    }
    return files;
  }

  async #settingsPath(): Promise<string | undefined> {
    for (const path of [SETTINGS_FILE, "assignment.yml"]) {
      if (await this.find(path)) return path;
    }
  }

  #use(path: string, file: FileEntry): FileEntry {
    if (file.size > MAX_FILE_BYTES) throw new Failure(`${path} is larger than 32 MB`);
    if (this.used.size >= MAX_FILES) throw new Failure("the assignment has more than 1,000 files");
    this.used.set(path, file);
    return file;
  }
}

export function partsOf(path: string): string[] {
  return path.normalize().split(/[/\\]/).filter((part) => part && part !== ".");
}

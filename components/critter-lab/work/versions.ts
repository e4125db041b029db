import type { SourceFile } from "../../../engine/languages/mod.ts";
import { isFileList, sameFiles } from "./files.ts";
import { freshKey, lasting } from "./storage.ts";

/** Older versions go, so that they never crowd the drafts out of storage. */
const MAX_VERSIONS = 30;

/** The code as it was when it sparred. All but its `key` is stored, as JSON. */
export interface Version {
  version: 1;
  /** Counts from 1 in each lab. */
  number: number;
  files: readonly SourceFile[];
  savedAt: number;
  key: string;
}

/** The versions of one lab's code, beside its drafts. */
export class VersionStore {
  readonly #prefix: string;

  /** `lab` is the name of the lab's drafts. */
  constructor(lab: string) {
    this.#prefix = `critter-lab-version:${JSON.stringify(lab)}:`;
  }

  /** Newest first. */
  all(): Version[] {
    return lasting.list(this.#prefix)
      .map(([key, value]) => ({ ...value as Version, key }))
      .filter(({ version, files }) => version === 1 && isFileList(files))
      .sort((a, b) => b.number - a.number);
  }

  /** The newest version if it is just these files, or else a new one. */
  keep(files: readonly SourceFile[]): Version {
    const earlier = this.all();
    const [newest] = earlier;
    if (newest && sameFiles(newest.files, files)) return newest;
    for (const { key } of earlier.slice(MAX_VERSIONS - 1)) lasting.delete(key);
    const entry = { version: 1, number: (newest?.number ?? 0) + 1, files, savedAt: Date.now() } as const;
    const key = freshKey(this.#prefix);
    lasting.set(key, JSON.stringify(entry));
    return { ...entry, key };
  }
}

// Writing into a folder that may hold other people's files too.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, rmdirSync, rmSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import type { OutputFiles } from "../../../engine/classroom/submissions/mod.ts";
import { attempt, Failure, UsageError } from "../errors.ts";
import { save } from "./text.ts";

/** For each path, the hashes of what was written there. There are two while the file is being replaced. */
type Ledger = Map<string, string[]>;

const LEDGER_NAME = /^\.critter-world-\w+\.json$/;
const NOT_A_FILE = "not a file";
const MAX_LISTED = 5;

/** Whether a command has written its output to this folder. */
export function isOutputFolder(path: string): boolean {
  try {
    return readdirSync(path).some((name) => LEDGER_NAME.test(name));
  } catch {
    return false;
  }
}

/** Whether a path is this folder, or inside it. Links are followed. */
export function isWithin(path: string, folder: string): boolean {
  if (!existsSync(path) || !existsSync(folder)) return false;
  const way = relative(realpathSync(folder), realpathSync(path));
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Writes files that are the user's from then on. If any is there already, it writes none. */
export function writeNewFiles(folder: string, files: OutputFiles): void {
  const taken = [...files.keys()].map((path) => join(folder, path)).find(existsSync);
  if (taken) throw new Failure(`nothing was written, as ${taken} is there already`);
  for (const [path, content] of files) save(join(folder, path), content);
}

/** The folder of `--out`. A command replaces and removes only what it wrote there, and only if nobody has edited it. */
export class OutputFolder {
  readonly path: string;
  #ledgerPath: string;

  /**
   * Make it before the work, so that a wrong folder is refused at once.
   * @param command Each command keeps its own list of files, so several can share a folder.
   * @param inputs The folders that the command reads, in which it must not write over anything.
   */
  constructor(path: string, command: string, inputs: (string | undefined)[] = []) {
    this.path = path;
    this.#ledgerPath = join(path, `.critter-world-${command}.json`);
    if (!existsSync(path)) return;
    const isTaken = attempt("write to", path, () => readdirSync(path)).length > 0 && !isOutputFolder(path);
    for (const input of inputs) {
      if (input === undefined) continue;
      if (isWithin(path, input) && (isTaken || isWithin(input, path))) {
        throw new UsageError(`--out ${path} holds what is being read from ${input}; give it a folder of its own`);
      }
    }
    this.#readLedger();
  }

  /** Refuses early, if a file that the command is going to write is somebody else's. */
  reserve(paths: string[]): void {
    const ledger = this.#readLedger();
    this.#refuse(paths.filter((path) => !ledger.has(path) && this.#hashAt(path)), ledger);
  }

  /**
   * Writes these files, and removes those that the last run wrote and that are not among them. If one is in the way,
   * nothing is written. An edited file is left alone as long as the command has nothing new to put there.
   */
  write(files: OutputFiles): void {
    const before = this.#readLedger();
    const stale = [...before.keys()].filter((path) => !files.has(path) && this.#isUntouched(path, before));
    // Where the disk ignores case, a stale file can stand at a new file's path.
    const leaving = new Set(stale.map((path) => this.#identityOf(path)));
    const after: Ledger = new Map();
    const changed: string[] = [];
    const inTheWay: string[] = [];
    for (const [path, content] of files) {
      const wanted = hash(content);
      const found = this.#hashAt(path);
      const isFree = !found || leaving.has(this.#identityOf(path));
      // The user's own copy of the same file stays theirs.
      if (isFree || before.has(path)) after.set(path, [wanted]);
      if (isFree || (found !== wanted && before.get(path)?.includes(found))) changed.push(path);
      else if (found !== wanted && !before.get(path)?.includes(wanted)) inTheWay.push(path);
    }
    this.#refuse(inTheWay, before);
    // If this breaks off, the next run must know both the old files and the new as its own.
    const during: Ledger = new Map(before);
    for (const path of changed) during.set(path, [...before.get(path) ?? [], ...after.get(path)!]);
    this.#writeLedger(during);
    for (const path of stale) this.#remove(path);
    for (const path of changed) save(join(this.path, path), files.get(path)!);
    this.#writeLedger(after);
  }

  /** Marks the folder as the command's, before it keeps a file of its own there, such as a journal. */
  claim(): void {
    this.#writeLedger(this.#readLedger());
  }

  #refuse(paths: string[], ledger: Ledger): void {
    if (!paths.length) return;
    const lines = paths.slice(0, MAX_LISTED).map((path) => {
      const reason = ledger.has(path) ? "has been edited since this command wrote it" : "is not from this command";
      return `\n  ${join(this.path, path)} ${reason}`;
    });
    if (paths.length > MAX_LISTED) lines.push(`\n  and ${paths.length - MAX_LISTED} more`);
    throw new Failure(
      `nothing was written, as work would be lost. Move these, or choose another --out:${lines.join("")}`,
    );
  }

  #isUntouched(path: string, ledger: Ledger): boolean {
    return ledger.get(path)!.includes(this.#hashAt(path) ?? "");
  }

  #hashAt(path: string): string | undefined {
    const full = join(this.path, path);
    return attempt("write", full, () => {
      const stats = lstatSync(full, { throwIfNoEntry: false });
      if (!stats) return undefined;
      return stats.isFile() ? hash(readFileSync(full)) : NOT_A_FILE;
    });
  }

  #identityOf(path: string): string {
    return `${lstatSync(join(this.path, path)).ino} ${path.normalize().toLowerCase()}`;
  }

  #remove(path: string): void {
    attempt("remove", join(this.path, path), () => {
      rmSync(join(this.path, path));
      for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
        const full = join(this.path, folder);
        if (lstatSync(full).isDirectory() && !readdirSync(full).length) rmdirSync(full);
      }
    });
  }

  #readLedger(): Ledger {
    if (!existsSync(this.#ledgerPath)) return new Map();
    try {
      const { version, files } = JSON.parse(readFileSync(this.#ledgerPath, "utf8"));
      if (version !== 1) throw new Error(`version ${version}`);
      const entries = Object.entries<string>(files).filter(([path]) => !path.split(/[/\\]/).includes(".."));
      return new Map(entries.map(([path, hashes]) => [path, hashes.split(" ")]));
    } catch (cause) {
      const message = `${this.#ledgerPath} is damaged, or from a newer critter-world. Choose another --out.`;
      throw new Failure(message, { cause });
    }
  }

  #writeLedger(ledger: Ledger): void {
    const files = Object.fromEntries(Array.from(ledger, ([path, hashes]) => [path, hashes.join(" ")]));
    save(this.#ledgerPath, JSON.stringify({ version: 1, files }, null, 1));
  }
}

function hash(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("base64url");
}

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, openSync, readFileSync, writeSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Outcome } from "../../../engine/classroom/tournament/match.ts";
import { attempt, UsageError } from "../errors.ts";

const FILE = ".played-1.log", KEY_LENGTH = 20;

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, KEY_LENGTH);
}

/**
 * The matches played so far, by a digest of all that decides them. Each is a line, appended as it finishes, so an
 * interruption loses nothing but half a line.
 */
export class Journal {
  added = 0;
  recalled = 0;
  #path: string;
  #file: number;
  #earlier = new Map<string, string>();

  constructor(folder: string, submissions: string) {
    const path = this.#path = join(folder, FILE), isOurs = existsSync(path);
    if (resolve(folder) === resolve(submissions)) throw new UsageError("--out must not be the folder of submissions");
    if (!isOurs && existsSync(join(folder, "index.html"))) {
      throw new UsageError(`${folder} has an index.html that would be replaced; give --out a folder of its own`);
    }
    this.#file = attempt("write to", folder, () => {
      mkdirSync(folder, { recursive: true });
      return openSync(path, "a");
    });
    const lines = readFileSync(path, "utf8").split("\n");
    for (const line of lines) this.#earlier.set(line.slice(0, KEY_LENGTH), line.slice(KEY_LENGTH));
    if (lines.at(-1)) this.#append("\n");
  }

  recall(key: string): Outcome | undefined {
    const text = this.#earlier.get(key);
    if (text === undefined) return;
    try {
      const outcome = JSON.parse(text);
      this.recalled++;
      return outcome;
    } catch {
      // The line was cut short, so the match is played again.
    }
  }

  add(key: string, outcome: Outcome): void {
    this.#append(`${key}${JSON.stringify(outcome)}\n`);
    this.added++;
  }

  #append(text: string): void {
    attempt("write", this.#path, () => writeSync(this.#file, text));
  }
}

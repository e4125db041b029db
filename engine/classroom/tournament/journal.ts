import { DIGEST_LENGTH } from "./digest.ts";
import type { Outcome } from "./match.ts";

/** Where a journal is kept: a file, or a browser's storage. */
export interface JournalStorage {
  /** All that has been appended, in order. */
  read(): string;
  append(text: string): void;
}

/**
 * The matches played so far, by a digest of all that decides them. Each is a line, appended as it finishes, so an
 * interruption loses nothing but half a line.
 */
export class Journal {
  /** How many matches were played, and how many were kept from before. */
  added = 0;
  recalled = 0;
  readonly #storage: JournalStorage;
  readonly #earlier = new Map<string, string>();

  constructor(storage: JournalStorage) {
    this.#storage = storage;
    const lines = storage.read().split("\n");
    for (const line of lines) this.#earlier.set(line.slice(0, DIGEST_LENGTH), line.slice(DIGEST_LENGTH));
    if (lines.at(-1)) storage.append("\n");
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
    const text = JSON.stringify(outcome);
    this.#storage.append(`${key}${text}\n`);
    this.#earlier.set(key, text);
    this.added++;
  }
}

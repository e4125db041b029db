// Finished matches, kept in the browser. They are digests and scores, with no names and no source.
import type { JournalStorage } from "../../../engine/classroom/tournament/mod.ts";

interface Chunk {
  time: number;
  text: string;
}

const DATABASE = "critter-world-staff";
const STORE = "matches";
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
/** Hundreds of matches finish in a second, and one write for each would slow them. */
const GATHER_MS = 100;

export class BrowserJournal implements JournalStorage {
  /** False where the browser keeps nothing, or has no more room. */
  isKept: boolean;
  readonly #database?: IDBDatabase;
  readonly #earlier: string;
  #unwritten = "";

  private constructor(database?: IDBDatabase, earlier = "") {
    this.#database = database;
    this.#earlier = earlier;
    this.isKept = database !== undefined;
    addEventListener("beforeunload", () => this.flush());
    addEventListener("pagehide", () => this.flush());
  }

  static async open(): Promise<BrowserJournal> {
    try {
      const opening = indexedDB.open(DATABASE);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { autoIncrement: true });
      const database = await resultOf(opening);
      return new BrowserJournal(database, await readRecent(database));
    } catch {
      return new BrowserJournal();
    }
  }

  read(): string {
    return this.#earlier;
  }

  append(text: string): void {
    if (!this.#unwritten) setTimeout(() => this.flush(), GATHER_MS);
    this.#unwritten += text;
  }

  flush(): void {
    const chunk: Chunk = { time: Date.now(), text: this.#unwritten };
    this.#unwritten = "";
    if (chunk.text) this.#change((store) => store.add(chunk));
  }

  clear(): void {
    this.#unwritten = "";
    this.#change((store) => store.clear());
  }

  #change(action: (store: IDBObjectStore) => void): void {
    if (!this.#database) return;
    const transaction = this.#database.transaction(STORE, "readwrite");
    transaction.onabort = () => {
      this.isKept = false;
    };
    action(transaction.objectStore(STORE));
    // Told to commit, the browser finishes the write even if the page is going away.
    transaction.commit();
  }
}

/** Reads the last week's matches, and deletes the rest. */
async function readRecent(database: IDBDatabase): Promise<string> {
  const store = database.transaction(STORE, "readwrite").objectStore(STORE);
  const [keys, chunks] = await Promise.all([resultOf(store.getAllKeys()), resultOf<Chunk[]>(store.getAll())]);
  const lastOld = chunks.findLastIndex(({ time }) => time < Date.now() - KEPT_MS);
  if (lastOld >= 0) store.delete(IDBKeyRange.upperBound(keys[lastOld]));
  return chunks.slice(lastOld + 1).map(({ text }) => text).join("");
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

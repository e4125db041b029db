import type { SourceFile } from "../../engine/languages/program.ts";
import { sameFiles } from "./files.ts";

/** The milliseconds after the start of a run in which a crash is blamed on it. */
const RISKY_TIME = 5000;

/** A student's work in one lab, as it is stored. */
export interface Draft {
  version: 1;
  /** Its files. None means the starter, whatever that is by then. */
  files: SourceFile[];
  savedAt: number;
  /** A hash of the starter, and the page's query. Either tells apart exercises that share a path and file names. */
  starter: string;
  query: string;
  /** A hash of the share link whose code it began with. */
  link?: string;
}

/** A draft, with its place in storage. */
export interface StoredDraft extends Draft {
  key: string;
}

/** Where a lab's drafts belong. */
export interface DraftPlace extends Pick<Draft, "starter" | "query" | "link"> {
  /** Names the lab: its page, its world and its files. */
  lab: string;
}

/**
 * One lab's drafts in `localStorage`, an entry each. It only ever overwrites the entry that it opened, and only if no
 * other tab has changed it since; else it starts a new entry. So nothing that anyone typed is lost.
 */
export class Drafts {
  /** False once storage has refused to keep something. */
  kept = true;
  readonly #place: DraftPlace;
  readonly #prefix: string;
  /** The entry in use, and what it held when last read or written here. */
  #key?: string;
  #text?: string | null;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #survive = (): void => this.markRunning(false);

  constructor(place: DraftPlace) {
    this.#place = place;
    this.#prefix = `critter-lab:${JSON.stringify(place.lab)}:`;
    this.#attempt(() => {
      localStorage.setItem(this.#prefix, "");
      localStorage.removeItem(this.#prefix);
    });
  }

  /** The draft to open with: the one that this tab had, else the newest that was made for this exercise. */
  resume(): Draft | undefined {
    const { starter, query, link } = this.#place,
      own = this.#attempt(() => sessionStorage.getItem(this.#prefix + query));
    const all = this.#all().filter((draft) => draft.link === link), here = all.filter((draft) => draft.query === query);
    // In a new tab, a link shows its own code.
    const draft = here.find(({ key }) => key === own) ?? (link ? undefined : here[0]);
    if (draft) this.#use(draft.key);
    // Another query may be another exercise, so its draft is only copied.
    return draft ?? (link ? undefined : all.find((draft) => draft.starter === starter));
  }

  /** The drafts that hold work and are not in use here, newest first. */
  others(): StoredDraft[] {
    return this.#all().filter(({ key, files }) => key !== this.#key && files.length);
  }

  save(files: readonly SourceFile[]): void {
    this.kept = true;
    this.#attempt(() => {
      const { starter, query, link } = this.#place;
      const unchanged = this.#key && localStorage.getItem(this.#key) === this.#text;
      const key = unchanged ? this.#key! : this.#prefix + crypto.getRandomValues(new Uint32Array(2)).join("");
      localStorage.setItem(key, JSON.stringify({ version: 1, files, savedAt: Date.now(), starter, query, link }));
      this.#use(key);
    });
  }

  /** Leaves the draft in use as it is, and goes on with `files` in an entry that holds just those, or a new one. */
  branch(files: readonly SourceFile[]): void {
    const { link, query } = this.#place;
    this.#use(this.#all().find((old) => old.link === link && old.query === query && sameFiles(old.files, files))?.key);
    this.save(files);
  }

  /** Deletes a draft that is not in use here. Returns a way to bring it back. */
  discard({ key }: StoredDraft): () => void {
    const text = this.#attempt(() => localStorage.getItem(key));
    this.#attempt(() => localStorage.removeItem(key));
    return () => void this.#attempt(() => text && localStorage.setItem(key, text));
  }

  /** Whether this tab last vanished soon after a run began, as a page does when code uses up the memory. */
  get crashed(): boolean {
    return !!this.#attempt(() => sessionStorage.getItem(this.#runningKey));
  }

  /** Notes that a run begins. The note goes after a moment, or when the page is left in the usual way. */
  markRunning(running: boolean): void {
    clearTimeout(this.#timer);
    removeEventListener("pagehide", this.#survive);
    if (!running) return void this.#attempt(() => sessionStorage.removeItem(this.#runningKey));
    this.#attempt(() => sessionStorage.setItem(this.#runningKey, "1"));
    this.#timer = setTimeout(this.#survive, RISKY_TIME);
    addEventListener("pagehide", this.#survive);
  }

  get #runningKey(): string {
    return `${this.#prefix}running${this.#place.query}`;
  }

  #use(key: string | undefined): void {
    this.#key = key;
    if (!key) return;
    this.#text = localStorage.getItem(key);
    this.#attempt(() => sessionStorage.setItem(this.#prefix + this.#place.query, key));
  }

  #all(): StoredDraft[] {
    const keys = this.#attempt(() => Object.keys(localStorage)) ?? [];
    return keys.filter((key) => key.startsWith(this.#prefix)).flatMap(read).sort((a, b) => b.savedAt - a.savedAt);
  }

  #attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      this.kept = false;
    }
  }
}

/** An entry that is damaged, or from a later version, is passed over and left alone. */
function read(key: string): StoredDraft[] {
  try {
    const draft: Draft = JSON.parse(localStorage.getItem(key)!);
    const whole = draft.files.every(({ name, text }) => typeof name === "string" && typeof text === "string");
    return draft.version === 1 && whole ? [{ ...draft, key }] : [];
  } catch {
    return [];
  }
}

import type { SourceFile } from "../../../engine/languages/mod.ts";
import { isFileList, sameFiles } from "./files.ts";
import { type Durability, freshKey, lasting, tabNotes } from "./storage.ts";

/** What mail programs, social sites and course platforms add to an address. They never name an exercise. */
const TRACKING = /^(utm_|mc_|_hs|_ga|_gl$|pk_|mtm_|mkt_tok$|igshid$|module_item_id$|ref$|[a-z]+clid$)/i;

/** Where a lab's drafts belong. */
export interface DraftPlace {
  /** Names the lab: its page, its world and its files. */
  lab: string;
  /** A hash of the starter, and the page's query. Either tells apart exercises that share a path and file names. */
  starter: string;
  query: string;
  /** A hash of the share link whose code the work began with. */
  link?: string;
}

/** A student's work in one lab. All but its `key` is stored, as JSON. */
export interface Draft extends Omit<DraftPlace, "lab"> {
  version: 1;
  /** None means the starter, whatever that is by then. */
  files: readonly SourceFile[];
  savedAt: number;
  key: string;
}

/**
 * One lab's drafts, an entry each. It only ever overwrites the entry that it opened, and only if no other tab has
 * changed it since; else it starts a new entry. So nothing that anyone typed is lost.
 */
export class DraftStore {
  /** How long the draft in use will last. */
  durability: Durability = lasting.durabilityOf();
  readonly #place: DraftPlace;
  readonly #prefix: string;
  /** The entry in use, and what it held when it was last read or written here. */
  #inUse?: { key: string; text?: string };

  constructor(place: DraftPlace) {
    this.#place = { ...place, query: withoutTracking(place.query) };
    this.#prefix = `critter-lab:${JSON.stringify(place.lab)}:`;
  }

  /** The draft to open with: the one that this tab had, else the newest that was made for this exercise. */
  resume(): Draft | undefined {
    const { starter, query, link } = this.#place;
    const related = this.#all().filter((draft) => draft.link === link);
    const exact = related.filter((draft) => link || draft.query === query);
    const draft = exact.find(({ key }) => key === tabNotes.get(this.#tabNote)) ?? exact[0];
    if (draft) this.#use(draft.key);
    // Another query may be another exercise, so its draft is only copied.
    return draft ?? related.find((other) => other.starter === starter);
  }

  /** The drafts that hold work and are not in use here, newest first. */
  others(): Draft[] {
    return this.#all().filter(({ key, files }) => key !== this.#inUse?.key && files.length);
  }

  /** Later work on the same exercise than `opened`, from another tab, another address or a link. */
  newerThan(opened?: Draft): Draft | undefined {
    const { starter, query, link } = this.#place;
    if (link) return undefined;
    return this.others().find((draft) => {
      const isSameExercise = draft.query === query || draft.starter === starter;
      return isSameExercise && draft.savedAt > (opened?.savedAt ?? 0) && !sameFiles(draft.files, opened?.files ?? []);
    });
  }

  save(files: readonly SourceFile[]): void {
    const { starter, query, link } = this.#place;
    const entry = this.#inUse;
    const key = entry && lasting.get(entry.key) === entry.text ? entry.key : freshKey(this.#prefix);
    lasting.set(key, JSON.stringify({ version: 1, files, savedAt: Date.now(), starter, query, link }));
    this.#use(key);
  }

  /** Leaves the draft in use as it is, and goes on with `files` in an entry that holds just those, or a new one. */
  branch(files: readonly SourceFile[]): void {
    const { link, query } = this.#place;
    const twin = this.#all().find((old) => old.link === link && old.query === query && sameFiles(old.files, files));
    if (twin) this.#use(twin.key);
    else this.#inUse = undefined;
    this.save(files);
  }

  /** Deletes a draft that is not in use here. Returns a way to bring it back. */
  discard({ key }: Draft): () => void {
    const text = lasting.get(key);
    lasting.delete(key);
    return () => {
      if (text) lasting.set(key, text);
    };
  }

  get #tabNote(): string {
    return this.#prefix + this.#place.query + (this.#place.link ?? "");
  }

  #use(key: string): void {
    this.#inUse = { key, text: lasting.get(key) };
    this.durability = lasting.durabilityOf(key);
    tabNotes.set(this.#tabNote, key);
  }

  /** Newest first. An entry from a later version is left alone. */
  #all(): Draft[] {
    return lasting.list(this.#prefix)
      .map(([key, value]) => ({ ...value as Draft, key }))
      .filter(({ version, files }) => version === 1 && isFileList(files))
      .map((draft) => ({ ...draft, query: withoutTracking(draft.query) }))
      .sort((a, b) => b.savedAt - a.savedAt);
  }
}

function withoutTracking(query: string): string {
  const kept = [...new URLSearchParams(query)].filter(([name]) => !TRACKING.test(name));
  return kept.length ? `?${new URLSearchParams(kept)}` : "";
}

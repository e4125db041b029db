import { tabNotes } from "./storage.ts";

/** The milliseconds after the start of a run in which a crash is blamed on it. */
const RISKY_TIME = 5000;

/** Keeps code that has crashed the tab, as by using up the memory, from running again as soon as the page reloads. */
export class CrashGuard {
  readonly #key: string;
  #timer?: ReturnType<typeof setTimeout>;

  /** `lab` is the name of the lab's drafts. */
  constructor(lab: string) {
    this.#key = `critter-lab-running:${lab}${location.search}`;
  }

  /** Whether this tab last vanished soon after a run began. */
  get hasCrashed(): boolean {
    return !!tabNotes.get(this.#key);
  }

  /** Notes that a run begins. The note goes after a moment, or when the page is left in the usual way. */
  arm(): void {
    clearTimeout(this.#timer);
    tabNotes.set(this.#key, "1");
    this.#timer = setTimeout(this.disarm, RISKY_TIME);
    addEventListener("pagehide", this.disarm);
  }

  readonly disarm = (): void => {
    clearTimeout(this.#timer);
    tabNotes.set(this.#key);
    removeEventListener("pagehide", this.disarm);
  };
}

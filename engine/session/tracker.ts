import type { WorldEvent } from "../mod.ts";
import type { Fate, Fight, Subject } from "./frame.ts";
import type { Sighting } from "./sighting.ts";

/** The most cells in a trail. */
export const MAX_TRAIL = 40;
/** The most sightings, fights and fates that are remembered, of each. */
const MEMORY = 1000;

/** Entries by step. When it is full, it forgets the one that it was given first. */
class Diary<Entry> {
  readonly #entries = new Map<number, Entry>();

  at(step: number): Entry | undefined {
    return this.#entries.get(step);
  }

  write(step: number, entry: Entry): void {
    this.#entries.set(step, entry);
    if (this.#entries.size > MEMORY) this.#entries.delete(this.#entries.keys().next().value!);
  }

  /** The entries up to a step, in order. */
  upTo(step: number): Entry[] {
    const steps = [...this.#entries.keys()].filter((each) => each <= step);
    return steps.sort((a, b) => a - b).map((each) => this.#entries.get(each)!);
  }

  eraseAfter(step: number): void {
    for (const each of this.#entries.keys()) if (each > step) this.#entries.delete(each);
  }
}

/** All that has been seen of one agent, in whatever order the steps were visited. */
export class Tracker {
  readonly id: number;
  readonly #sightings = new Diary<Sighting>();
  readonly #fights = new Diary<Fight>();
  readonly #fates = new Diary<Fate>();

  constructor(id: number) {
    this.id = id;
  }

  sightingAt(step: number): Sighting | undefined {
    return this.#sightings.at(step);
  }

  see(step: number, sighting?: Sighting): void {
    if (sighting && !this.#sightings.at(step)?.isWhole) this.#sightings.write(step, sighting);
  }

  hear(step: number, { kind, id, species, otherId, by, cause, detail }: WorldEvent): void {
    if (kind === "fight" && id === this.id) this.#fights.write(step, { step, hasWon: true, rival: by!, detail });
    if (kind === "fight" && otherId === this.id) {
      this.#fights.write(step, { step, hasWon: false, rival: species, detail });
    }
    const isFate = kind === "death" || kind === "conversion";
    if (isFate && id === this.id) this.#fates.write(step, { step, cause: cause ?? "", by });
  }

  /** The run has changed at this step, so that what was seen later is not so. */
  forgetAfter(step: number): void {
    for (const diary of [this.#sightings, this.#fights, this.#fates]) diary.eraseAfter(step);
  }

  /** The agent at a step that it has been looked for in; nothing if it had not been seen by then. */
  subjectAt(step: number): Subject | undefined {
    const sightings = this.#sightings.upTo(step);
    const latest = sightings.at(-1);
    if (!latest) return undefined;
    const { species, facts, fields, horizon } = latest;
    const cells = sightings.map(({ cell }) => cell);
    return {
      id: this.id,
      species,
      alive: latest === this.#sightings.at(step),
      facts,
      fields,
      trail: cells.filter((cell, i) => cell !== cells[i - 1]).slice(-MAX_TRAIL),
      horizon,
      fate: this.#fates.upTo(step).at(-1),
      fight: this.#fights.upTo(step).at(-1),
    };
  }
}

import type { Place } from "../executor/mod.ts";

/** A loop in someone's code. */
export interface Loop {
  party: Pick<Place, "program" | "seat">;
  line: number;
}

/** In milliseconds. */
const DURATION = 50;

/** Watches a call that has gone on too long for a moment more, to find the loop that does not end. */
export class LoopSurvey {
  readonly #end = performance.now() + DURATION;
  readonly #seen: { loop: Loop; rounds: number }[] = [];

  get isOver(): boolean {
    return performance.now() > this.#end;
  }

  /** Of the loops that still go round, the outermost does so least often. */
  get outermost(): Loop | undefined {
    return this.#seen.toSorted((a, b) => a.rounds - b.rounds || a.loop.line - b.loop.line)[0]?.loop;
  }

  /** Counts one round, and returns whether the survey is over. */
  count(loop: Loop): boolean {
    const seen = this.#seen.find(({ loop: { party, line } }) => party === loop.party && line === loop.line);
    if (seen) seen.rounds++;
    else this.#seen.push({ loop, rounds: 1 });
    return this.isOver;
  }
}

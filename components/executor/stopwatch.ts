// The worker's half of guard.ts.
import type { Culprit } from "../../engine/languages/program.ts";
import { interrupted } from "../../engine/classroom/sandbox/mod.ts";
import { turn } from "../../engine/core/turn.ts";

/** The milliseconds that one call may take, and those spent after that on finding the loop. */
const LIMIT = 700, SURVEY = 50;
/** Reading the clock costs as much as dozens of rounds of a loop. */
const ROUNDS_PER_LOOK = 64;
/** The milliseconds between two looks that count as slow. */
const SLOW = 2;

/** Where code was stopped. `line` is a line of the program's `code`. */
export interface Stop {
  culprit?: Culprit;
  line: number;
}

/** Stops a call into users' code that goes on for too long. */
export class Stopwatch {
  /** Set once it has stopped a call, which the code may have caught. */
  stop?: Stop;
  #fuel = 0;
  #stride = 0;
  #lastLook = 0;
  #since = 0;
  /** Whose call is being timed: a hash of the step and the agent, and their run. */
  #caller = -1;
  #run: unknown;
  #rounds = new Map<number, number>();

  /** Begins a new request. */
  reset(): void {
    this.stop = undefined;
    this.#fuel = this.#stride = 0;
    this.#restart(performance.now());
  }

  readonly guard = (line: number): void => {
    if (--this.#fuel < 0) this.#look(line);
  };

  #look(line: number): void {
    if (!this.stop) {
      const now = performance.now(), caller = turn.keyA ^ turn.id;
      if (caller !== this.#caller || turn.run !== this.#run) this.#restart(now);
      this.#run = turn.run;
      this.#caller = caller;
      // Slow rounds may each be eating memory, so they are watched one by one.
      this.#stride = now - this.#lastLook > SLOW ? 0 : Math.min(2 * this.#stride + 1, ROUNDS_PER_LOOK);
      this.#lastLook = now;
      if (now - this.#since < LIMIT) return void (this.#fuel = this.#stride);
      this.#rounds.set(line, (this.#rounds.get(line) ?? 0) + 1);
      if (now - this.#since < LIMIT + SURVEY) return;
      // Of the loops that still go round, the outermost does so least often, and it is the one that does not end.
      const [[outermost]] = [...this.#rounds].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
      this.stop = { culprit: interrupted(), line: outermost };
    }
    throw new Error("it ran for too long and was stopped");
  }

  #restart(now: number): void {
    this.#since = now;
    if (this.#rounds.size) this.#rounds.clear();
  }
}

import type { Stopped } from "./failure.ts";
import type { Job } from "./protocol.ts";

/** How a caller follows long work, and stops it. */
export interface Watch {
  /** Stops the work, whose promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
  /** `noun` says what is counted, as in "12 of 40 matches". */
  onProgress?(done: number, total: number, noun: string): void;
}

/** Hears a job as it goes. */
export interface Listeners<News = never> {
  /** Takes each line that the code prints. A second try does not repeat them. */
  onPrint?(text: string, step: number): void;
  /** How many lines that may be. */
  maxLines?: number;
  /** What was printed no longer counts, as the code was loaded afresh. */
  onClear?(): void;
  /** A second try tells its news again. */
  onNews?(news: News): void;
}

/** A job with its input, and what to do when it is over. */
export interface Task<Input = unknown, Result = unknown, News = unknown> extends Listeners<News> {
  job: Job<Input, Result, News>;
  input: Input;
  /** Whether it is still worth doing, asked as its time comes. */
  isWanted?(): boolean;
  onDone(result: Result): void;
  /** Left out, or by throwing, a stop ends all the tasks that were given with this one. */
  onStopped?(stopped: Stopped): void;
}

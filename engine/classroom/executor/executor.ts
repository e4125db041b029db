import { Batch } from "./batch.ts";
import { Failure } from "./failure.ts";
import { Lane } from "./lane.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import type { Host, Job } from "./protocol.ts";
import type { Listeners, Task, Watch } from "./task.ts";

/** How to do many tasks. */
export interface RunAllOptions extends Pick<Watch, "signal"> {
  /** How many a sandbox is sent at a time. More than one pays for tasks that take a few milliseconds. */
  depth?: number;
}

/** Runs jobs on users' code, in sandboxes that start when they are needed: one for each of the host's cores. */
export class Executor {
  readonly #host: Host;
  readonly #limits: Limits;
  readonly #lanes: Lane[];
  /** In order of arrival. */
  readonly #batches = new Set<Batch>();
  #linger = Infinity;
  #idleTimer?: ReturnType<typeof setTimeout>;

  constructor(host: Host, limits: Limits = DEFAULT_LIMITS) {
    this.#host = host;
    this.#limits = limits;
    this.#lanes = Array.from({ length: host.cores }, () => new Lane(host, limits, () => this.#shareOut()));
  }

  /** What a job's result depends on, besides its input. */
  get identity(): string {
    return JSON.stringify(this.#limits) + this.#host.code;
  }

  /** For how many milliseconds it keeps its sandboxes when it has no work. At first, until it is closed. */
  set linger(milliseconds: number) {
    this.#linger = milliseconds;
    this.#watchIdleness();
  }

  /** Does one job, after those that are waiting. Rejects with a `Failure`, which is `Stopped` if code passed a limit. */
  async run<Input, Result, News>(
    job: Job<Input, Result, News>,
    input: Input,
    { signal, ...listeners }: Listeners<News> & Pick<Watch, "signal"> = {},
  ): Promise<Result> {
    let result!: Result;
    const onDone = (given: Result): void => {
      result = given;
    };
    await this.runAll([{ ...listeners, job, input, onDone }], { signal });
    return result;
  }

  /** Does all the tasks, in any order and several at a time. */
  async runAll<Input, Result, News>(
    tasks: Iterable<Task<Input, Result, News>>,
    { signal, depth = 1 }: RunAllOptions = {},
  ): Promise<void> {
    signal?.throwIfAborted();
    const batch = new Batch(tasks, depth);
    const abort = (): void => batch.fail(signal!.reason);
    signal?.addEventListener("abort", abort);
    this.#batches.add(batch);
    this.#watchIdleness();
    this.#shareOut();
    try {
      await batch.finished;
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#batches.delete(batch);
      for (const lane of this.#lanes) lane.dropFinished();
      this.#shareOut();
      this.#watchIdleness();
    }
  }

  /** Starts a sandbox now, so that the next job need not wait for one. */
  warmUp(): void {
    this.#lanes[0].warmUp();
  }

  /** Ends the sandboxes, and fails the jobs that are under way. A later job starts new ones. */
  close(): void {
    for (const batch of this.#batches) batch.fail(new Failure("the sandbox was closed"));
    for (const lane of this.#lanes) {
      lane.dropFinished();
      lane.disconnect();
    }
  }

  #watchIdleness(): void {
    clearTimeout(this.#idleTimer);
    if (!this.#batches.size && this.#linger < Infinity) this.#idleTimer = setTimeout(() => this.close(), this.#linger);
  }

  #shareOut(): void {
    for (const batch of this.#batches) {
      try {
        for (const lane of this.#lanes) lane.fillFrom(batch);
      } catch (error) {
        batch.fail(error);
      }
      if (batch.hasMore) return;
    }
  }
}

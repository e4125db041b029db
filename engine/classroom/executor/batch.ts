import type { Task } from "./task.ts";

/** Tasks that were given together. They are made as they are needed, and one failure ends them all. */
export class Batch {
  /** Whether `finished` has been settled. */
  isOver = false;
  readonly finished: Promise<void>;
  readonly #tasks: Iterator<Task>;
  #resolve!: () => void;
  #reject!: (reason: unknown) => void;
  #underWay = 0;
  /** Read one ahead, so that the batch is known to be over as soon as its last task is. */
  #next: IteratorResult<Task>;

  /** A sandbox is sent up to `depth` of them at a time, so that it need not wait between short ones. */
  constructor(tasks: Iterable<Task>, readonly depth: number) {
    this.#tasks = tasks[Symbol.iterator]();
    this.#next = this.#tasks.next();
    this.finished = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    this.#finishIfIdle();
  }

  /** Whether there are tasks left to take. */
  get hasMore(): boolean {
    return !this.isOver && !this.#next.done;
  }

  /** The next task that is wanted. Call `settle` once it is over. */
  take(): Task | undefined {
    while (this.hasMore) {
      const task: Task = this.#next.value;
      this.#next = this.#tasks.next();
      if (task.isWanted?.() === false) continue;
      this.#underWay++;
      return task;
    }
    this.#finishIfIdle();
  }

  settle(): void {
    this.#underWay--;
    this.#finishIfIdle();
  }

  fail(reason: unknown): void {
    this.isOver = true;
    this.#reject(reason);
  }

  #finishIfIdle(): void {
    if (this.#underWay || this.hasMore) return;
    this.isOver = true;
    this.#resolve();
  }
}

import type { Batch } from "./batch.ts";
import { Connection } from "./connection.ts";
import { Failure, Stopped, toFailure } from "./failure.ts";
import type { Limits } from "./limits.ts";
import type { Host, Overrun, Reply } from "./protocol.ts";
import type { Task } from "./task.ts";

/** A sandbox keeps every program that it is sent, so after this many it is replaced. */
const MAX_PROGRAMS = 2000;

/** A task that a lane has taken on. */
interface Assigned {
  task: Task;
  batch: Batch;
  /** The lines that it has printed in this try, and the most in any. */
  printed: number;
  heard: number;
}

/**
 * One core's work, and the search for the culprit. A first try runs at full speed in a sandbox that other jobs have
 * used, and can blame nobody. One that overruns is tried again in a new sandbox, where every call is traced.
 */
export class Lane {
  readonly #host: Host;
  readonly #limits: Limits;
  readonly #onRoom: () => void;
  #connection?: Connection;
  /** In order. The first is being done, and the first `#sent` have been sent. */
  #queue: Assigned[] = [];
  #sent = 0;
  #isSecondTry = false;

  /** `onRoom` is called when it has finished a task. */
  constructor(host: Host, limits: Limits, onRoom: () => void) {
    this.#host = host;
    this.#limits = limits;
    this.#onRoom = onRoom;
  }

  /** Takes tasks from a batch, if it is short of work. */
  fillFrom(batch: Batch): void {
    if (this.#queue.length > batch.depth / 4) return;
    while (this.#queue.length < batch.depth) {
      const task = batch.take();
      if (!task) break;
      this.#queue.push({ task, batch, printed: 0, heard: 0 });
    }
    this.#send();
  }

  /** Starts its sandbox before there is work for it. */
  warmUp(): void {
    this.#connection ??= this.#connect();
  }

  /** Gives up the tasks of batches that are over. */
  dropFinished(): void {
    if (!this.#queue.some(({ batch }) => batch.isOver)) return;
    if (this.#queue[0].batch.isOver) this.#isSecondTry = false;
    this.#queue = this.#queue.filter(({ batch }) => !batch.isOver);
    this.disconnect();
    this.#send();
  }

  disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.#sent = 0;
    for (const assigned of this.#queue) assigned.printed = 0;
  }

  #send(): void {
    const end = this.#isSecondTry ? 1 : this.#queue.length;
    if (end <= this.#sent) return;
    if (!this.#sent && this.#connection && this.#connection.programs.length > MAX_PROGRAMS) this.disconnect();
    this.warmUp();
    this.#connection!.send(this.#queue.slice(this.#sent, end).map(({ task }) => task));
    this.#sent = end;
  }

  #connect(): Connection {
    return new Connection(this.#host, { ...this.#limits, isTraced: this.#isSecondTry }, {
      hear: (reply) => this.#hear(reply),
      fail: (message) => this.#breakDown(message),
    });
  }

  #breakDown(message: string): void {
    this.disconnect();
    for (const { batch } of this.#queue) batch.fail(new Failure(message));
  }

  #hear(reply: Reply): void {
    const [current] = this.#queue;
    if (!current) return this.disconnect();
    try {
      this.#pass(reply, current);
    } catch (error) {
      current.batch.fail(error);
    }
    if (this.#queue[0] === current) return;
    current.batch.settle();
    this.#send();
    this.#onRoom();
  }

  #pass(reply: Reply, current: Assigned): void {
    const { task } = current;
    switch (reply.kind) {
      case "printed":
        if (++current.printed <= current.heard) return;
        current.heard = current.printed;
        return task.onPrint?.(reply.text, reply.step);
      case "cleared":
        current.printed = 0;
        current.heard = 0;
        return task.onClear?.();
      case "news":
        return task.onNews?.(reply.news);
      case "done":
        this.#finishFirst();
        return task.onDone(reply.result);
      case "refused":
        this.#finishFirst();
        throw toFailure(reply.refusal);
      case "overrun":
        return this.#isSecondTry || reply.overrun.isCertain ? this.#blame(task, reply.overrun) : this.#tryAgain();
    }
  }

  #finishFirst(): void {
    this.#queue.shift();
    this.#sent--;
    if (this.#isSecondTry) this.disconnect();
    this.#isSecondTry = false;
  }

  #tryAgain(): void {
    this.disconnect();
    this.#isSecondTry = true;
    this.#send();
  }

  #blame(task: Task, overrun: Overrun): void {
    const stopped = new Stopped(overrun, this.#connection!.programs[overrun.program ?? -1]);
    this.#finishFirst();
    this.disconnect();
    if (!task.onStopped || overrun.over === "shared memory") throw stopped;
    task.onStopped(stopped);
    // Each further match of an entry that loops would take the whole time limit, twice.
    const unwanted = this.#queue.filter((waiting) => waiting.task.isWanted?.() === false);
    this.#queue = this.#queue.filter((waiting) => !unwanted.includes(waiting));
    for (const { batch } of unwanted) batch.settle();
  }
}

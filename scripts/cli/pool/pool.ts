import { readFileSync } from "node:fs";
import type { Program } from "../../../engine/languages/program.ts";
import { Failure, UsageError } from "../errors.ts";
import type { Job, Jobs, Kind, Limits, Reply } from "../sandbox/protocol.ts";
import { Inquest, type Stop } from "./inquest.ts";
import { Subprocess } from "./subprocess.ts";

/** A job for the sandbox, and what to do with its result. */
export interface Task<Of extends Kind = Kind> {
  job: Job<Of>;
  programs?: Program[];
  done(result: Jobs[Of]["gives"]): void;
  /** It overran a limit, and again when it was tried alone. */
  stopped(stop: Stop): void;
  /** Whether it is still worth doing, asked as its time comes. */
  wanted?(): boolean;
  print?(line: string): void;
  reached?(steps: number): void;
}

/** Long-lived sandboxes, one for each core. They start when they are first needed. */
export class Pool {
  #script: string;
  #limits: Limits;
  #lanes: (Subprocess | undefined)[];
  #isClosed = false;

  constructor(script: string, size: number, limits: Limits) {
    this.#script = script;
    this.#limits = limits;
    this.#lanes = Array(size).fill(undefined);
  }

  /** What a job's result depends on, besides the job and its programs. */
  get identity(): string {
    return JSON.stringify(this.#limits) + readFileSync(this.#script, "utf8");
  }

  /** Does all the tasks. Each sandbox is sent up to `batch` at a time, so that it need not wait between short ones. */
  async perform<Of extends Kind>(tasks: Iterable<Task<Of>>, batch = 1): Promise<void> {
    const queue = tasks[Symbol.iterator]() as Iterator<Task>;
    await Promise.all(this.#lanes.map((_, lane) => this.#work(lane, queue, batch)));
  }

  /** Raises the memory limit. It is fixed when a sandbox starts, so this ends those that are running. */
  addMemory(megabytes: number): void {
    this.#endAll();
    this.#limits = { ...this.#limits, megabytes: this.#limits.megabytes + megabytes };
  }

  close(): void {
    this.#isClosed = true;
    this.#endAll();
  }

  #endAll(): void {
    for (const subprocess of this.#lanes) subprocess?.close();
    this.#lanes.fill(undefined);
  }

  async #work(lane: number, queue: Iterator<Task>, batch: number): Promise<void> {
    let waiting: Task[] = [], sent = 0;
    while (!this.#isClosed) {
      if (waiting.length <= batch / 4) waiting.push(...take(queue, batch - waiting.length));
      if (!waiting.length) return;
      const subprocess = this.#lanes[lane] ??= this.#spawn(false);
      subprocess.send(waiting.slice(sent));
      const task = waiting.shift()!, heard = { lines: 0 };
      sent = waiting.length;
      if (await follow(subprocess, task, heard)) continue;
      await subprocess.overrun();
      await this.#retry(lane, task, heard.lines);
      waiting = waiting.filter(isWanted);
      sent = 0;
    }
  }

  /** Only a second try can blame anyone: in a new process, with no leftovers of other jobs, and traced. */
  async #retry(lane: number, task: Task, linesHeard: number): Promise<void> {
    const subprocess = this.#lanes[lane] = this.#spawn(true), inquest = new Inquest();
    subprocess.send([task]);
    if (!await follow(subprocess, task, { lines: -linesHeard }, inquest)) {
      task.stopped(inquest.conclude(await subprocess.overrun()));
    }
    subprocess.close();
    this.#lanes[lane] = undefined;
  }

  #spawn(traced: boolean): Subprocess {
    if (this.#isClosed) throw new Failure("the sandboxes are closed");
    return new Subprocess(this.#script, { ...this.#limits, traced });
  }
}

function isWanted(task: Task): boolean {
  return task.wanted?.() ?? true;
}

function take(queue: Iterator<Task>, count: number): Task[] {
  const tasks: Task[] = [];
  for (let next; tasks.length < count && !(next = queue.next()).done;) {
    if (isWanted(next.value)) tasks.push(next.value);
  }
  return tasks;
}

/** Passes on a task's replies, and tells whether it finished. Lines are held back while `heard.lines` is negative. */
async function follow(subprocess: Subprocess, task: Task, heard: { lines: number }, inquest?: Inquest) {
  for (let reply: Reply | undefined; (reply = await subprocess.receive());) {
    if ("done" in reply) {
      task.done(reply.done as never);
      return true;
    }
    if ("failed" in reply) throw new (reply.isUsage ? UsageError : Failure)(reply.failed);
    if ("line" in reply) {
      if (heard.lines++ >= 0) task.print?.(reply.line);
    } else if ("steps" in reply) task.reached?.(reply.steps);
    else inquest?.hear(reply);
  }
  return false;
}

import { explainStop } from "../../engine/classroom/explain/mod.ts";
import type { Culprit } from "../../engine/languages/program.ts";
import type { Start } from "../../engine/text/mod.ts";
import { checkFrame } from "../../engine/session/check.ts";
import type { Command, Frame } from "../../engine/session/protocol.ts";
import type { Cast, Failure } from "./protocol.ts";
import { type Output, Sandbox, Silence } from "./sandbox.ts";

/** The longest silence in an ordinary world, in milliseconds. */
const STEP_LIMIT = 1200;
/** A huge world gets a millisecond more for each so many cells and agents. */
const SIZE_PER_MS = 300;
/** The milliseconds for which one command goes on stepping. */
const MAX_PATIENCE = 50;
/** The milliseconds for which an unseen lab keeps its sandbox, as the commands of a seek come one by one. */
const LINGER = 50;

let unseenQueue: Promise<unknown> = Promise.resolve();

/**
 * Runs a lab's code in a sandbox. It remembers the run, so the sandbox can be ended or given away at any time: the
 * next command replays the run in another.
 */
export class Runner {
  readonly #output: Output;
  #sandbox?: Sandbox;
  /** Whether that sandbox holds this run. */
  #isLoaded = false;
  #queue: Promise<unknown> = Promise.resolve();
  #wanted = false;
  #cast!: Cast;
  /** The run so far: how to repeat it, where it stands, and its cells and agents. */
  #start?: Start;
  #step = 0;
  #size = 0;

  constructor(output: Output) {
    this.#output = output;
  }

  /** Answers a viewer's command. One that opens a run takes up `cast`. */
  ask(command: Command, cast?: Cast): Promise<Frame> {
    return this.#enqueue(async () => {
      if (command.open) {
        const { width = 1, height = 1, populations = {} } = command.open.options;
        this.#start = undefined;
        this.#size = Object.values(populations).reduce((sum, count) => sum + count, width * height) || 0;
        // The seed is chosen here, so that a run that hangs as it opens can be repeated.
        const options = { ...command.open.options, seed: command.open.options.seed ?? Math.random() * 1e6 | 0 };
        command = { ...command, open: { ...command.open, options } };
        this.#cast = cast!;
      } else if (!this.#start) throw new Error("no run is open");
      try {
        return await this.#advance(command, false);
      } catch (error) {
        if (!(error instanceof Silence)) throw error;
        return await this.#trace(command);
      }
    });
  }

  /** Whether to keep a sandbox ready. Labs that nobody sees take turns with one, and leave none running. */
  set wanted(wanted: boolean) {
    if (this.#wanted !== (this.#wanted = wanted)) this.#enqueue(() => {});
  }

  #enqueue<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    // A lab that has a sandbox waits for no other.
    const takesTurn = !this.#wanted && !this.#sandbox;
    const result = (takesTurn ? Promise.all([this.#queue, unseenQueue]) : this.#queue).then(work);
    const done = this.#queue = result.catch(() => {});
    const rested = done.then(async () => {
      // The next run must not wait for a worker to start.
      if (this.#wanted) return void this.#live();
      await new Promise((resolve) => setTimeout(resolve, LINGER));
      if (!this.#wanted && this.#queue === done) this.#rest();
    });
    if (takesTurn) unseenQueue = rested;
    return result;
  }

  #live(): Sandbox {
    if (this.#sandbox && !this.#sandbox.dead) return this.#sandbox;
    this.#isLoaded = false;
    return this.#sandbox = Sandbox.take();
  }

  #rest(): void {
    this.#sandbox?.release();
    this.#sandbox = undefined;
  }

  /** Repeats a command that got no answer, with each call reported. If it gets one now, the machine was at fault. */
  async #trace(command: Command): Promise<Frame> {
    try {
      return await this.#advance(command, true);
    } catch (error) {
      throw error instanceof Silence ? stopped(this.#cast, error.culprit) : error;
    } finally {
      this.#sandbox?.destroy();
    }
  }

  async #advance(command: Command, trace: boolean): Promise<Frame> {
    const { open, reseed, change, patience = 0 } = command, sandbox = this.#live(), isNew = !this.#isLoaded;
    const send = async (command: Command, trace?: boolean): Promise<Frame> => {
      const limit = STEP_LIMIT + this.#size / SIZE_PER_MS;
      return checkFrame(await sandbox.request({ kind: "command", command, trace }, limit));
    };
    sandbox.output = this.#output;
    if (isNew || open) await sandbox.prepare(this.#cast, trace);
    if (isNew && !open) {
      let { step } = await send({ open: this.#start });
      while (step < this.#step) ({ step } = await send({ goal: this.#step, patience: MAX_PATIENCE }));
    }
    this.#isLoaded = true;
    const wantsRecord = command.wantsRecord || !!change || reseed !== undefined;
    const frame = await send({ ...command, patience: Math.min(patience, MAX_PATIENCE), wantsRecord }, trace);
    if (change || reseed !== undefined) {
      const { rules, options, inputs } = frame.record!;
      this.#start = { rules, options, inputs };
    } else this.#start = open ?? this.#start;
    this.#step = frame.step;
    this.#size = frame.standings.reduce((sum, { alive }) => sum + alive, frame.width * frame.height);
    return frame;
  }
}

/** The error for a silence. */
export function stopped({ entrants }: Cast, culprit?: Culprit): Error & Failure {
  const { program, species } = entrants.find(({ name }) => name === culprit?.species) ?? entrants[0];
  const problem = explainStop(program, culprit?.species && species ? { ...culprit, species } : culprit);
  // From outside, a worker that has run out of memory is just as silent.
  problem.message += " It may also have used up the memory, with a list that keeps growing.";
  return Object.assign(new Error(problem.message), { problem });
}

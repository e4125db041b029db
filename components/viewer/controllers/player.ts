import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { RunRecord } from "../../../engine/mod.ts";
import {
  type Call,
  type Command,
  type Contest,
  type Frame,
  History,
  type Source,
} from "../../../engine/session/mod.ts";
import { MAX_STEPS, type Start, type TextError, toSeed, whole } from "../../../engine/text/mod.ts";
import type { WorldEventMap } from "../events.ts";

/** The milliseconds of stepping in one task of a seek, which draws nothing. With one more step, it stays under 50. */
const SLICE = 16;
/** A script's `step` and `add` are synchronous for this long, so that it can read the result on its next line. */
export const SCRIPT_PATIENCE = 500;

/** Nothing, where the source answers at once. */
type Done = void | Promise<void>;
type Emit = (type: keyof WorldEventMap, error?: Error) => void;

/** Sends commands to a source, and keeps what comes back. It works at once if the source does. */
export class Player implements ReactiveController {
  readonly history: History = new History();
  frame?: Frame;
  /** The latest frame that has a scene; during a seek, that from before it. */
  pictured?: Frame;
  /** The seed of the last run that opened. It outlasts a run that fails to. */
  seed?: number | string;
  problem?: Error;
  /** What the picture needs. */
  needs: Pick<Command, "details" | "heat"> = {};
  /** The step that a seek is on its way to. */
  goal?: number;
  readonly #host: ReactiveControllerHost;
  readonly #source: Source;
  readonly #emit: Emit;
  /** The answer that an asynchronous source still owes, and the world's way to a past step that is to be changed. */
  #answer?: Promise<void>;
  #catchingUp?: Promise<void>;
  #isFinishing = false;
  /** Count the commands that interrupt a seek, and those that end a run. */
  #orders = 0;
  #runs = 0;
  #announcedEnd?: number;
  /** While the host is out of the document, work in the background waits for its return. */
  #absence?: PromiseWithResolvers<void>;

  constructor(host: ReactiveControllerHost, source: Source, emit: Emit) {
    this.#host = host;
    this.#source = source;
    this.#emit = emit;
    host.addController(this);
  }

  hostConnected(): void {
    this.#absence?.resolve();
    this.#absence = undefined;
  }

  hostDisconnected(): void {
    this.#absence = Promise.withResolvers();
  }

  /** What has to finish before the next command. It never rejects. */
  get pending(): Promise<void> | undefined {
    return this.#catchingUp ?? this.#answer;
  }

  get isCatchingUp(): boolean {
    return this.#catchingUp !== undefined;
  }

  /** Resolves when no answer is owed and no seek is under way, or the host has left the document. */
  async settled(): Promise<void> {
    while (!this.#absence && (this.pending || this.goal !== undefined)) await (this.#answer ?? nextTask());
  }

  /** Begins a run, and goes to a step of it. */
  open(start: Start, step: number | undefined = start.steps, contest?: Contest): void {
    const deadline = performance.now() + 1.5 * SLICE;
    this.#endRun();
    this.send({ open: start, contest });
    // If building took all the time, the first step waits for a task of its own.
    if (step && (this.frame || this.pending)) this.seek(step, deadline - performance.now());
  }

  /** Forgets the run. */
  close(): void {
    this.#endRun();
    this.frame = undefined;
    this.pictured = undefined;
    this.seed = undefined;
    this.problem = undefined;
    this.#host.requestUpdate();
  }

  /** Begins the run again: with this seed, or else with the next. A match or a recording only goes back to its start. */
  reseed(seed?: number | string): Done {
    if (!this.frame) return;
    if (this.frame.last !== undefined) return this.seek(0);
    this.#endRun();
    return this.send({ reseed: seed ?? nextSeed(this.frame.seed) });
  }

  /** Changes the world at the step that is shown. In the past, the world first runs there. */
  change(changes: Call[], patience = SLICE): Done {
    this.interrupt();
    return this.#sendToWorld({ changes }, patience);
  }

  /** The run up to the step that is shown. It rejects if a seek or a change comes while the world is running there. */
  async record(): Promise<RunRecord> {
    let record: RunRecord | undefined;
    await this.#sendToWorld({ wantsRecord: true }, SLICE, (frame) => record = frame.record);
    if (!record) throw new Error("the run has changed; try again");
    return record;
  }

  step(count: number): Promise<void> {
    whole("steps", count, 0, MAX_STEPS);
    if (this.pending) return this.pending.then(() => this.step(count));
    return this.seek((this.frame?.step ?? 0) + count, SCRIPT_PATIENCE);
  }

  /** Resolves when the step is reached, or another command has taken over. */
  seek(goal: number, patience = SLICE): Promise<void> {
    this.goal = whole("step", goal, 0, MAX_STEPS);
    return this.#pursue(goal, patience, ++this.#orders);
  }

  /** Stops a seek where it is. */
  interrupt(): void {
    this.#orders++;
    this.goal = undefined;
  }

  /** Shows an error, and stops. */
  report(error: Error): void {
    this.interrupt();
    this.problem = error;
    this.#emit("world-error", error);
    this.#host.requestUpdate();
  }

  /** Throws, or rejects, only if the command's own arguments are wrong. `hear` gets the frame that answers it. */
  send(command: Command, hear?: (frame: Frame) => void): Done {
    const run = this.#runs;
    const isForClosedRun = (): boolean => run !== this.#runs && !this.frame;
    const take = (frame: Frame): void => {
      if (isForClosedRun()) return;
      hear?.(frame);
      this.#take(frame, command);
    };
    const fail = (error: Error): void => {
      if (!isForClosedRun()) this.#fail(error, command);
    };
    let reply;
    try {
      reply = this.#source({ ...this.needs, ...command });
    } catch (error) {
      return fail(error as Error);
    }
    if (!(reply instanceof Promise)) return take(reply);
    const done = reply.then(take, fail);
    const answer = whenSettled(done, () => {
      if (this.#answer === answer) this.#answer = undefined;
    });
    this.#answer = answer;
    return done;
  }

  #endRun(): void {
    this.#runs++;
    this.interrupt();
  }

  /** Sends a command that needs the world itself at the step that is shown. */
  #sendToWorld(command: Command, patience: number, hear?: (frame: Frame) => void): Done {
    if (this.pending) return this.pending.then(() => this.#sendToWorld(command, patience, hear));
    if (!this.frame) return;
    const { problem } = this;
    if (this.frame.isPast) this.send({ catchUp: true, patience });
    if (!this.frame.isPast) return this.send(command, hear);
    const done = this.#catchUp(problem, command.changes !== undefined).then((hasArrived) =>
      hasArrived ? this.send(command, hear) : undefined
    );
    this.#catchingUp = whenSettled(done, () => {
      this.#catchingUp = undefined;
      this.#host.requestUpdate();
    });
    return done;
  }

  /** Gives up if the run ends or the world meets a new problem. Only a change makes a seek wait for it. */
  async #catchUp(knownProblem: Error | undefined, isForChange: boolean): Promise<boolean> {
    const run = this.#runs;
    const order = this.#orders;
    while (true) {
      await this.#answer;
      await this.#yield();
      if (run !== this.#runs || this.problem !== knownProblem) return false;
      if (order !== this.#orders && !isForChange) return false;
      if (!this.frame!.isPast) return true;
      this.send({ catchUp: true, patience: SLICE });
    }
  }

  async #pursue(goal: number, firstPatience: number, order: number): Promise<void> {
    for (let patience = firstPatience; true; patience = SLICE) {
      while (this.pending) await this.pending;
      if (order !== this.#orders) return;
      if (!this.frame) return this.interrupt();
      await this.send({ goal, patience });
      if (this.goal !== goal) return;
      await this.#yield();
    }
  }

  /** Asks for what a frame still lacks, once nothing else is being asked. */
  async #finishFrame(): Promise<void> {
    this.#isFinishing = true;
    await this.#yield();
    this.#isFinishing = false;
    if (this.frame?.isUnfinished && !this.pending && this.goal === undefined) this.send({ patience: SLICE });
  }

  async #yield(): Promise<void> {
    await nextTask();
    await this.#absence?.promise;
  }

  #take(frame: Frame, { open, reseed, goal, changes, live }: Command): void {
    const isNewRun = open !== undefined || reseed !== undefined;
    const hasOutrunWorld = live && frame.isPast && frame.step === this.frame?.step && goal! > frame.step;
    this.frame = frame;
    this.seed = frame.seed;
    if (frame.scene || isNewRun) this.pictured = frame.scene && frame;
    this.history.gather(frame);
    if (goal === this.goal && Math.min(goal!, frame.last ?? Infinity) === frame.step) this.goal = undefined;
    if (isNewRun || changes || goal !== undefined) this.problem = undefined;
    if (frame.isUnfinished && !this.#isFinishing && !this.problem) this.#finishFrame();
    this.#host.requestUpdate();
    if (isNewRun) this.#emit("world-reset");
    if (frame.scene) this.#announceEnd(frame);
    // Playback has used up the kept frames. The world gets there sooner in a seek than at the pace of the clock.
    if (hasOutrunWorld && this.goal === undefined) this.seek(frame.step + 1);
  }

  /** A seek within the steps after the end ends nothing anew. */
  #announceEnd({ step, last, endedAt }: Frame): void {
    const end = step === last ? last : endedAt;
    const isNews = Boolean(end) && end !== this.#announcedEnd;
    this.#announcedEnd = end;
    if (isNews) this.#emit("world-end");
  }

  #fail(error: Error, { open, changes, goal, catchUp, wantsRecord }: Command): void {
    const { option } = error as TextError;
    // Another seed can also fail by putting a building where an agent was placed.
    const isWrongArgument = changes || wantsRecord ? option : !open && option === "seed";
    if (isWrongArgument) throw error;
    if (open) {
      this.frame = undefined;
      this.pictured = undefined;
    } else if (changes || goal !== undefined) this.send({});
    else if (this.problem && !catchUp) return;
    this.report(error);
  }
}

/** `run9` is followed by `run10`. */
function nextSeed(seed: number | string): number | string {
  return toSeed(`${seed}`.replace(/\d{0,15}$/, (digits) => `${Number(digits) + 1}`)) as number | string;
}

export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

function whenSettled(promise: Promise<void>, action: () => void): Promise<void> {
  return promise.then(action, action);
}

import type { ReactiveController, ReactiveControllerHost } from "lit";
import { whole } from "../../../engine/core/errors.ts";
import { MAX_STEPS } from "../../../engine/core/world.ts";
import type { RunRecord } from "../../../engine/mod.ts";
import { type Start, type TextError, toSeed } from "../../../engine/text/mod.ts";
import { History } from "../../../engine/session/history.ts";
import type { Call, Command, Frame, Scene, Source } from "../../../engine/session/protocol.ts";
import type { WorldEventMap } from "../events.ts";

/** The milliseconds of stepping in one task of a seek, which draws nothing. With one more step, it stays under 50. */
const SLICE = 20;
/** `step(n)` is synchronous for this long, so that a script can read the result on its next line. */
const STEP_PATIENCE = 500;

/** Sends commands to a source, and keeps what comes back. It works at once if the source does. */
export class Player implements ReactiveController {
  readonly history = new History();
  frame?: Frame;
  /** The latest scene; during a seek, that from before it. */
  scene?: Scene;
  /** The last record that was asked for. */
  record?: RunRecord;
  problem?: Error;
  /** What the picture needs. */
  detail?: Command["detail"];
  /** The step that a seek is on its way to. */
  goal?: number;
  /** The answer that an asynchronous source still owes. */
  pending?: Promise<void>;
  readonly #host: ReactiveControllerHost;
  readonly #source: Source;
  readonly #emit: (type: keyof WorldEventMap, error?: Error) => void;
  /** Counts the commands that interrupt a seek. */
  #orders = 0;
  #endedAt?: number;
  /** While the host is out of the document, a seek waits for this. */
  #absence?: Promise<void>;
  #return?: () => void;

  constructor(host: ReactiveControllerHost, source: Source, emit: (type: keyof WorldEventMap, error?: Error) => void) {
    (this.#host = host).addController(this);
    this.#source = source;
    this.#emit = emit;
  }

  hostConnected(): void {
    this.#absence = this.#return?.() as undefined;
  }

  hostDisconnected(): void {
    this.#absence = new Promise((resolve) => this.#return = resolve);
  }

  /** Begins a run, and goes to a step of it. */
  open(start: Start, step = start.steps): void {
    const deadline = performance.now() + 1.5 * SLICE;
    this.#order({ open: start });
    // If building took all the time, the first step waits for a task of its own.
    if (step && (this.frame || this.pending)) this.seek(step, deadline - performance.now());
  }

  /** Begins the run again: with this seed, or else with the next. */
  reseed(seed?: number | string): void | Promise<void> {
    if (!this.frame) return;
    const next = `${this.frame.seed}`.replace(/\d{0,15}$/, (digits) => `${+digits + 1}`);
    return this.#order({ reseed: seed ?? toSeed(next) as string });
  }

  change(...call: Call): void | Promise<void> {
    if (this.frame || this.pending) return this.#order({ change: call });
  }

  step(count: number): Promise<void> {
    whole("steps", count, 0, MAX_STEPS);
    return this.pending?.then(() => this.step(count)) ?? this.seek((this.frame?.step ?? 0) + count, STEP_PATIENCE);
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

  /** Throws, or rejects, only if the command's own arguments are wrong. */
  send(command: Command): void | Promise<void> {
    const take = (frame: Frame): void => this.#take(frame, command);
    const fail = (error: Error): void => this.#fail(error, command);
    let reply;
    try {
      reply = this.#source({ ...command, detail: this.detail });
    } catch (error) {
      return fail(error as Error);
    }
    if (!(reply instanceof Promise)) return take(reply);
    const done = reply.then(take, fail);
    const settle = (): void => void (this.pending === settled && (this.pending = undefined));
    const settled: Promise<void> = this.pending = done.then(settle, settle);
    return done;
  }

  #order(command: Command): void | Promise<void> {
    this.interrupt();
    return this.send(command);
  }

  async #pursue(goal: number, patience: number, order: number): Promise<void> {
    for (;; patience = SLICE) {
      while (this.pending) await this.pending;
      if (order !== this.#orders) return;
      if (!this.frame) return this.interrupt();
      await this.send({ goal, patience });
      if (this.goal !== goal) return;
      await new Promise((resolve) => setTimeout(resolve));
      await this.#absence;
    }
  }

  #take(frame: Frame, { open, reseed, goal }: Command): void {
    const isNew = open || reseed !== undefined, { endedAt } = frame;
    this.frame = frame;
    this.scene = frame.scene ?? this.scene;
    this.record = frame.record ?? this.record;
    this.history.gather(frame);
    if (goal === frame.step && goal === this.goal) this.goal = undefined;
    if (isNew || goal !== undefined) this.problem = undefined;
    this.#host.requestUpdate();
    // A seek back passes through the run again, and that ends nothing anew.
    const hasEnded = frame.scene && endedAt && endedAt !== this.#endedAt;
    if (frame.scene) this.#endedAt = endedAt;
    if (isNew) this.#emit("world-reset");
    if (hasEnded) this.#emit("world-end");
  }

  #fail(error: Error, { open, change, goal }: Command): void {
    const { option } = error as TextError;
    // Another seed can also fail by putting a building where an agent was placed.
    if (change ? option : !open && option === "seed") throw error;
    if (open) this.frame = this.scene = undefined;
    else if (change || goal !== undefined) this.send({});
    else if (this.problem) return;
    this.report(error);
  }
}

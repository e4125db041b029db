import type { Culprit } from "../../engine/languages/program.ts";
import { toCount, toCulprit, toFailure, toText } from "./data.ts";
import { type Isolate, isolate } from "./frame.ts";
import type { Cast, Message, Request } from "./protocol.ts";

/** The worker's bundle, put here by the build. */
declare const WORKER_CODE: string;

/** In milliseconds: the wait for a worker to start, for one traced call, and for a use of a spare sandbox. */
const START_LIMIT = 20_000, CALL_LIMIT = 400, SPARE_LIFE = 3000;
const BLOCKED = "The sandbox that runs your code could not start. If this page has a content security policy, it " +
  "must allow the lab's frame, its worker and 'unsafe-eval': see the lab's page in the manual.";

/** Hears what the code prints. */
export interface Output {
  clear(): void;
  print(text: string, step: number): void;
}

/** The worker gave no answer, and was ended. A traced one has told whose code it was in. */
export class Silence extends Error {
  constructor(readonly culprit?: Culprit) {
    super("the code was stopped");
  }
}

let spare: Sandbox | undefined;

/** A worker that runs users' code, one request at a time. */
export class Sandbox {
  output?: Output;
  /** Whether it has been ended. */
  dead = false;
  readonly #isolate: Isolate;
  readonly #started: Promise<boolean>;
  #pending?: { resolve(value: unknown): void; reject(error: Error): void };
  #timer?: ReturnType<typeof setTimeout>;
  #expiry?: ReturnType<typeof setTimeout>;
  #deadline = 0;
  #culprit?: Culprit;

  /** The spare sandbox, or a new one. Each load starts afresh, so a used one is as good, and it is warm. */
  static take(): Sandbox {
    const sandbox = spare ?? new Sandbox();
    if (spare) clearTimeout(spare.#expiry);
    spare = undefined;
    return sandbox;
  }

  private constructor() {
    this.#isolate = isolate(WORKER_CODE, () => this.destroy());
    this.#isolate.port.onmessage = ({ data }) => this.#hear(Object(data));
    this.#started = this.#await(START_LIMIT).then(() => true, () => false);
  }

  /**
   * Resolves with the worker's answer, which is still to be checked.
   * @throws {Silence} if there is none within `limit` milliseconds, or an error with the fields of a `Failure`.
   */
  async request(request: Request, limit: number): Promise<unknown> {
    if (!await this.#started) throw new Error(BLOCKED);
    if (this.dead) throw new Silence();
    this.#isolate.port.postMessage(request);
    return await this.#await(limit);
  }

  /** Hands over the code, and runs none of it. */
  async prepare(cast: Cast, traceable?: boolean): Promise<void> {
    await this.request({ kind: "prepare", cast, traceable }, START_LIMIT);
  }

  /** Leaves it for another lab, for a moment. No request may be under way. */
  release(): void {
    if (this.dead) return;
    spare?.destroy();
    spare = this;
    this.output = undefined;
    this.#expiry = setTimeout(() => this.destroy(), SPARE_LIFE);
  }

  destroy(): void {
    if (spare === this) spare = undefined;
    this.dead = true;
    clearTimeout(this.#expiry);
    clearTimeout(this.#timer);
    this.#isolate.destroy();
    this.#pending?.reject(new Silence(this.#culprit));
  }

  #await(limit: number): Promise<unknown> {
    this.#deadline = performance.now() + limit;
    this.#endIn(limit);
    return new Promise((resolve, reject) => this.#pending = { resolve, reject });
  }

  #endIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.destroy(), delay);
  }

  #hear(message: Message): void {
    const pending = this.#pending;
    if (!pending) return;
    if (message.kind === "loaded") this.output?.clear();
    else if (message.kind === "printed") this.output?.print(toText(message.text), toCount(message.step) ?? 0);
    else if (message.kind === "calling") {
      this.#culprit = toCulprit(message.culprit);
      const left = this.#deadline - performance.now();
      if (left > 0) this.#endIn(Math.min(CALL_LIMIT, left));
      else this.destroy();
    } else {
      clearTimeout(this.#timer);
      this.#pending = undefined;
      if (message.failure) pending.reject(Object.assign(new Error(), toFailure(message.failure)));
      else pending.resolve(message.value);
    }
  }
}

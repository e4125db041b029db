import type { Host, Place, Request, Sandbox, SandboxListener, Setup } from "../../engine/classroom/executor/mod.ts";
import { type Isolate, isolate } from "./frame.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";
import { SilenceTimer } from "./silence.ts";

/** Gives the text of a language's runtime, if it has one: a classic script that sets `runtime` to its module. */
export type RuntimeOf = (language: string) => Promise<string | undefined>;

/** The milliseconds for which a worker may be silent before it has said what it needs. */
const START_LIMIT = 20_000;
const BLOCKED = "The sandbox that runs your code could not start. If this page has a content security policy, it " +
  "must allow the lab's frame, its worker and 'unsafe-eval': see the lab's page in the manual.";

/** A browser's host: each sandbox is a worker that runs `code`, in a sandboxed frame. */
export function browserHost(code: string, cores: number, runtimeOf?: RuntimeOf): Host {
  return { code, cores, start: (setup, listener) => new WorkerSandbox(code, setup, listener, runtimeOf) };
}

class WorkerSandbox implements Sandbox {
  readonly #listener: SandboxListener;
  readonly #runtimeOf?: RuntimeOf;
  readonly #isolate: Isolate;
  readonly #timer = new SilenceTimer(START_LIMIT, () => this.#endSilence());
  /** The languages whose runtimes it has been sent. */
  readonly #languages = new Set<string>();
  #sending = Promise.resolve();
  #unanswered = 0;
  #place: Place = {};
  #isReady = false;
  #isClosed = false;

  constructor(code: string, setup: Setup, listener: SandboxListener, runtimeOf?: RuntimeOf) {
    this.#listener = listener;
    this.#runtimeOf = runtimeOf;
    this.#isolate = isolate(code, () => this.#fail(BLOCKED));
    this.#isolate.port.onmessage = ({ data }) => this.#hear(data);
    this.#post({ kind: "setup", setup });
  }

  send(requests: Request[]): void {
    this.#sending = this.#sending.then(() => this.#deliver(requests)).catch((error) => this.#fail(error.message));
  }

  close(): void {
    this.#isClosed = true;
    this.#timer.stop();
    this.#isolate.destroy();
  }

  async #deliver(requests: Request[]): Promise<void> {
    for (const { language } of requests.flatMap(({ programs }) => programs)) {
      if (this.#languages.has(language)) continue;
      this.#languages.add(language);
      const source = await this.#runtimeOf?.(language);
      if (source) this.#post({ kind: "runtime", language, source });
    }
    if (this.#isClosed) return;
    this.#post({ kind: "requests", requests });
    this.#unanswered += requests.length;
    this.#timer.start();
  }

  #post(message: ToWorker): void {
    this.#isolate.port.postMessage(message);
  }

  #hear(message: FromWorker): void {
    if (this.#isClosed) return;
    this.#timer.reset();
    switch (message.kind) {
      case "ready":
        this.#isReady = true;
        return;
      case "allow":
        this.#timer.limit = message.milliseconds;
        return;
      case "mark":
        this.#place = message.place;
        return;
      case "crashed":
        return this.#fail(`The sandbox ended unexpectedly: ${message.message}`);
      case "done":
      case "refused":
        this.#unanswered--;
        if (!this.#unanswered) this.#timer.stop();
    }
    this.#listener.hear(message);
  }

  /** From outside, a worker that has run out of memory is just as silent as one that loops. */
  #endSilence(): void {
    if (!this.#isReady) return this.#fail(BLOCKED);
    this.close();
    this.#listener.hear({ kind: "overrun", overrun: { ...this.#place, over: "time" } });
  }

  #fail(message: string): void {
    if (this.#isClosed) return;
    this.close();
    this.#listener.fail(message);
  }
}

import { Executor } from "../../engine/classroom/executor/mod.ts";
import { type Lineup, LiveSession, type Output } from "../../engine/classroom/jobs/mod.ts";
import type { Command, Frame } from "../../engine/session/mod.ts";
import { browserHost, type RuntimeOf } from "./host.ts";

/** The bundle of `worker.ts`, put here by the build. */
declare const WORKER_CODE: string;

/** The milliseconds for which an idle executor keeps its workers. */
const LINGER = 3000;

export interface LabExecutorOptions {
  cores?: number;
  runtimeOf?: RuntimeOf;
}

/** An executor for all jobs but compiling, which the lab does on the page. It ends its workers when it is idle. */
export function labExecutor({ cores = 1, runtimeOf }: LabExecutorOptions = {}): Executor {
  const executor = new Executor(browserHost(WORKER_CODE, cores, runtimeOf));
  executor.linger = LINGER;
  return executor;
}

let sharedExecutor: Executor | undefined;

/** A lab's live run. A lab that is seen keeps a sandbox ready. The others share one, and leave none running. */
export class LabSession {
  readonly #own: Executor;
  readonly #session: LiveSession;

  constructor(output: Output, runtimeOf?: RuntimeOf) {
    sharedExecutor ??= labExecutor({ runtimeOf });
    this.#own = labExecutor({ runtimeOf });
    this.#session = new LiveSession(sharedExecutor, output);
  }

  set isSeen(isSeen: boolean) {
    const executor = isSeen ? this.#own : sharedExecutor!;
    if (executor === this.#session.executor) return;
    this.#session.executor = executor;
    this.#own.linger = isSeen ? Infinity : 0;
    if (isSeen) this.#own.warmUp();
  }

  /** As `LiveSession.ask`. */
  ask(command: Command, lineup?: Lineup): Promise<Frame> {
    return this.#session.ask(command, lineup);
  }
}

import { checkFrame, type Command, type Frame } from "../../session/mod.ts";
import type { Start } from "../../text/mod.ts";
import type { Executor, Job } from "../executor/mod.ts";
import type { Lineup } from "./lineup.ts";

/** How to bring a run to where it stands. */
export interface Resumption extends Pick<Command, "contest"> {
  open: Start;
}

export interface SessionInput {
  /** Tells live sessions apart, and counts each one's commands. A sandbox that missed a command replays the run. */
  id: number;
  count: number;
  lineup: Lineup;
  /** A `Resumption` as JSON, which is quick to copy with every command, and the step to go to. */
  resumption: string;
  step: number;
  command: Command;
}

export const SESSION: Job<SessionInput, Frame> = { name: "session" };

/** Hears what the code prints. */
export interface Output {
  clear(): void;
  print(text: string, step: number): void;
}

let sessions = 0;

/**
 * Answers a viewer's commands from a sandbox. It remembers the run, so the sandbox can be ended at any time: the next
 * command replays the run in another.
 */
export class LiveSession {
  /** It may be replaced at any time. */
  executor: Executor;
  readonly #output: Output;
  readonly #id = ++sessions;
  #count = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #lineup?: Lineup;
  #contest: Command["contest"];
  #resumption = "";
  #step = 0;

  constructor(executor: Executor, output: Output) {
    this.executor = executor;
    this.#output = output;
  }

  /** A command that opens a run takes up `lineup`. Rejects with a `Failure`. */
  ask(command: Command, lineup?: Lineup): Promise<Frame> {
    const answer = this.#queue.then(() => command.open ? this.#open(command, lineup!) : this.#continue(command));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  async #open(command: Command, lineup: Lineup): Promise<Frame> {
    const { options } = command.open!;
    // The seed is chosen here, so that a second try is the same run.
    const open = { ...command.open!, options: { ...options, seed: options.seed ?? Math.floor(Math.random() * 1e6) } };
    this.#lineup = lineup;
    this.#contest = command.contest;
    this.#step = 0;
    this.#remember(open);
    try {
      return await this.#continue({ ...command, open });
    } catch (error) {
      this.#lineup = undefined;
      throw error;
    }
  }

  async #continue(command: Command): Promise<Frame> {
    if (!this.#lineup) throw new Error("no run is open");
    const changesRun = command.changes !== undefined || command.reseed !== undefined;
    const input = {
      id: this.#id,
      count: ++this.#count,
      lineup: this.#lineup,
      resumption: this.#resumption,
      step: this.#step,
      command: changesRun ? { ...command, wantsRecord: true } : command,
    };
    const frame = checkFrame(
      await this.executor.run(SESSION, input, {
        onPrint: (text, step) => this.#output.print(text, step),
        onClear: () => this.#output.clear(),
      }),
    );
    this.#step = frame.step;
    if (changesRun) {
      const { rules, options, inputs } = frame.record!;
      this.#remember({ rules, options, inputs });
    }
    return frame;
  }

  #remember(open: Start): void {
    this.#resumption = JSON.stringify({ open, contest: this.#contest } satisfies Resumption);
  }
}

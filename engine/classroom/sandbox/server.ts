import type { Program } from "../../languages/program/mod.ts";
import { OptionError } from "../../mod.ts";
import type { TextError } from "../../text/mod.ts";
import {
  type Ending,
  Failure,
  failureOf,
  type Job,
  type Refusal,
  type Reply,
  type Request,
  type Setup,
  unpackPrograms,
  UsageError,
} from "../executor/mod.ts";
import { type Facilities, JobContext } from "./context.ts";
import { Meter, type Party, type Watchdog } from "./meter.ts";
import { lockDown } from "./realm.ts";
import { Spares } from "./spares.ts";

/** A kind of job, and how it is done. */
export type Handler = [name: string, perform: (input: never, context: JobContext<never>) => unknown];

export function handle<Input, Result, News>(
  job: Job<Input, Result, News>,
  perform: (input: Input, context: JobContext<News>) => Result | Promise<Result>,
): Handler {
  return [job.name, perform as Handler[1]];
}

/** The inside of a sandbox: does one request at a time, and sends its replies. It locks the realm down. */
export class JobServer {
  readonly #handlers: Map<string, Handler[1]>;
  readonly #facilities: Facilities;
  readonly #programs: Program[] = [];
  readonly #numbers = new Map<Program, number>();
  readonly #parties = new Map<string, Party>();

  constructor(handlers: Handler[], setup: Setup, watchdog: Watchdog, send: (reply: Reply) => void) {
    this.#handlers = new Map(handlers);
    this.#facilities = {
      meter: new Meter(setup, watchdog, (overrun) => send({ kind: "overrun", overrun })),
      send,
      partyOf: (program, seat) => this.#partyOf(program, seat),
      spares: new Spares(),
      mustWeigh: !watchdog.memory,
    };
    lockDown();
  }

  /** @throws if the job fails in a way that is no fault of the code's or the settings'. */
  async serve(request: Request): Promise<void> {
    const { meter, send } = this.#facilities;
    if (meter.overrun) return;
    for (const program of request.programs) {
      this.#numbers.set(program, this.#programs.length);
      this.#programs.push(program);
    }
    try {
      const ending = await this.#perform(request);
      if (!meter.overrun) send(ending);
    } catch (error) {
      if (!meter.overrun) throw error;
    }
  }

  async #perform({ job, input, maxLines }: Request): Promise<Ending> {
    const context = new JobContext(this.#facilities, maxLines);
    this.#facilities.meter.beginJob();
    try {
      const result = await this.#handlers.get(job)!(unpackPrograms(input, this.#programs) as never, context);
      return { kind: "done", result };
    } catch (thrown) {
      const fault = context.findFault(thrown);
      return { kind: "refused", refusal: toRefusal(fault ? failureOf(fault.problem) : thrown) };
    }
  }

  #partyOf(program: Program, seat?: number): Party {
    const number = this.#numbers.get(program);
    const key = `${number} ${seat}`;
    if (!this.#parties.has(key)) this.#parties.set(key, { program: number, seat });
    return this.#parties.get(key)!;
  }
}

function toRefusal(error: unknown): Refusal {
  if (error instanceof Failure) {
    const { message, problem, option, example } = error;
    return { message, problem, option, example, isUsage: error instanceof UsageError };
  }
  if (!(error instanceof OptionError)) throw error;
  const { message, option, example } = error as TextError;
  return { message, option, example, isUsage: true };
}

import { checkFrame, type Command, type Frame, Session } from "../../../session/mod.ts";
import type { Start } from "../../../text/mod.ts";
import { failureOf } from "../../executor/mod.ts";
import type { JobContext } from "../../sandbox/mod.ts";
import type { Lineup, Resumption, SessionInput } from "../mod.ts";
import { assemble, makeRoomFor } from "./assemble.ts";

/** The milliseconds for which one command goes on stepping. Each command is a lap. */
const MAX_PATIENCE = 50;
/** Labs that nobody sees share a sandbox. */
const MAX_SESSIONS = 8;

/** A run that is kept between jobs, with the context that loaded it. */
class KeptSession {
  /** The `count` of its last command. */
  count = 0;
  readonly #context: JobContext;
  readonly #session: Session;
  #start?: Start;

  constructor(context: JobContext, lineup: Lineup) {
    this.#context = context;
    this.#session = new Session(({ seed }) => {
      context.clearPrinted();
      const assembly = assemble(context, lineup, seed);
      makeRoomFor(context, assembly.World, this.#start!);
      return assembly;
    });
  }

  resume(resumption: Resumption, goal: number): void {
    let { step } = this.answer(resumption);
    while (step < goal) step = this.answer({ goal, patience: MAX_PATIENCE }).step;
  }

  answer(command: Command): Frame {
    const { world } = this.#session;
    this.#start = command.open ?? this.#start;
    try {
      if (world) this.#context.beginStep(world);
      return this.#session.answer({ ...command, patience: Math.min(command.patience ?? 0, MAX_PATIENCE) });
    } catch (thrown) {
      const fault = this.#context.findFault(thrown);
      throw fault ? failureOf(fault.problem) : thrown;
    }
  }
}

/** By id, the one that was used last at the end. */
const sessions = new Map<number, KeptSession>();

export function answerCommand({ id, count, lineup, resumption, step, command }: SessionInput, context: JobContext): Frame {
  const kept = sessions.get(id);
  const isUpToDate = !command.open && kept?.count === count - 1;
  const session = isUpToDate ? kept : new KeptSession(context, lineup);
  sessions.delete(id);
  if (sessions.size === MAX_SESSIONS) sessions.delete(sessions.keys().next().value!);
  if (!isUpToDate && !command.open) session.resume(JSON.parse(resumption!), step);
  sessions.set(id, session);
  session.count = count;
  // The page checks all that it gets, but only after copying it, and a field may be a gigabyte long.
  return checkFrame(session.answer(command));
}

import type { WorldClass } from "../../../mod.ts";
import { checkFrame, type Command, type Frame, Session } from "../../../session/mod.ts";
import type { Start } from "../../../text/mod.ts";
import { failureOf } from "../../executor/mod.ts";
import type { JobContext } from "../../sandbox/mod.ts";
import type { Lineup, Resumption, SessionInput } from "../mod.ts";
import { assemble, makeRoomFor } from "./assemble.ts";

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
      const { World, species } = assemble(context, lineup, seed);
      makeRoomFor(context, World, this.#start!);
      return { World: withLaps(World, context), species };
    });
  }

  resume(resumption: Resumption, goal: number): void {
    this.answer({ ...resumption, goal, patience: Infinity });
  }

  answer(command: Command): Frame {
    this.#start = command.open ?? this.#start;
    try {
      return this.#session.answer(command);
    } catch (thrown) {
      const fault = this.#context.findFault(thrown);
      throw fault ? failureOf(fault.problem) : thrown;
    }
  }
}

/** The same world, in which each step is a lap. */
function withLaps(World: WorldClass, context: JobContext): WorldClass {
  return class extends World {
    override step(count = 1): void {
      for (let taken = 0; taken < count; taken++) {
        context.beginStep(this);
        super.step();
      }
    }
  };
}

/** By id, the one that was used last at the end. */
const sessions = new Map<number, KeptSession>();

export function answerCommand(
  { id, count, lineup, resumption, step, command }: SessionInput,
  context: JobContext,
): Frame {
  const kept = sessions.get(id);
  const isUpToDate = !command.open && kept?.count === count - 1;
  const session = isUpToDate ? kept : new KeptSession(context, lineup);
  sessions.delete(id);
  if (sessions.size === MAX_SESSIONS) sessions.delete(sessions.keys().next().value!);
  if (!isUpToDate && !command.open) session.resume(JSON.parse(resumption), step);
  sessions.set(id, session);
  session.count = count;
  // The page checks all that it gets, but only after copying it, and a field may be a gigabyte long.
  return checkFrame(session.answer(command));
}

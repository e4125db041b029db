import { CallLog } from "../../lab/inside/mod.ts";
import type { CallsInput, LoggedCall } from "../../lab/mod.ts";
import type { JobContext } from "../../sandbox/mod.ts";
import { assemble, buildWorld } from "./assemble.ts";

/** How far back an agent is followed: past a long sleep, in which it is asked nothing. */
const STEPS_FOLLOWED = 120;

export function logCalls({ lineup, start, id, step }: CallsInput, context: JobContext): LoggedCall[] {
  let log: CallLog | undefined = undefined;
  context.divertPrinting((line) => log?.hear(line));
  const assembly = assemble(context, lineup, start.options.seed!);
  const world = buildWorld(context, assembly, start);
  log = new CallLog(assembly.World);
  while (world.steps < step) {
    if (step - world.steps <= STEPS_FOLLOWED) log.follow(world, id);
    context.beginStep(world);
    world.step();
  }
  return log.calls;
}

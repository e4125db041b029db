// Two ways to name the species that would not stop. Neither costs a normal run anything.
import type { AgentClass } from "../../core/agent.ts";
import { speciesAt } from "../../core/population.ts";
import { turn } from "../../core/turn.ts";
import type { Culprit } from "../../languages/program.ts";
import { intercept } from "./intercept.ts";

/** The `method` of a culprit whose files were loading. */
export const TOP_LEVEL = "top level";

/** Hears of each call into a program, just before it is made. */
export type Trace = (culprit: Culprit) => void;

/**
 * After a `node:vm` time-out: whose code was cut short, if anyone's was. `species` is its name in that world.
 * A time-out skips the engine's tidying up, so this does it. Call it after every time-out, and drop that world.
 */
export function interrupted(): Culprit | undefined {
  const { run, slot, method } = turn;
  turn.run = undefined;
  turn.method = "";
  if (method) return run ? { species: speciesAt(run, slot).name, method, step: run.step } : { species: "", method };
}

/** A stand-in for a species that reports each call. */
export function traced(Species: AgentClass, species: string, trace: Trace, afterCall?: () => void): AgentClass {
  return intercept(Species, (method, work) => {
    trace({ species, method, step: turn.run?.step ?? 0 });
    try {
      return work();
    } finally {
      afterCall?.();
    }
  });
}

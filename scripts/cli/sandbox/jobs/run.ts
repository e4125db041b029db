import { explain, formatProblem, load, type Program } from "../../../../engine/classroom/sandbox/mod.ts";
import { type AgentClass, SpeciesError } from "../../../../engine/mod.ts";
import { Failure } from "../../errors.ts";
import { headcount, type RunResult, simulate } from "../../run/simulate.ts";
import type { Guard } from "../guard.ts";
import { reply } from "../pipes.ts";
import type { Job } from "../protocol.ts";

const PROGRESS_MS = 100;

/** Each step is a lap of its own: this is the user's own experiment, and only what never ends needs stopping. */
export function runJob({ plan }: Job<"run">, programs: Program[], guard: Guard): RunResult {
  const seed = plan.start.options.seed!, classes: Record<string, AgentClass> = {};
  guard.beginLap(headcount(plan.start));
  programs.forEach((program, side) => {
    try {
      Object.assign(classes, load(program, { ...guard.optionsFor(side, (line) => reply({ line })), seed }));
    } catch (error) {
      throw new Failure(formatProblem(explain(error, program)));
    }
  });
  let due = performance.now() + PROGRESS_MS;
  try {
    return simulate(plan, classes, (world) => {
      guard.beginLap(world.raw.alive);
      if (performance.now() < due) return;
      reply({ steps: world.steps });
      due = performance.now() + PROGRESS_MS;
    });
  } catch (error) {
    const owner = error instanceof SpeciesError && programs.find(({ species }) => species.includes(error.species));
    if (!owner) throw error;
    throw new Failure(`${formatProblem(explain(error, owner))} (seed ${seed}, step ${error.step})`);
  }
}

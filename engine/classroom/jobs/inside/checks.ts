import { formatProblem, type Program } from "../../../languages/program/mod.ts";
import { listChecks, LONGEST_HORIZON, type Observation, observeSolution, type PendingCheck } from "../../checks/mod.ts";
import { Failure, failureOf, LAP_TURNS, type WorldSource } from "../../executor/mod.ts";
import { explain, type JobContext, type OpenWorld } from "../../sandbox/mod.ts";
import type { CheckInput, CheckNews, ObserveOptions } from "../mod.ts";

/** A stretch of watching a solution also holds our own learning from it, so it gets the time of several laps. */
const OBSERVING_LAPS = 8;
/** The records of derived checks grow with the longest life, by up to so much for each of its steps. */
const MEGABYTES_PER_STEP = 2;

function openerOf(context: JobContext<never>): (source: WorldSource, seed: number | string) => OpenWorld {
  return (source, seed) => {
    const world = context.openWorld(source, seed);
    return { ...world, load: (program, options) => world.load(program, { isCheck: true, ...options }) };
  };
}

/** Runs a program's checks, each in a lap of its own. */
export function check({ world, program, plan, only }: CheckInput, context: JobContext<CheckNews>): void {
  const horizons = plan.derived?.map(({ setup }) => setup.horizon) ?? [];
  context.allowMegabytes(MEGABYTES_PER_STEP * Math.max(0, ...horizons));
  let pending: PendingCheck[];
  try {
    pending = listChecks(program, { ...plan, world, open: openerOf(context), beginLap: () => context.beginLap() });
  } catch (thrown) {
    const problem = context.findFault(thrown)?.problem ?? (plan.checks && explain(thrown, plan.checks));
    if (!problem) throw thrown;
    throw new Failure(`the checks cannot be loaded: ${formatProblem(problem)}`);
  }
  context.tell({ titles: pending.map(({ run: _, ...title }) => title) });
  for (const position of only ?? pending.keys()) {
    context.beginLap();
    context.tell({ position, result: pending[position].run() });
  }
}

export function observe(
  { solution, ...options }: ObserveOptions & { world: WorldSource; solution: Program },
  context: JobContext,
): Observation[] {
  const beginLap = (): void => context.beginLap(OBSERVING_LAPS * LAP_TURNS);
  context.allowMegabytes(MEGABYTES_PER_STEP * LONGEST_HORIZON);
  beginLap();
  try {
    return observeSolution(solution, { ...options, open: openerOf(context), beginLap });
  } catch (thrown) {
    throw failureOf(context.findFault(thrown)?.problem ?? explain(thrown, solution));
  }
}

import { formatProblem } from "../../../languages/program/mod.ts";
import { Failure } from "../../executor/mod.ts";
import type { JobContext } from "../../sandbox/mod.ts";
import { type Lineup, type RunPlan, type RunResult, simulate } from "../mod.ts";
import { assemble, buildWorld } from "./assemble.ts";

/** The milliseconds between two reports of progress. */
const REPORT_PAUSE = 100;

/** Each step is a lap of its own: this is the user's own experiment, and only what never ends needs stopping. */
export function run({ lineup, plan }: { lineup: Lineup; plan: RunPlan }, context: JobContext<number>): RunResult {
  const seed = plan.start.options.seed!;
  let due = performance.now() + REPORT_PAUSE;
  context.refuseFloods();
  try {
    const world = buildWorld(context, assemble(context, lineup, seed), plan.start);
    return simulate(world, plan, () => {
      context.beginStep(world);
      if (performance.now() < due) return;
      context.tell(world.steps);
      due = performance.now() + REPORT_PAUSE;
    });
  } catch (thrown) {
    const problem = context.findFault(thrown)?.problem;
    if (problem?.step === undefined) throw thrown;
    throw new Failure(`${formatProblem(problem)} (seed ${seed}, step ${problem.step})`, { problem });
  }
}

import { formatProblem } from "../../../languages/program/mod.ts";
import { Failure } from "../../executor/mod.ts";
import type { JobContext } from "../../sandbox/mod.ts";
import { type Lineup, type RunPlan, type RunResult, simulate } from "../mod.ts";
import { assemble, buildWorld } from "./assemble.ts";

/** The milliseconds between two reports of progress. */
const REPORT_PAUSE = 100;

interface RunInput {
  lineup: Lineup;
  plan: RunPlan;
}

export function run(input: RunInput, context: JobContext<number>): RunResult {
  return context.withSpares(() => runOneSeed(input, context));
}

/** Each step is a lap of its own: this is the user's own experiment, and only what never ends needs stopping. */
function runOneSeed({ lineup, plan }: RunInput, context: JobContext<number>): RunResult {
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

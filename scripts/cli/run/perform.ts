import process from "node:process";
import type { Executor, Task } from "../../../engine/classroom/executor/mod.ts";
import { type Lineup, RUN, type RunPlan, type RunResult, simulate } from "../../../engine/classroom/jobs/mod.ts";
import { createWorld } from "../../../engine/text/mod.ts";
import { Failure } from "../errors.ts";
import { type ProgressWatch, withProgress } from "../flags.ts";
import { printable } from "../output/text.ts";
import type { Run } from "./plan.ts";

export type Finished = RunResult & Pick<Run, "varied">;

/** For each run, a function that takes the step which it has reached. */
function stepCounters(runs: Run[], watch: ProgressWatch): () => (reached: number) => void {
  const total = runs.length * runs[0].plan.steps;
  let done = 0;
  return () => {
    let counted = 0;
    return (reached) => {
      if (reached <= counted) return;
      done += reached - counted;
      counted = reached;
      watch.onProgress(done, total, "steps");
    };
  };
}

/** Runs stock species, which need no sandbox and so no Deno. */
export function performHere(runs: Run[]): Promise<Finished[]> {
  return withProgress((watch) => {
    const newCounter = stepCounters(runs, watch);
    return runs.map(({ plan, varied }) => {
      const reach = newCounter();
      const world = createWorld(plan.start);
      const result = simulate(world, plan, () => reach(world.steps));
      reach(plan.steps);
      return { ...result, varied };
    });
  });
}

export function performInSandbox(executor: Executor, runs: Run[], lineup: Lineup): Promise<Finished[]> {
  return withProgress(async (watch) => {
    const newCounter = stepCounters(runs, watch);
    const finished: Finished[] = Array(runs.length);

    function* tasks(): Generator<Task<{ lineup: Lineup; plan: RunPlan }, RunResult, number>> {
      for (const [index, { plan, varied }] of runs.entries()) {
        const reach = newCounter();
        yield {
          job: RUN,
          input: { lineup, plan },
          maxLines: Infinity,
          onNews: reach,
          onPrint(line): void {
            watch.clear();
            process.stderr.write(`${printable(line)}\n`);
          },
          onDone(result): void {
            finished[index] = { ...result, varied };
            reach(plan.steps);
          },
          onStopped({ message, overrun }): never {
            throw new Failure(`${message} (seed ${plan.start.options.seed}; --${overrun.over}-limit allows more)`);
          },
        };
      }
    }

    await executor.runAll(tasks(), { depth: runs.length > 100 ? 4 : 1 });
    return finished;
  });
}

import process from "node:process";
import type { Program } from "../../../engine/languages/program.ts";
import { Failure } from "../errors.ts";
import { Progress } from "../output/progress.ts";
import { printable } from "../output/text.ts";
import { describeStop } from "../pool/inquest.ts";
import type { Pool, Task } from "../pool/pool.ts";
import type { Run } from "./plan.ts";
import { headcount, type RunResult, simulate } from "./simulate.ts";

export type Finished = RunResult & Pick<Run, "varied">;

/** The memory that a large world is given beyond the limit, which is meant for the user's own data. */
const AGENTS_PER_MB = 2000, CELLS_PER_MB = 50_000;

function progressOf(runs: Run[]): Progress {
  return new Progress("steps", runs.length * runs[0].plan.steps);
}

/** Runs stock species, which need no sandbox and so no Deno. */
export function performHere(runs: Run[]): Finished[] {
  const progress = progressOf(runs);
  try {
    return runs.map(({ plan, varied }) => {
      const result = simulate(plan, undefined, () => progress.advance());
      progress.advance(plan.steps - result.steps);
      return { ...result, varied };
    });
  } finally {
    progress.clear();
  }
}

export async function performInSandbox(pool: Pool, runs: Run[], programs: Program[]): Promise<Finished[]> {
  const progress = progressOf(runs), finished: Finished[] = Array(runs.length);
  const megabytes = runs.reduce((most, { plan: { start } }) => {
    const { width = 0, height = 0 } = start.options;
    return Math.max(most, Math.floor(headcount(start) / AGENTS_PER_MB + width * height / CELLS_PER_MB));
  }, 0);
  if (megabytes > 8) pool.addMemory(megabytes);

  function* tasks(): Generator<Task<"run">> {
    for (const [i, { plan, varied }] of runs.entries()) {
      let seen = 0;
      const reached = (steps: number): void => {
        progress.advance(steps - seen);
        seen = steps;
      };
      yield {
        job: { kind: "run", plan },
        programs,
        reached,
        print(line) {
          progress.clear();
          process.stderr.write(printable(line) + "\n");
        },
        done(result) {
          finished[i] = { ...result, varied };
          reached(plan.steps);
        },
        stopped(stop) {
          const hint = `seed ${plan.start.options.seed}; --${stop.over}-limit allows more`;
          const program = programs[stop.side];
          throw new Failure(`${program ? describeStop(program, stop) : `the run is out of ${stop.over}`} (${hint})`);
        },
      };
    }
  }

  await pool.perform(tasks(), runs.length > 100 ? 4 : 1).finally(() => progress.clear());
  return finished;
}

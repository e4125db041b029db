import { verifyReplay } from "../../core/mod.ts";
import type { RunRecord, World } from "../../mod.ts";
import type { Start } from "../../text/mod.ts";
import { Failure, type Job } from "../executor/mod.ts";
import type { Lineup } from "./lineup.ts";

/** One run without a picture. */
export interface RunPlan {
  start: Start;
  steps: number;
  /** Note the counts at step 0 and at every multiple of this. */
  every?: number;
  /** Stop early once the world has ended. */
  untilEnd?: boolean;
}

export interface Sample {
  step: number;
  counts: Record<string, number>;
}

export interface RunResult {
  seed: number | string;
  steps: number;
  counts: Record<string, number>;
  checksum: string;
  history?: Sample[];
  /** Why a stored run now differs, if it does. */
  notice?: string;
}

/** Its news is the step that it has reached. */
export const RUN: Job<{ lineup: Lineup; plan: RunPlan }, RunResult, number> = { name: "run" };

/**
 * Takes a world from step 0 to the end of its plan. Stock species need no sandbox for this.
 * @throws {Failure} if the plan starts from a record, and misses its checksum.
 */
export function simulate(world: World, plan: RunPlan, beforeStep: () => void): RunResult {
  const { start, steps, every, untilEnd } = plan;
  const history: Sample[] = [];
  while (true) {
    const step = world.steps;
    const isLast = step === steps || untilEnd && world.ended;
    if (every && (isLast || step % every === 0)) history.push({ step, counts: world.counts });
    if (step === start.steps) verify(world, start as RunRecord);
    if (isLast) break;
    beforeStep();
    world.step();
  }
  const { seed, counts, notice } = world;
  return {
    seed,
    steps: world.steps,
    counts,
    checksum: world.checksum(),
    ...every && { history },
    ...notice && { notice },
  };
}

function verify(world: World, record: RunRecord): void {
  try {
    verifyReplay(world, record);
  } catch (error) {
    throw new Failure((error as Error).message);
  }
}

// One run of `critter-world run`. Stock species run in the command's own process, and users' in the sandbox.
import type { World, WorldOptions } from "../../../engine/mod.ts";
import { createWorld, type Start } from "../../../engine/text/mod.ts";
import { Failure } from "../errors.ts";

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
}

/** @throws {Failure} if the plan starts from a record, and misses its checksum. */
export function simulate(
  { start, steps, every, untilEnd }: RunPlan,
  species: WorldOptions["species"],
  beforeStep: (world: World) => void,
): RunResult {
  const world = createWorld(start, species), history: Sample[] = [];
  while (true) {
    const step = world.steps, isLast = step === steps || untilEnd && world.ended;
    if (every && (isLast || step % every === 0)) history.push({ step, counts: world.counts });
    if (step === start.steps && world.checksum() !== start.checksum) {
      throw new Failure("the replay misses its checksum: the record or a species has changed");
    }
    if (isLast) break;
    beforeStep(world);
    world.step();
  }
  const { seed, counts } = world;
  return { seed, steps: world.steps, counts, checksum: world.checksum(), ...every && { history } };
}

/** About how many agents a run starts with, for limits that grow with the job. */
export function headcount({ options, inputs = [] }: Start): number {
  const added = inputs.map((input) => input[1] === "add" ? input[3] : 1);
  const { populations, width = 0, height = 0 } = options;
  const asked = populations ? Object.values(populations) : [width * height / 10];
  return [...asked, ...added].reduce((sum, count) => sum + count, options.place?.length ?? 0) || 0;
}

import type { Executor, Watch } from "../../../engine/classroom/executor/mod.ts";
import { compileSubmissions } from "../../../engine/classroom/grading/mod.ts";
import { knownStockWorld, type KnownWorld } from "../../../engine/classroom/jobs/mod.ts";
import type { Submission } from "../../../engine/classroom/submissions/mod.ts";
import { STOCK_PROFILES } from "../../../engine/text/mod.ts";

const SAMPLE = 8;

/** The stock world in which most of a sample of the class compiles. Three of them call their Java class `Critter`. */
export async function guessWorld(
  executor: Executor,
  submissions: readonly Submission[],
  { signal }: Watch,
): Promise<KnownWorld> {
  const readable = submissions.filter(({ fault }) => !fault);
  const stride = Math.ceil(readable.length / SAMPLE);
  const sample = readable.filter((_, index) => index % stride === 0);
  const worlds = STOCK_PROFILES.map(({ name }) => knownStockWorld(name));
  const scores = await Promise.all(worlds.map(async (world) => {
    const compiled = await compileSubmissions(executor, world, sample, { signal });
    const working = compiled.filter(({ fault }) => fault === undefined);
    return working.reduce((sum, { program }) => sum + program!.species.length, 0);
  }));
  return worlds[scores.indexOf(Math.max(...scores))];
}

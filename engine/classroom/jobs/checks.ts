import type { Program } from "../../languages/program/mod.ts";
import type { CheckPlan, CheckResult, CheckTitle, Observation } from "../checks/data/mod.ts";
import {
  type Executor,
  Failure,
  type Job,
  type Listeners,
  Stopped,
  type Watch,
  type WorldSource,
} from "../executor/mod.ts";
import { TOP_LEVEL } from "../explain/mod.ts";
import type { KnownWorld } from "./world.ts";

export interface CheckInput {
  world: WorldSource;
  program: Program;
  plan: CheckPlan;
  /** The positions of the checks to run. Left out: all. */
  only?: number[];
}

/** The list of checks comes first, and then each result. */
export type CheckNews = { titles: CheckTitle[] } | { position: number; result: CheckResult };

export const CHECK: Job<CheckInput, void, CheckNews> = { name: "check" };

export interface ObserveOptions {
  species?: string[];
  /** The values of the world's own options. */
  options?: Readonly<Record<string, number>>;
}

export const OBSERVE: Job<ObserveOptions & { world: WorldSource; solution: Program }, Observation[]> = {
  name: "observe",
};

export interface CheckWatch extends Pick<Watch, "signal">, Pick<Listeners, "onPrint"> {
  onTitles?(titles: CheckTitle[]): void;
  /** Hears each result once. After a stop they may come out of order. */
  onResult?(result: CheckResult): void;
}

/**
 * Runs a program's checks. One that has to be stopped fails, and takes the rest of its species' checks along.
 * @throws {Failure} if the checks or the world are at fault before any check has run.
 */
export async function checkProgram(
  executor: Executor,
  world: KnownWorld,
  program: Program,
  plan: CheckPlan,
  { signal, onPrint, onTitles, onResult }: CheckWatch = {},
): Promise<CheckResult[]> {
  let titles: CheckTitle[] | undefined;
  const results: CheckResult[] = [];
  const unfinished = (): number[] => [...titles!.keys()].filter((position) => !results[position]);

  function finish(position: number, result: CheckResult): void {
    if (results[position]) return;
    results[position] = result;
    onResult?.(result);
  }

  function onNews(news: CheckNews): void {
    if ("result" in news) return finish(news.position, news.result);
    if (!titles) onTitles?.(news.titles);
    titles = news.titles;
  }

  function failFrom(stopped: Stopped): void {
    const [first, ...later] = unfinished();
    const isOwn = stopped.program === program;
    const message = isOwn || !stopped.program ? stopped.message : `The check itself was stopped. ${stopped.message}`;
    const problem = isOwn ? stopped.problem : undefined;
    finish(first, { ...titles![first], passed: false, message, problem });
    const isHopeless = stopped.overrun.culprit?.method === TOP_LEVEL;
    for (const position of later) {
      const title = titles![position];
      if (!isHopeless && title.species !== titles![first].species) continue;
      finish(position, { ...title, passed: false, message: `Not checked. ${message}` });
    }
  }

  do {
    const input = { world: world.source, program, plan, only: titles && unfinished() };
    try {
      await executor.run(CHECK, input, { signal, onPrint, onNews });
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (!titles) throw new Failure(`the checks cannot be loaded: ${error.message}`, error);
      if (unfinished().length) failFrom(error);
    }
  } while (unfinished().length);
  return results;
}

/** The checks that a program would take. It runs none of the program's code. */
export async function listCheckTitles(
  executor: Executor,
  world: KnownWorld,
  program: Program,
  plan: CheckPlan,
  { signal }: Watch = {},
): Promise<CheckTitle[]> {
  let titles: CheckTitle[] = [];
  await executor.run(CHECK, { world: world.source, program, plan, only: [] }, {
    signal,
    onNews(news): void {
      if ("titles" in news) titles = news.titles;
    },
  });
  return titles;
}

/**
 * Watches the species of a solution, each on a core of its own, for checks to be derived from.
 * @throws {Failure} if the solution fails, loops or gives nothing to compare.
 */
export async function observe(
  executor: Executor,
  world: KnownWorld,
  solution: Program,
  { species = solution.species, options }: ObserveOptions = {},
  { signal, onProgress }: Watch = {},
): Promise<Observation[]> {
  const observations: Observation[][] = [];
  let done = 0;
  const tasks = species.map((name, index) => ({
    job: OBSERVE,
    input: { world: world.source, solution, species: [name], options },
    onDone(result: Observation[]): void {
      observations[index] = result;
      onProgress?.(++done, species.length, "species observed");
    },
  }));
  await executor.runAll(tasks, { signal });
  return observations.flat();
}

import { formatProblem, type Program, type SourceFile, type Target } from "../../languages/program/mod.ts";
import { type Executor, Failure, type Job, type Task, type Watch } from "../executor/mod.ts";
import { describeWorld, type KnownWorld } from "./world.ts";

/** Files to compile together. */
export interface Sources {
  files: readonly SourceFile[];
  /** A project may hold files that no species uses, and some of them may be broken. */
  as: "files" | "project" | "checks";
  /** Keep just these species, and what they need. */
  only?: string[];
  /** Why there are no files. */
  fault?: string;
}

/** A program that can run, or why there is none: a line for each error, if the compiler got that far. */
export type Compiled = { program: Program; fault?: undefined } | { program?: Program; fault: string };

/** Compiling runs none of the code. It is a job so as to use every core, and because a parser can be made to hang. */
export const COMPILE: Job<Omit<Sources, "fault"> & { target: Target }, Program> = { name: "compile" };

/** Of these files, compiles those that define a world. It gives the others back. */
export const COMPILE_WORLD: Job<{ files: readonly SourceFile[] }, { program?: Program; rest: SourceFile[] }> = {
  name: "compile a world",
};

const TOO_HARD = "The code is too large or too deeply nested to compile.";

/** Compiles each of the sources apart. */
export async function compileAll(
  executor: Executor,
  { target }: KnownWorld,
  sources: readonly Sources[],
  { signal, onProgress }: Watch = {},
): Promise<Compiled[]> {
  const results = sources.map(({ fault = "" }): Compiled => ({ fault }));
  let done = sources.filter(({ fault }) => fault).length;

  function finish(index: number, result: Compiled): void {
    results[index] = result;
    onProgress?.(++done, sources.length, "compiled");
  }

  const tasks = sources.map((
    { files, as, only, fault },
    index,
  ): Task<Sources & { target: Target }, Program, never> => ({
    job: COMPILE,
    input: { files, as, only, target },
    isWanted: () => !fault,
    onDone: (program) => finish(index, { program, fault: faultOf(program, files) } as Compiled),
    onStopped: () => finish(index, { fault: TOO_HARD }),
  }));
  await executor.runAll(tasks, { signal, depth: tasks.length > 16 ? 4 : 1 });
  return results;
}

function faultOf({ problems }: Program, files: readonly SourceFile[]): string | undefined {
  const errors = problems.filter(({ severity }) => severity === "error");
  if (!errors.length) return;
  const unreadable = files.filter(({ name, text }) => text.includes("\0") && errors.some(({ file }) => file === name));
  const hints = unreadable.map(({ name }) => `${name} is not plain text. Save the file as UTF-8.`);
  return [...errors.map(formatProblem), ...hints].join("\n");
}

/**
 * The world that some of these files define, if any does, and the files that are no part of it.
 * @throws {Failure} if it does not compile or load.
 */
export async function findWorld(
  executor: Executor,
  files: readonly SourceFile[],
  watch: Watch = {},
): Promise<{ world?: KnownWorld; rest: SourceFile[] }> {
  const { program, rest } = await executor.run(COMPILE_WORLD, { files }, { signal: watch.signal });
  const fault = program && faultOf(program, files);
  if (fault) throw new Failure(fault);
  return { world: program && await describeWorld(executor, program, watch), rest };
}

/** @throws {Failure} if the files define no world, or it does not compile or load. */
export async function compileWorld(
  executor: Executor,
  files: readonly SourceFile[],
  watch?: Watch,
): Promise<KnownWorld> {
  const { world } = await findWorld(executor, files, watch);
  if (world) return world;
  throw new Failure(`there is no call of defineWorld in ${files.map(({ name }) => name).join(", ") || "these files"}`);
}

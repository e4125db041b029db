import { firstError, formatProblem, type Program, type SourceFile } from "../../languages/program/mod.ts";
import { type Executor, Stopped, type Watch } from "../executor/mod.ts";
import { COMPILE_WORLD, compileAll, type Compiled, type KnownWorld, type Sources } from "../jobs/mod.ts";
import type { Submission } from "../submissions/mod.ts";

/** With the files that count. */
export type CompiledSubmission = Compiled & { files: SourceFile[] };

/** Compiles each as a project. Files from a spare archive count only where they add a species, and spoil none. */
export async function compileSubmissions(
  executor: Executor,
  world: KnownWorld,
  submissions: readonly Submission[],
  watch?: Watch,
): Promise<CompiledSubmission[]> {
  const asProject = (files: SourceFile[], fault?: string): Sources => ({ files, fault, as: "project" });
  const mainFiles = submissions.map(({ files, spare }) => files.filter(({ name }) => !spare.includes(name)));
  const mainSources = submissions.map(({ fault }, index) => asProject(mainFiles[index], fault));
  const compiled = await compileAll(executor, world, mainSources, watch);
  const results = compiled.map((each, index) => ({ ...each, files: mainFiles[index] }));

  const withSpare = [...submissions.entries()].filter(([, { spare }]) => spare.length);
  const wholeSources = withSpare.map(([, { files }]) => asProject(files));
  const wholes = await compileAll(executor, world, wholeSources, { signal: watch?.signal });
  for (const [position, [index, { files }]] of withSpare.entries()) {
    if (isBetter(wholes[position], results[index])) results[index] = { ...wholes[position], files };
  }
  return results;
}

function isBetter({ program: whole }: Compiled, { program: main }: Compiled): boolean {
  if (!whole?.species.length) return false;
  if (!main?.species.length) return true;
  const fileOf = (program: Program, species: string): string | undefined =>
    program.outlines?.find(({ name }) => name.toLowerCase() === species)?.file;
  const keepsAll = main.species.every((name) =>
    whole.species.includes(name) && fileOf(whole, name) === fileOf(main, name)
  );
  return keepsAll && whole.species.length > main.species.length;
}

/** The world that some of a student's files define, if any does. */
export async function compileOwnWorld(
  executor: Executor,
  files: SourceFile[],
  signal?: AbortSignal,
): Promise<Compiled | undefined> {
  try {
    const { program } = await executor.run(COMPILE_WORLD, { files }, { signal });
    const error = program && firstError(program);
    return error ? { program, fault: formatProblem(error) } : program && { program };
  } catch (error) {
    if (error instanceof Stopped) return { fault: error.message };
    throw error;
  }
}

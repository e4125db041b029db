// The code that students are given.
import { loadLanguages, type Program, skeletonOf, type SourceFile } from "../../languages/mod.ts";
import { type Executor, Failure, type Watch } from "../executor/mod.ts";
import { type Grade, gradeAll, type Marking } from "../grading/mod.ts";
import { compileAll } from "../jobs/mod.ts";
import { baseName } from "../submissions/mod.ts";
import type { Assignment } from "./read.ts";

export interface StudentsCode {
  /** The instructor's, or else the solution's classes with nothing in their methods. */
  starter: SourceFile[];
  starterSpecies: string[];
  starterGrade?: Grade;
  support?: Program;
}

/** @throws {Failure} if the code in `support/` does not compile. */
export async function prepareStudentsCode(
  executor: Executor,
  assignment: Assignment,
  marking: Marking,
  watch: Watch,
): Promise<StudentsCode> {
  const starter = assignment.starter.length ? assignment.starter : await skeletonsOf(assignment.solution, marking);
  const sources = [starter, assignment.support].map((files) => ({ files, as: "project" as const }));
  const [started, support] = await compileAll(executor, marking.world, sources, { signal: watch.signal });
  const hasSupport = assignment.support.length > 0;
  if (hasSupport && support.fault) throw new Failure(`the code in support/ cannot be used. ${support.fault}`);
  return {
    starter,
    starterSpecies: started.program?.species ?? [],
    starterGrade: starter.length ? await gradeCode(executor, marking, "The starter", starter, watch) : undefined,
    support: hasSupport ? support.program : undefined,
  };
}

async function skeletonsOf(solution: SourceFile[], marking: Marking): Promise<SourceFile[]> {
  if (marking.solutionWorld) throw new Failure("an exercise in writing rules needs its own starter, in starter/");
  await loadLanguages(solution);
  const skeletons = markedFilesOf(solution, marking).map((file) => skeletonOf(file, marking.world.target));
  return skeletons.filter(({ text }) => text.trim()).map(({ name, text }) => ({ name: baseName(name), text }));
}

/** The solution's files that have a marked species, or a class that one extends. */
export function markedFilesOf(files: SourceFile[], { solution, solutionWorld, checks }: Marking): SourceFile[] {
  if (solutionWorld) return files;
  const outlines = solution?.outlines ?? [];
  const marked = new Set(outlines.filter(({ name }) => checks.some(({ species }) => species === name.toLowerCase())));
  // A set's loop also visits what is added during it.
  for (const { parent } of marked) {
    const outline = outlines.find(({ name }) => name === parent);
    if (outline) marked.add(outline);
  }
  return files.filter(({ name }) => [...marked].some(({ file }) => file === name));
}

/** Marks some code as a student's would be. */
export async function gradeCode(
  executor: Executor,
  marking: Marking,
  name: string,
  files: SourceFile[],
  { signal }: Watch,
): Promise<Grade> {
  const [grade] = await gradeAll(executor, [{ name, files, spare: [], notes: [] }], marking, { signal });
  return grade;
}

import { formatProblem } from "../../languages/program/mod.ts";
import { type CheckPlan, type CheckResult, RULES } from "../checks/data/mod.ts";
import type { Executor, Watch } from "../executor/mod.ts";
import { checkProgram, type Compiled } from "../jobs/mod.ts";
import type { Submission } from "../submissions/mod.ts";
import { compileOwnWorld, compileSubmissions } from "./compile.ts";
import { type Grade, type Mark, totalOf } from "./grade.ts";
import { type Marking, unusable } from "./marking.ts";

/** Marks each submission. Every one takes the same checks, also one that cannot be read or compiled. */
export async function gradeAll(
  executor: Executor,
  submissions: readonly Submission[],
  marking: Marking,
  watch: Watch = {},
): Promise<Grade[]> {
  const compiled = await compileSubmissions(executor, marking.world, submissions, watch);
  const { signal } = watch;
  let done = 0;
  return await Promise.all(submissions.map(async (submission, index) => {
    const { files } = compiled[index];
    const marksRules = marking.plan.species!.includes(RULES);
    const ownWorld = marksRules ? await compileOwnWorld(executor, files, signal) : undefined;
    const results = await runChecks(executor, marking, compiled[index], ownWorld, signal);
    watch.onProgress?.(++done, submissions.length, "graded");
    return conclude(submission, ownWorld ?? compiled[index], toMarks(results, marking));
  }));
}

/** The checks of the rules take the student's world, if there is one. All others take the student's species. */
async function runChecks(
  executor: Executor,
  { world, plan }: Marking,
  species: Compiled,
  ownWorld: Compiled | undefined,
  signal?: AbortSignal,
): Promise<CheckResult[]> {
  const run = ({ fault, program = unusable(world, fault!) }: Compiled, part: CheckPlan): Promise<CheckResult[]> =>
    checkProgram(executor, world, program, part, { signal });
  if (!ownWorld) return await run(species, plan);
  const ofSpecies = await run(species, { ...plan, species: plan.species!.filter((name) => name !== RULES) });
  return [...ofSpecies, ...await run(ownWorld, { ...plan, species: [RULES], structure: [] })];
}

function toMarks(results: CheckResult[], { checks }: Marking): Mark[] {
  const byId = new Map(results.map((result) => [result.id, result]));
  return checks.map(({ id, species, name, max, isHidden }) => {
    const { passed, message } = byId.get(id)!;
    return { id, species, name, passed, message, score: passed ? max : 0, max, ...isHidden && { hidden: true } };
  });
}

function conclude({ name, student, notes }: Submission, { program, fault }: Compiled, checks: Mark[]): Grade {
  const warnings = program?.problems.filter(({ severity }) => severity === "warning") ?? [];
  return {
    submission: name,
    ...student && { platform: student.platform, student: student.name, id: student.id, late: student.late },
    passed: checks.every(({ passed }) => passed),
    score: totalOf(checks, "score"),
    max: totalOf(checks, "max"),
    fault: fault ?? null,
    notes: [...notes, ...warnings.map(formatProblem)],
    checks,
  };
}

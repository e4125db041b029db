// Trying an assignment out before students do.
import { loadLanguages, type SourceFile } from "../../languages/mod.ts";
import { type MutationReport, uncaughtMutations } from "../checks/mutations/mod.ts";
import type { Executor, Watch } from "../executor/mod.ts";
import { completed, feedback, type Grade, type Marking, roundPoints, splitMarking } from "../grading/mod.ts";
import { counted, printable } from "../report/mod.ts";
import { renderHandout } from "./handout.ts";
import { markingOfAssignment } from "./open.ts";
import { findPublishingFaults } from "./publishable.ts";
import type { Assignment } from "./read.ts";
import { gradeCode, markedFilesOf, prepareStudentsCode } from "./students-code.ts";

export interface Review {
  marking: Marking;
  /** The solution's grade, and those of the other right ones. */
  solutions: Grade[];
  starter?: Grade;
  /** They are tried only on a solution that gets full marks. */
  mutations?: MutationReport;
  /** What must be mended before it is handed out. */
  faults: string[];
}

/** @throws {Failure} if nobody could be marked by it at all, or its handout has a bad link. */
export async function reviewAssignment(executor: Executor, assignment: Assignment, watch: Watch = {}): Promise<Review> {
  const { solution, alsoRight = [] } = assignment;
  await renderHandout(assignment);
  const marking = await markingOfAssignment(executor, assignment, watch);
  const code = await prepareStudentsCode(executor, assignment, marking, watch);
  const right = solution.length ? [solution, ...alsoRight.map((files) => completed(files, solution))] : [];
  const solutions = await Promise.all(right.map((files, index) => {
    return gradeCode(executor, marking, index ? "Another right solution" : "The solution", files, watch);
  }));
  const failures = solutions.filter(({ passed }) => !passed).map((each) => `${each.submission} loses marks.`);
  const mutations = solutions[0]?.passed ? await tryMutations(executor, marking, solution, watch) : undefined;
  const faults = [...failures, ...findPublishingFaults(assignment, marking, code)];
  return { marking, solutions, starter: code.starterGrade, mutations, faults };
}

async function tryMutations(
  executor: Executor,
  marking: Marking,
  solution: SourceFile[],
  watch: Watch,
): Promise<MutationReport> {
  let asked = 0;
  let done = 0;
  await loadLanguages(solution);
  return await uncaughtMutations(markedFilesOf(solution, marking), marking.world.target, async (files, changed) => {
    const passesBy = async (part: Marking): Promise<boolean> =>
      (await gradeCode(executor, part, "A mutation", completed(files, solution), watch)).passed;
    asked++;
    // The checks of its own file's species catch nearly all, and their number does not grow with the solution.
    const [nearest, others] = splitMarking(marking, speciesDefinedIn(changed, marking));
    const passed = await passesBy(nearest) && (others === undefined || await passesBy(others));
    watch.onProgress?.(++done, asked, "mutations tried");
    return passed;
  });
}

function speciesDefinedIn({ name }: SourceFile, { solution }: Marking): string[] {
  return (solution?.outlines ?? []).filter(({ file }) => file === name).map((outline) => outline.name.toLowerCase());
}

export function describeReview({ marking, solutions, starter, mutations, faults }: Review): string {
  const grades = [
    ...solutions.map((grade) => feedback(grade, grade.checks.filter(({ passed }) => !passed))),
    solutions.length ? "" : "There is no solution, so nothing shows that full marks can be had.\n",
    starter ? feedback(starter, []) : "",
  ];
  const verdict = faults.length ? faults.map((fault) => `✗ ${fault}\n`).join("") : "✓ It is ready to publish.\n";
  const parts = [
    describeChecks(marking),
    grades.join(""),
    describeMutations(mutations),
    verdict,
  ];
  return printable(parts.filter(Boolean).join("\n"));
}

function describeChecks({ checks }: Marking): string {
  const width = Math.max(0, ...checks.filter(({ kind }) => kind !== "written").map(({ id }) => id.length));
  const lines = checks.map(({ id, kind, max, name, isHidden }) => {
    // A hand-written check's id is made of its name.
    const title = kind === "written" ? id : `${id.padEnd(width)}  ${name}`;
    return `${`${roundPoints(max)}`.padStart(7)}  ${title}${isHidden ? " (hidden)" : ""}\n`;
  });
  return ` Points  Check\n${lines.join("")}`;
}

function describeMutations(report?: MutationReport): string {
  if (!report) return "";
  const { tried, uncaught } = report;
  const caught = `The checks catch ${tried - uncaught.length} of ${counted(tried, "mutation")} of the solution.`;
  if (!uncaught.length) return `${caught}\n`;
  const lines = uncaught.map(({ file, line, description }) => `  ${file.name}:${line}: ${description}\n`);
  return `${caught} These get full marks. Write a check for any that changes what the species does:\n${lines.join("")}`;
}

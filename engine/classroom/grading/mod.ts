/**
 * Marks submissions on any executor, and writes the results as files.
 *
 * ```ts ignore
 * const marking = await prepareMarking(executor, knownStockWorld("zoo"), { solution });
 * const files = gradeFiles(await gradeAll(executor, submissions, marking));
 * ```
 * @module
 */
export { type CompiledSubmission, compileSubmissions } from "./compile.ts";
export { type Grade, type Mark, roundPoints, totalOf } from "./grade.ts";
export { gradeAll } from "./grade-all.ts";
export { type ColumnChoice, type FilledGradebook, Gradebook } from "./gradebook/gradebook.ts";
export { type Marking, prepareMarking, splitMarking } from "./marking.ts";
export type { WeighedCheck } from "./points.ts";
export {
  describeGradebook,
  feedback,
  gradeFiles,
  gradesAsCSV,
  gradesAsText,
  GRADESCOPE_FAILURE,
  gradescopeResults,
} from "./reports.ts";
export { completed, type Located, narrowScheme, refuseAt, refuseWord, type Scheme } from "./scheme.ts";

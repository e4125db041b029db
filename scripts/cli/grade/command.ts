import { readFileSync } from "node:fs";
import process from "node:process";
import { type Command, InvalidArgumentError } from "commander";
import {
  type Assignment,
  attributesOfAssignment,
  ownOptionsOf,
  worldOfAssignment,
} from "../../../engine/classroom/assignment/mod.ts";
import type { Executor, Watch } from "../../../engine/classroom/executor/mod.ts";
import {
  describeGradebook,
  type Grade,
  gradeAll,
  Gradebook,
  gradeFiles,
  gradesAsCSV,
  gradesAsText,
  GRADESCOPE_FAILURE,
  gradescopeResults,
  type Marking,
  narrowScheme,
  prepareMarking,
  type Scheme,
} from "../../../engine/classroom/grading/mod.ts";
import { formatJSON } from "../../../engine/classroom/report/mod.ts";
import {
  holdsClass,
  readSubmission,
  readSubmissions,
  type Submission,
} from "../../../engine/classroom/submissions/mod.ts";
import type { Assets } from "../assets.ts";
import { assignmentFlag, LIMIT_KEYS, readAssignmentAt, takeSettings } from "../assignment/flags.ts";
import { attempt, UsageError } from "../errors.ts";
import { addSandboxFlags, formatFlag, repeatable, type SandboxFlags, withExecutor, withProgress } from "../flags.ts";
import { OutputFolder } from "../output/folder.ts";
import { classAt, entryAt } from "../submissions/disk.ts";
import { addWorldFlags, attributesOf, readCode, readWorld, type WorldFlags } from "../world.ts";

interface GradeFlags extends SandboxFlags, WorldFlags {
  assignment?: string;
  solution?: string;
  checks?: string;
  species?: string[];
  single?: boolean;
  gradebook?: string;
  column?: string;
  format: string;
  out?: string;
}

const REPORTS: Record<string, (grades: Grade[]) => string> = {
  text: gradesAsText,
  csv: gradesAsCSV,
  json: formatJSON,
  gradescope: ([grade]) => gradescopeResults(grade),
};

const GROUND_FLAGS = ["size", "width", "height", "map"];

const EXAMPLES = `
Examples:
  critter-world grade submissions.zip --assignment crabs/ --gradebook export.csv --out marks/
  critter-world grade submissions/ --rules zoo --solution solution/ --out marks/
  critter-world grade submissions/ --rules zoo --checks rabbit.checks.ts --format csv
  critter-world grade Lion.java --rules zoo --species lion`;

export function defineGrade(program: Command, assets: Assets): void {
  const command = program.command("grade")
    .summary("mark every submission, against the rules, your solution or your own checks")
    .description("Mark every submission, and write feedback and the file that your gradebook imports.")
    .argument("<submissions>", "a platform's download, or a folder with an entry for each student; or one submission")
    .addOption(assignmentFlag())
    .option("--solution <folder>", "compare each species with this solution's")
    .option("--checks <file>", "your own checks, instead of the stock ones")
    .option(
      "--species <names>",
      "the species to mark (default: the solution's, or those that the lesson sets)",
      repeatable,
    )
    .option("--single", "it is one submission, as it is with --format gradescope")
    .option("--gradebook <file>", "the CSV file that your platform exports; its marks go to gradebook.csv in --out")
    .option("--column <name>", "the gradebook's column (default: the one with the assignment's title)")
    .addOption(formatFlag(...Object.keys(REPORTS)))
    .option("--out <folder>", "write grades.csv, grades.json and feedback/ here; for Gradescope, results.json");
  addWorldFlags(command);
  for (const option of command.options.filter((each) => GROUND_FLAGS.includes(each.name()))) {
    option.hideHelp().argParser(() => {
      throw new InvalidArgumentError("Checks lay out worlds of their own, so grade takes only a world's options.");
    });
  }
  addSandboxFlags(command, "each check");
  command.addHelpText("after", EXAMPLES).action((path, { format }) => {
    return format === "gradescope" ? gradeForGradescope(path, command, assets) : grade(path, command, assets);
  });
}

async function grade(path: string, command: Command, assets: Assets): Promise<void> {
  const assignment = await assignmentOf(command);
  const flags = command.opts<GradeFlags>();
  const choice = { column: flags.column, title: assignment?.title };
  const gradebook = openGradebook(flags);
  gradebook?.chooseColumn(choice);
  const out = outputFolder(path, flags);
  out?.reserve([...gradeFiles([]).keys(), ...gradebook ? ["gradebook.csv"] : []]);

  const grades = await markAll(await submissionsAt(path, flags), assignment, flags, assets);
  const filled = gradebook?.fill(grades, choice);
  process.stdout.write(REPORTS[flags.format](grades));
  out?.write(gradeFiles(grades, filled));
  if (filled) process.stderr.write(`\n${describeGradebook(filled)}`);
}

/** Gradescope needs a results.json even when the grader fails. */
async function gradeForGradescope(path: string, command: Command, assets: Assets): Promise<void> {
  const flags = command.opts<GradeFlags>();
  const out = outputFolder(path, flags);
  let results = GRADESCOPE_FAILURE;
  out?.write(new Map([["results.json", results]]));
  try {
    const assignment = await assignmentOf(command);
    results = REPORTS.gradescope(await markAll([await readSubmission(entryAt(path))], assignment, flags, assets));
    out?.write(new Map([["results.json", results]]));
  } finally {
    process.stdout.write(results);
  }
}

async function assignmentOf(command: Command): Promise<Assignment | undefined> {
  const { assignment: path } = command.opts<GradeFlags>();
  if (path === undefined) return;
  const assignment = await readAssignmentAt(path);
  takeSettings(command, assignment, [...LIMIT_KEYS, "column"]);
  return assignment;
}

function outputFolder(path: string, { out, solution }: GradeFlags): OutputFolder | undefined {
  return out === undefined ? undefined : new OutputFolder(out, "grade", [path, solution]);
}

function openGradebook({ gradebook: path, out }: GradeFlags): Gradebook | undefined {
  if (path === undefined) return;
  if (out === undefined) throw new UsageError("--gradebook needs --out, the folder for the file to import");
  return new Gradebook(attempt("read", path, () => readFileSync(path)));
}

async function submissionsAt(path: string, flags: GradeFlags): Promise<Submission[]> {
  const { out, checks, solution, assignment, gradebook, rules } = flags;
  const root = classAt(path, [out, checks, solution, assignment, gradebook, rules]);
  const isClass = !flags.single && await holdsClass(root);
  return isClass ? await readSubmissions(root) : [await readSubmission(entryAt(path))];
}

function markAll(
  submissions: Submission[],
  assignment: Assignment | undefined,
  flags: GradeFlags,
  assets: Assets,
): Promise<Grade[]> {
  return withExecutor(assets, flags, (executor) =>
    withProgress(async (watch) => {
      const marking = await markingOf(executor, assignment, flags, watch);
      return await gradeAll(executor, submissions, marking, watch);
    }));
}

/** What the assignment asks for, with the flags in place of its settings. */
async function markingOf(
  executor: Executor,
  assignment: Assignment | undefined,
  flags: GradeFlags,
  watch: Watch,
): Promise<Marking> {
  const world = assignment && flags.rules === undefined
    ? await worldOfAssignment(executor, assignment, watch)
    : await readWorld(executor, flags);
  const { profile } = world;
  const attributes = { ...assignment && attributesOfAssignment(assignment, profile), ...attributesOf(flags, profile) };
  const scheme: Scheme = { ...assignment, options: ownOptionsOf(attributes, profile) };
  if (flags.solution !== undefined) scheme.solution = await readCode(flags.solution);
  if (flags.checks !== undefined) Object.assign(scheme, { checks: await readCode(flags.checks), hiddenChecks: [] });
  const species = flags.species?.join().match(/[^\s,;]+/g)?.map((value) => ({ value, where: "--species" }));
  return await prepareMarking(executor, world, species ? narrowScheme(scheme, species) : scheme, watch);
}

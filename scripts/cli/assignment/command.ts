import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import process from "node:process";
import { type Command, Option } from "commander";
import {
  type Assignment,
  describeReview,
  gradescopeArchive,
  newAssignment,
  PAGE_SCRIPTS,
  publishAssignment,
  reviewAssignment,
  SETTINGS_FILE,
} from "../../../engine/classroom/assignment/mod.ts";
import type { Executor, Watch } from "../../../engine/classroom/executor/mod.ts";
import type { OutputFiles } from "../../../engine/classroom/submissions/mod.ts";
import { DIALECTS } from "../../../engine/languages/mod.ts";
import { type Assets, SANDBOX_SCRIPT } from "../assets.ts";
import { attempt, UsageError } from "../errors.ts";
import { addSandboxFlags, repeatable, withExecutor, withProgress } from "../flags.ts";
import { isWithin, OutputFolder, writeNewFiles } from "../output/folder.ts";
import { isWorldFile, readCode, readWorld, rulesFlag } from "../world.ts";
import { assignmentFolderAt, LIMIT_KEYS, readAssignmentAt, takeSettings } from "./flags.ts";

interface NewFlags {
  rules?: string;
  language: string;
  species?: string[];
}

const ARCHIVE = "gradescope.zip";
/** The notices of the libraries that the scripts hold. */
const LICENSES = "licenses.txt";

const EXAMPLES = `
Examples:
  critter-world assignment new crabs --rules zoo --language java --species Crab
  critter-world assignment check crabs
  critter-world assignment publish crabs
  critter-world grade submissions.zip --assignment crabs --gradebook export.csv --out marks/`;

export function defineAssignment(program: Command, assets: Assets): void {
  const group = program.command("assignment")
    .summary("make an assignment from a solution: its checks, its page and its autograder")
    .description(`An assignment is a folder with ${SETTINGS_FILE}, handout.md, solution/, starter/ and checks/.`)
    .addHelpText("after", EXAMPLES);

  const dialects = DIALECTS.map(({ name }) => name);
  const language = new Option("--language <name>", "the language that you teach").choices(dialects);
  const choose = language.parseArg!;
  group.command("new")
    .description("write a working assignment, with a sample solution to replace")
    .argument("<folder>", "where to write it")
    .addOption(rulesFlag())
    .addOption(language.argParser((name) => choose(name.toLowerCase(), undefined)).default(dialects[0]))
    .option("--species <names>", "the classes that students will write", repeatable)
    .action((path, flags) => create(path, flags, assets));

  const checkCommand = group.command("check")
    .description("mark the solution and the starter, and list the slips in the solution that no check catches")
    .argument("[folder]", "the assignment", ".")
    .action((path, _flags, command) => check(path, command, assets));
  addSandboxFlags(checkCommand, "each check");

  const publishCommand = group.command("publish")
    .description(`write the students' page, and ${ARCHIVE} for the staff`)
    .argument("[folder]", "the assignment", ".")
    .option("--out <folder>", "where to write the page (default: public/ in the assignment)")
    .action((path, _flags, command) => publish(path, command, assets));
  addSandboxFlags(publishCommand, "each check");
}

async function create(path: string, flags: NewFlags, assets: Assets): Promise<void> {
  const world = await withExecutor(assets, {}, (executor) => readWorld(executor, flags));
  const files = await newAssignment(world, {
    dialect: flags.language,
    species: flags.species?.join().match(/[^\s,;]+/g) ?? undefined,
    worldFiles: isWorldFile(flags.rules) ? await readCode(flags.rules) : [],
  });
  writeNewFiles(path, files);
  const written = [...files.keys()].map((name) => `  ${join(path, name)}\n`).join("");
  process.stdout.write(`Wrote:\n${written}Put your own code in solution/, and then run "assignment check".\n`);
}

async function check(path: string, command: Command, assets: Assets): Promise<void> {
  const review = await workOn(await readAssignmentAt(path), command, assets, reviewAssignment);
  process.stdout.write(describeReview(review));
  if (review.faults.length) process.exitCode = 1;
}

async function publish(path: string, command: Command, assets: Assets): Promise<void> {
  const folder = assignmentFolderAt(path);
  const assignment = await readAssignmentAt(path);
  // An assignment may come as a zip archive.
  const home = /\.zip$/i.test(folder) ? dirname(folder) : folder;
  const { out = join(home, "public") } = command.opts<{ out?: string }>();
  if (isWithin(folder, out)) throw new UsageError(`--out ${out} holds the solution; give the page a folder of its own`);
  const pageFolder = new OutputFolder(out, "page", [folder]);
  const staffFolder = new OutputFolder(home, "gradescope");
  staffFolder.reserve([ARCHIVE]);

  const sources: OutputFiles = new Map();
  for (const [name, file] of assignment.folder.used) sources.set(name, await file.read());
  const page = await workOn(assignment, command, assets, publishAssignment);
  pageFolder.write(new Map([...page, ...await readBuilt(assets, [...PAGE_SCRIPTS, LICENSES])]));
  const archive = await gradescopeArchive(sources, await readBuilt(assets, ["cli.js", SANDBOX_SCRIPT]));
  staffFolder.write(new Map([[ARCHIVE, archive]]));
  process.stdout.write(
    `For students:   ${join(out, "index.html")}, with the files beside it\n` +
      `For staff only: ${join(home, ARCHIVE)}, which holds the solution\n`,
  );
}

function workOn<Result>(
  assignment: Assignment,
  command: Command,
  assets: Assets,
  work: (executor: Executor, assignment: Assignment, watch: Watch) => Promise<Result>,
): Promise<Result> {
  takeSettings(command, assignment, LIMIT_KEYS);
  return withExecutor(assets, command.opts(), (executor) => withProgress((watch) => work(executor, assignment, watch)));
}

async function readBuilt(assets: Assets, names: string[]): Promise<OutputFiles> {
  const paths = await assets.built(...names);
  return new Map(paths.map((path) => [basename(path), attempt("read", path, () => readFileSync(path))]));
}

import { join } from "node:path";
import process from "node:process";
import type { Command } from "commander";
import { parseWorld } from "../../../engine/text/mod.ts";
import type { Assets } from "../assets.ts";
import { Failure } from "../errors.ts";
import { addSandboxFlags, formatFlag, repeatable, rulesFlag, type SandboxFlags, withPool } from "../flags.ts";
import { save, saveCSV } from "../output/text.ts";
import { compileAll } from "../pool/compile.ts";
import type { Pool } from "../pool/pool.ts";
import { isFolder, readSubmission, readSubmissions } from "../submissions/read.ts";
import { gradeAll } from "./grade.ts";
import { feedback, REPORTS } from "./report.ts";

interface GradeFlags extends SandboxFlags {
  rules?: string;
  checks?: string;
  species?: string[];
  single?: boolean;
  format: string;
  out?: string;
}

const EXAMPLES = `
Examples:
  critter-world grade submissions/ --rules zoo --species ant,bird,cat,lion --out grades/
  critter-world grade submissions/ --rules zoo --checks rabbit.checks.ts --format csv
  critter-world grade Lion.java --rules zoo
  critter-world grade /autograder/submission --rules zoo --format gradescope --out /autograder/results`;

export function defineGrade(program: Command, assets: Assets): void {
  const command = program.command("grade")
    .summary("check every submission against the rules, or against your own checks")
    .description("Run the lab's checks, or your own, on every submission.")
    .argument("<submissions>", "a folder with a file, folder or zip archive for each student; or one file or archive")
    .addOption(rulesFlag())
    .option("--species <names>", "the species that each must have (default: whichever it has)", repeatable)
    .option("--checks <file>", "your own checks, instead of the stock ones")
    .option("--single", "the folder is one submission, as it is with --format gradescope")
    .addOption(formatFlag(...Object.keys(REPORTS)))
    .option("--out <folder>", "write grades.csv, grades.json and feedback/ here; for Gradescope, results.json");
  addSandboxFlags(command, "each check");
  command.addHelpText("after", EXAMPLES).action((path, flags) => grade(path, flags, assets));
}

async function grade(path: string, flags: GradeFlags, assets: Assets): Promise<void> {
  const { format, out } = flags, { rules } = parseWorld({ rules: flags.rules });
  const isClass = isFolder(path) && !flags.single && format !== "gradescope";
  const submissions = isClass ? readSubmissions(path, [out, flags.checks]) : [readSubmission(path)];
  const species = flags.species?.join().toLowerCase().match(/[^\s,;]+/g) ?? undefined;
  const grades = await withPool(assets, flags, async (pool) => {
    const checks = flags.checks === undefined ? undefined : await compileChecks(pool, rules, flags.checks);
    return await gradeAll(pool, submissions, { rules, species, checks });
  });
  if (out && format === "gradescope") save(join(out, "results.json"), REPORTS.gradescope(grades));
  else if (out) {
    saveCSV(join(out, "grades.csv"), REPORTS.csv(grades));
    save(join(out, "grades.json"), REPORTS.json(grades));
    for (const each of grades) save(join(out, "feedback", `${each.submission}.txt`), feedback(each, true));
  }
  process.stdout.write(REPORTS[format](grades));
}

async function compileChecks(pool: Pool, rules: string, path: string) {
  const [{ program, fault }] = await compileAll(pool, rules, [{ ...readSubmission(path), as: "checks" }]);
  if (fault) throw new Failure(`the checks in ${path} cannot be used. ${fault}`);
  return program;
}

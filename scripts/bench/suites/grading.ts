// Marking a class against a solution, with the built command. SUBMISSIONS=20 makes the class smaller.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gradeAll, prepareMarking } from "../../../engine/classroom/grading/mod.ts";
import { DEFAULT_LIMITS, Executor } from "../../../engine/classroom/executor/mod.ts";
import { knownStockWorld } from "../../../engine/classroom/jobs/mod.ts";
import type { SourceFile } from "../../../engine/languages/mod.ts";
import { SANDBOX_SCRIPT } from "../../cli/assets.ts";
import { save } from "../../cli/output/text.ts";
import { DenoHost } from "../../cli/pool/host.ts";
import { root } from "../../paths.ts";
import { CORES, timeCommand } from "../command.ts";
import { EARLIER } from "../peers.ts";
import { table, times } from "../report.ts";
import { homework } from "../submissions.ts";

export const needs = ["cli"];

const CLASS_SIZE = Number(Deno.env.get("SUBMISSIONS") ?? 200);
/** A right one, and no student's. */
const SOLUTION = homework(5 * CLASS_SIZE + 1);

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Grades the class with a checkout's command, and makes sure of the marks: every fifth has a wrong bird. */
async function gradeClass(checkout: string, folder: string, flags: string[]): Promise<void> {
  const line = ["grade class --rules zoo --format json", ...flags].join(" ");
  const { output } = await timeCommand(folder, line, checkout);
  const grades: { passed: boolean }[] = JSON.parse(output);
  const failing = grades.filter(({ passed }) => !passed).length;
  if (failing !== Math.ceil(CLASS_SIZE / 5)) throw new Error(`${line} failed ${failing} submissions`);
}

async function timeClass(folder: string): Promise<void> {
  for (let student = 0; student < CLASS_SIZE; student++) {
    for (const { name, text } of filesOf(homework(student))) save(join(folder, "class", `${student}`, name), text);
  }
  for (const { name, text } of filesOf(SOLUTION)) save(join(folder, "solution", name), text);
  const title = `Grading ${CLASS_SIZE} submissions of four species on ${CORES} cores`;
  const row = table(title, "Checks", "Seconds", "To the first row");
  const cases: [label: string, checkout: string, flags: string[]][] = [
    ["stock", root(), []],
    ["derived from a solution", root(), ["--solution", "solution"]],
  ];
  if (EARLIER) cases.unshift(["stock, in the earlier build", EARLIER, []]);
  let first: number | undefined;
  for (const [label, checkout, flags] of cases) {
    const seconds = await secondsOf(() => gradeClass(checkout, folder, flags));
    first ??= seconds;
    row(label, seconds, times(seconds / first));
  }
}

/** What a student waits for in the lab: one core, a sandbox that has just started, and checks that are already derived. */
async function timeOneStudent(): Promise<void> {
  const row = table("One submission of four species, on one core", "Job", "Seconds");
  const inNewSandbox = async <Result>(
    label: string,
    work: (executor: Executor) => Promise<Result>,
  ): Promise<Result> => {
    const executor = new Executor(new DenoHost(root("dist", SANDBOX_SCRIPT), 1), DEFAULT_LIMITS);
    const result = work(executor).finally(() => executor.close());
    row(label, await secondsOf(() => result));
    return result;
  };
  const scheme = { solution: filesOf(SOLUTION) };
  const marking = await inNewSandbox(
    "deriving the checks",
    (each) => prepareMarking(each, knownStockWorld("zoo"), scheme),
  );
  const submission = { name: "ada", files: filesOf(homework(1)), spare: [], notes: [] };
  await inNewSandbox("compiling and checking", (each) => gradeAll(each, [submission], marking));
}

function filesOf(texts: Record<string, string>): SourceFile[] {
  return Object.entries(texts).map(([name, text]) => ({ name, text }));
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "critter-bench-"));
  try {
    await timeClass(folder);
    await timeOneStudent();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

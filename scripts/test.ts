// deno task test [AREA …]: builds what the tests need, runs them in Deno and in browsers, and prints the totals.
// An area is the start of a path in tests/, such as `engine/worlds`, `browser/lab` or `e2e/lab-link`.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { chosenBrowsers, launchOptions } from "./browsers.ts";
import { root } from "./paths.ts";

interface Totals {
  passed: number;
  failed: number;
}

/** The build targets that tests read, by the start of their path. The first match counts; with none, they read all. */
const NEEDS: Record<string, string[]> = {
  "engine/": ["engine"],
  "results/": ["engine"],
  "cli/assignment": ["cli", "elements", "lab", "licenses"],
  "cli/tournament": ["cli", "lab", "licenses"],
  "cli/": ["cli", "licenses"],
  "site/": ["embed", "lab", "manifest", "licenses"],
  "browser/elements/": ["elements"],
  "browser/": ["elements", "lab"],
  "e2e/embedding-": ["embed"],
  "e2e/lab-": ["embed", "lab"],
  "e2e/assignment": ["cli", "elements", "lab", "licenses"],
  "e2e/results": ["lab"],
  "e2e/staff": ["staff", "cli"],
  "e2e/site": ["site"],
  "e2e/package-files": ["elements", "lab", "types"],
};

async function deno(...args: string[]): Promise<boolean> {
  const { success } = await new Deno.Command(Deno.execPath(), { args, cwd: root() }).spawn().status;
  return success;
}

/** The test files of these areas, or all, by their paths in tests/. */
function findTests(areas: string[]): string[] {
  const all = readdirSync(root("tests"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".test.js"))
    .sort();
  const starts = areas.map((area) => area.replaceAll("\\", "/").replace(/^(\.\/)?tests\//, ""));
  const unknown = starts.find((start) => !all.some((path) => path.startsWith(start)));
  if (unknown !== undefined) {
    const folders = new Set(all.map((path) => path.replace(/\/[^/]*$/, "")));
    console.error(`No test is in "${unknown}". Choose from ${[...folders].join(", ")}, or name a file.`);
    Deno.exit(2);
  }
  return starts.length ? all.filter((path) => starts.some((start) => path.startsWith(start))) : all;
}

/** An empty list stands for every target. */
function targetsFor(tests: string[]): string[] {
  const needs = tests.map((test) => Object.entries(NEEDS).find(([start]) => test.startsWith(start))?.[1]);
  return needs.every((targets) => targets !== undefined) ? [...new Set(needs.flat())] : [];
}

/** Runs a command that leaves its report in a file. The text is empty if it broke off before that. */
async function runWithReport(file: string, args: string[]): Promise<{ success: boolean; text: string }> {
  mkdirSync(root(".cache"), { recursive: true });
  rmSync(file, { force: true });
  const success = await deno(...args);
  return { success, text: await Deno.readTextFile(file).catch(() => "") };
}

async function testInDeno(files: string[]): Promise<Totals> {
  const junit = root(".cache", "deno-tests.xml");
  const flags = ["-A", "--no-check", "--parallel", `--junit-path=${junit}`];
  const { success, text } = await runWithReport(junit, ["test", ...flags, ...files]);
  const count = (tag: string): number => text.split(`<${tag}`).length - 1;
  const failures = count("failure") + count("error");
  return { passed: count("testcase") - failures - count("skipped"), failed: Math.max(failures, success ? 0 : 1) };
}

async function testInBrowsers(files: string[]): Promise<Totals> {
  const report = root(".cache", "browser-totals.json");
  const { success, text } = await runWithReport(report, ["task", "--quiet", "test:browser", ...files]);
  const { passed = 0, failed = 0 }: Partial<Totals> = JSON.parse(text || "{}");
  return { passed, failed: Math.max(failed, success ? 0 : 1) };
}

async function test(tests: string[]): Promise<Totals> {
  // A missing browser is fetched once, here, and not by several tests at a time.
  if (tests.some((path) => /^(browser|e2e)\//.test(path))) {
    for (const name of chosenBrowsers()) await launchOptions(name);
  }
  if (!await deno("task", "--quiet", "build", ...targetsFor(tests))) return { passed: 0, failed: 1 };
  const totals = { passed: 0, failed: 0 };
  const byRunner = Map.groupBy(tests, (path) => path.startsWith("browser/") ? testInBrowsers : testInDeno);
  for (const [run, paths] of byRunner) {
    const { passed, failed } = await run(paths.map((path) => `tests/${path}`));
    totals.passed += passed;
    totals.failed += failed;
  }
  return totals;
}

const { passed, failed } = await test(findTests(Deno.args));
console.log(`${passed} passed, ${failed} failed`);
Deno.exit(failed ? 1 : 0);

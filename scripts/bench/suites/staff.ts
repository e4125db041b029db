// The staff page in Chromium, against the command line on the same zip and the same cores: from choosing the file to
// the result. SUBMISSIONS=20 makes the class smaller, for a quick look.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer, { type Browser, type ElementHandle, type Page } from "puppeteer-core";
import { writeZip } from "../../../engine/classroom/submissions/mod.ts";
import { launchOptions } from "../../browsers.ts";
import { root } from "../../paths.ts";
import { timeCommand } from "../command.ts";
import { table, times } from "../report.ts";
import { CHAMPIONS, homework } from "../submissions.ts";

export const needs = ["staff", "cli"];

const CLASS_SIZE = Number(Deno.env.get("SUBMISSIONS") ?? 200);

interface Job {
  name: string;
  filesOf(student: number): Record<string, string>;
  command: string;
  /** The page's step, the button that starts the job, and what shows once it is done. */
  step: string;
  start: string;
  result: string;
}

export const JOBS: Job[] = [{
  name: "Marks for six zoo species, four of them handed in",
  filesOf: homework,
  command: "grade class.zip --rules zoo",
  step: "#to-marks",
  start: "#mark",
  result: ".review",
}, {
  name: "A round robin and a bracket of 8, in the arena",
  filesOf: (student) => ({ "Champion.ts": CHAMPIONS.arena(student) }),
  command: "tournament class.zip --rules arena --bracket 8",
  step: "#to-tournament",
  start: "#start",
  result: "#results",
}];

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export function zipOf(filesOf: Job["filesOf"], size: number): Promise<Uint8Array> {
  const students = Array.from({ length: size }, (_, student) => {
    return Object.entries(filesOf(student)).map(([name, text]) => [`student-${student}/${name}`, text] as const);
  });
  return writeZip(new Map(students.flat()));
}

/** Waits until the page has this, and it can be used. */
async function find(page: Page, selector: string): Promise<ElementHandle<HTMLInputElement>> {
  const look = (selector: string): Element | null | undefined => {
    const shown = document.querySelector("critter-staff")?.shadowRoot;
    const failure = shown?.querySelector("#failure");
    if (failure) throw new Error(failure.textContent);
    return shown?.querySelector(`${selector}:not(:disabled)`);
  };
  return await page.waitForFunction(look, { polling: 50, timeout: 0 }, selector) as ElementHandle<HTMLInputElement>;
}

export async function onPage({ step, start, result }: Job, folder: string, browser: Browser): Promise<void> {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(root("dist", "staff.html")).href);
  await (await find(page, "#class-zip")).uploadFile(join(folder, "class.zip"));
  for (const button of [step, start]) await (await find(page, button)).click();
  await find(page, result);
  await page.close();
}

export async function run(): Promise<void> {
  const title = `The staff page, ${CLASS_SIZE} submissions on ${navigator.hardwareConcurrency} cores`;
  const row = table(title, "Job", "Command line, seconds", "Page, seconds", "The page's speed");
  const folder = mkdtempSync(join(tmpdir(), "critter-bench-"));
  const browser = await puppeteer.launch({ ...await launchOptions(), protocolTimeout: 0 });
  try {
    for (const job of JOBS) {
      writeFileSync(join(folder, "class.zip"), await zipOf(job.filesOf, CLASS_SIZE));
      const command = (await timeCommand(folder, job.command)).seconds;
      const page = await secondsOf(() => onPage(job, folder, browser));
      row(job.name, command, page, times(command / page));
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

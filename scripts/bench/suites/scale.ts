// Each job at a usual size and at ten times that, through the command, the staff page and the lab.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer, { type Browser } from "puppeteer-core";
import { launchOptions } from "../../browsers.ts";
import { type Cost, costOf, timeCommand } from "../command.ts";
import { median, table, times } from "../report.ts";
import { homework, monarch, wordyMonarch } from "../submissions.ts";
import { giveStarter, openLab, repeat, timeRun } from "./lab.ts";
import { JOBS, onPage, zipOf } from "./staff.ts";

export const needs = ["cli", "lab", "staff"];

const [MARKS, ROUND_ROBIN] = JOBS;
const RUNS = 3;

/** A job, and its two sizes. */
type Case = [name: string, sizes: [number, number], measure: (size: number) => Promise<Cost>];

function commandCases(folder: string): Case[] {
  const withClass = (filesOf: typeof homework, line: string) => async (size: number): Promise<Cost> => {
    writeFileSync(join(folder, "class.zip"), await zipOf(filesOf, size));
    return timeCommand(folder, line.replace("OUT", mkdtempSync(join(folder, "out-"))));
  };
  const monarchs = (student: number): Record<string, string> => ({ "Monarch.js": monarch(student) });
  const runSeeds = (seeds: number): Promise<Cost> => {
    writeFileSync(join(folder, "Monarch.js"), monarch(1));
    return timeCommand(folder, `run Monarch.js --rules kingdom --seed 1..${seeds} --steps 500`);
  };
  return [
    ["`run` in the kingdom, by seeds", [200, 2000], runSeeds],
    ["`grade`, by students", [200, 2000], withClass(homework, "grade class.zip --rules zoo --out OUT")],
    [
      "`tournament` of 4 Swiss rounds in the kingdom, with its site, by entries",
      [200, 2000],
      withClass(monarchs, "tournament class.zip --rules kingdom --swiss 4 --out OUT"),
    ],
  ];
}

async function inNewBrowser(work: (browser: Browser) => Promise<Cost>): Promise<Cost> {
  const browser = await puppeteer.launch({ ...await launchOptions(), protocolTimeout: 0 });
  return await work(browser).finally(() => browser.close());
}

function staffCases(folder: string): Case[] {
  const onStaffPage = (job: typeof MARKS) => async (size: number): Promise<Cost> => {
    writeFileSync(join(folder, "class.zip"), await zipOf(job.filesOf, size));
    return inNewBrowser((browser) => costOf(browser.process()!.pid!, () => onPage(job, folder, browser)));
  };
  return [
    ["Staff page: marks, by students", [200, 2000], onStaffPage(MARKS)],
    ["Staff page: a round robin, by entries for ten times the matches", [64, 200], onStaffPage(ROUND_ROBIN)],
  ];
}

function labCases(): Case[] {
  const timeLab = (source: string, agents: number): Promise<Cost> =>
    inNewBrowser(async (browser) => {
      const page = await openLab(browser, 'rules="kingdom" seed="1" size="300" paused');
      await giveStarter(page, "Monarch.js", source);
      await page.$eval("critter-lab", (lab, count) => lab.setAttribute("populations", `monarch:${count}`), agents);
      return { seconds: median(await repeat(RUNS, () => timeRun(page, "world-reset"))) / 1000, memory: [] };
    });
  return [
    ["Lab: Ctrl+Enter, by lines", [300, 3000], (lines) => timeLab(wordyMonarch(lines), 1000)],
    ["Lab: Ctrl+Enter, by agents", [1000, 10_000], (agents) => timeLab(monarch(1), agents)],
  ];
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "critter-bench-"));
  const columns = ["Job", "Sizes", "Seconds", "At ten times", "Ratio", "Most MB", "At ten times"];
  const row = table("A usual job, and ten times that", ...columns);
  const most = ({ memory }: Cost): number | string => memory.length ? Math.max(...memory) : "-";
  try {
    for (const [name, sizes, measure] of [...labCases(), ...commandCases(folder), ...staffCases(folder)]) {
      const usual = await measure(sizes[0]);
      const large = await measure(sizes[1]);
      const ratio = times(large.seconds / usual.seconds);
      row(name, sizes.join(" and "), usual.seconds, large.seconds, ratio, most(usual), most(large));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// Each job at a usual size and at ten times that, through the command, the staff page and the lab.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { writeZip } from "../../../engine/classroom/submissions/mod.ts";
import { launchOptions } from "../../browsers.ts";
import { save } from "../../cli/output/text.ts";
import { type Cost, costOf, timeCommand } from "../command.ts";
import { median, table, times } from "../report.ts";
import { homework, monarch, padded } from "../submissions.ts";
import { giveStarter, openLab, repeat, sourceAt, timeCheck, timeRun, timeSparring } from "./lab.ts";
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
    ["`grade` with a Canvas gradebook, by students", [200, 2000], (students) => timeGradebook(folder, students)],
  ];
}

function assignmentCases(folder: string): Case[] {
  const withSolution = (command: string) => (species: number): Promise<Cost> => {
    const assignment = mkdtempSync(join(folder, "assignment-"));
    save(join(assignment, "assignment.yaml"), "title: Monarchs\nrules: kingdom\n");
    save(join(assignment, "handout.md"), "# Monarchs\n");
    for (let n = 0; n < species; n++) {
      save(join(assignment, "solution", `Monarch${n}.js`), monarch(n).replace("Monarch", `Monarch${n}`));
    }
    return timeCommand(assignment, `assignment ${command}`);
  };
  return [
    ["`assignment check`, by species", [2, 20], withSolution("check")],
    ["`assignment publish`, by species", [2, 20], withSolution("publish")],
  ];
}

/** Nobody has handed in code, so the time goes on reading, matching and writing. */
async function timeGradebook(folder: string, students: number): Promise<Cost> {
  const ids = Array.from({ length: students }, (_, student) => 10_000 + student);
  const rows = ids.map((id) => `"Student, No${id}",${id},A,\n`);
  save(join(folder, "export.csv"), `Student,ID,Section,Zoo (7)\nPoints Possible,,,100\n${rows.join("")}`);
  const uploads = ids.map((id) => [`studentno${id}_${id}_9${id}_essay.txt`, "An essay."] as const);
  writeFileSync(join(folder, "class.zip"), await writeZip(new Map(uploads)));
  const out = mkdtempSync(join(folder, "out-"));
  return timeCommand(folder, `grade class.zip --rules zoo --gradebook export.csv --column Zoo --out ${out}`);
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
  const timeLab = (source: string, agents: number, time: (page: Page) => Promise<number>): Promise<Cost> =>
    inNewBrowser(async (browser) => {
      const page = await openLab(browser, 'rules="kingdom" seed="1" size="300" paused');
      await giveStarter(page, "Species.ts", source);
      if (agents) {
        await page.$eval("critter-lab", (lab, count) => lab.setAttribute("populations", `monarch:${count}`), agents);
      }
      return { seconds: median(await repeat(RUNS, () => time(page))) / 1000, memory: [] };
    });
  const bear = sourceAt("engine/worlds/kingdom/species/bear.ts");
  const running = (page: Page): Promise<number> => timeRun(page, "world-reset");
  const sparring = async (page: Page): Promise<number> => (await timeSparring(page)).elapsed;
  return [
    ["Lab: Ctrl+Enter, by lines", [300, 3000], (lines) => timeLab(padded(monarch(1), lines), 1000, running)],
    ["Lab: Ctrl+Enter, by agents", [1000, 10_000], (agents) => timeLab(monarch(1), agents, running)],
    ["Lab: Check, by lines", [300, 3000], (lines) => timeLab(padded(bear, lines), 0, timeCheck)],
    ["Lab: Spar, by lines", [300, 3000], (lines) => timeLab(padded(monarch(1), lines), 1000, sparring)],
  ];
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "critter-bench-"));
  const columns = ["Job", "Sizes", "Seconds", "At ten times", "Ratio", "Most MB", "At ten times"];
  const row = table("A usual job, and ten times that", ...columns);
  const most = ({ memory }: Cost): number | string => memory.length ? Math.max(...memory) : "-";
  try {
    const cases = [...labCases(), ...commandCases(folder), ...assignmentCases(folder), ...staffCases(folder)];
    for (const [name, sizes, measure] of cases) {
      const usual = await measure(sizes[0]);
      const large = await measure(sizes[1]);
      const ratio = times(large.seconds / usual.seconds);
      row(name, sizes.join(" and "), usual.seconds, large.seconds, ratio, most(usual), most(large));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

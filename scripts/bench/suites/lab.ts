// The lab in Chromium: how soon a run shows, and how soon an endless loop is named.
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import puppeteer, { type Page } from "puppeteer-core";
import type { CritterLabElement } from "../../../components/critter-lab/critter-lab.ts";
import { launchOptions } from "../../browsers.ts";
import { root } from "../../paths.ts";
import { median, table } from "../report.ts";

export const needs = ["lab"];

const RUNS = 9;
const STARTERS = [["zoo", "javascript"], ["zoo", "typescript"], ["zoo", "java"], ["city", "javascript"]];
const LOOP = "class Spinner extends KingdomCritter { getMove() { while (true) {} } }";

/** Types a character, presses Ctrl+Enter, and gives the milliseconds from that key to the frame after `event`. */
async function timeRun(page: Page, event: string): Promise<number> {
  await page.keyboard.type(" ");
  const stopwatch = await page.evaluateHandle((event) => ({
    elapsed: new Promise<number>((resolve) => {
      let pressed = 0;
      addEventListener("keydown", ({ timeStamp }) => pressed = timeStamp, true);
      addEventListener(event, () => {
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
      }, { once: true });
    }),
  }), event);
  await page.keyboard.down("Control");
  await page.keyboard.press("Enter");
  await page.keyboard.up("Control");
  return await stopwatch.evaluate(({ elapsed }) => elapsed);
}

async function show(page: Page, markup: string): Promise<void> {
  await page.evaluate(async (markup) => {
    document.body.innerHTML = markup;
    await (document.body.firstChild as CritterLabElement).ready;
  }, markup);
  await page.focus(">>> .cm-content");
}

export async function run(): Promise<void> {
  const file = root(".cache", "lab-bench.html");
  mkdirSync(root(".cache"), { recursive: true });
  writeFileSync(file, '<!doctype html><script src="../dist/critter-lab.min.js"></script><body>');
  const browser = await puppeteer.launch(await launchOptions());
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1200, height: 900 });
    await page.goto(pathToFileURL(file).href);
    const row = table("The lab: Ctrl+Enter to the first frame (target 200 ms)", "Starter", "First, ms", "Median, ms");
    for (const [rules, language] of STARTERS) {
      await show(page, `<critter-lab rules="${rules}" language="${language}" seed="1"></critter-lab>`);
      const times = [];
      while (times.length < RUNS) times.push(await timeRun(page, "world-reset"));
      row(`${rules}, ${language}`, times[0], median(times));
    }
    await show(page, `<critter-lab rules="kingdom" paused><script type="text/critter">${LOOP}</script></critter-lab>`);
    table("The lab: an endless loop (target 2,000 ms)", "Ctrl+Enter to its name, ms")(
      await timeRun(page, "world-error"),
    );
  } finally {
    await browser.close();
  }
}

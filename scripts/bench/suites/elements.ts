// Drawing and responsiveness, in Chromium. Headless, the browser draws without a graphics card.
import { join, resolve } from "node:path";
import puppeteer, { type Page } from "puppeteer-core";
import type { CritterWorldElement } from "../../../components/index.ts";
import { launchOptions } from "../../browsers.ts";
import { root } from "../../paths.ts";
import { collectFrames, timeLongestTasks, timeMoves, watchFrames } from "../elements/in-page.ts";
import { EARLIER } from "../peers.ts";
import { median, table } from "../report.ts";

export const needs = ["elements"];

const ROUNDS = 25;
const WATCHED_MILLISECONDS = 1500;
const DEFAULT_WORLDS = ["arena", "zoo", "city", "forage", "kingdom"];
const LARGE_POPULATIONS = {
  arena: "ant:25000 bird:25000 hippo:25000 vulture:25000",
  zoo: "ant:25000 bird:25000 cat:25000 lion:25000",
  city: "human:99900 zombie:100",
};
/** The checkouts to time, by the name of their rows. */
const BUILDS = Object.entries({ this: root(), ...EARLIER && { earlier: resolve(EARLIER) } });

function markupOf(rules: string, attributes = ""): string {
  return `<critter-world rules="${rules}" seed="1" ${attributes}></critter-world>`;
}

function largeWorlds(): [rules: string, markup: string][] {
  return Object.entries(LARGE_POPULATIONS)
    .map(([rules, populations]) => [rules, markupOf(rules, `paused size="1000" populations="${populations}"`)]);
}

async function open(page: Page, markup: string, checkout = root()): Promise<void> {
  await page.goto("about:blank");
  await page.setContent(markup);
  await page.addScriptTag({ path: join(checkout, "dist", "critter-world.min.js") });
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
}

async function timeDefaultWorlds(page: Page): Promise<void> {
  const title = "A default world as it plays, with all effects (ms for an animation frame, its step included)";
  const row = table(title, "World", "View", "Median", "Mean", "95th percentile");
  for (const rules of DEFAULT_WORLDS) {
    for (const view of rules === "city" ? ["auto"] : ["auto", "sprites"]) {
      await open(page, markupOf(rules, `view="${view}"`));
      await page.evaluate(watchFrames);
      const costs = (await page.evaluate(collectFrames, WATCHED_MILLISECONDS)).sort((one, other) => one - other);
      const mean = costs.reduce((sum, cost) => sum + cost) / costs.length;
      row(rules, view, median(costs), mean, costs[Math.floor(costs.length * 0.95)]);
    }
  }
}

async function timeLargeWorlds(page: Page): Promise<void> {
  const row = table("100,000 agents on 1000 × 1000 (median ms)", "World", "Build", "Step and drawing", "Drawing");
  for (const [rules, markup] of largeWorlds()) {
    for (const [build, checkout] of BUILDS) {
      await open(page, markup, checkout);
      await page.evaluate(watchFrames);
      const { whole, drawing } = await page.evaluate(timeMoves, ROUNDS, 1);
      row(rules, build, median(whole), median(drawing));
    }
  }
}

async function timeResponsiveness(page: Page): Promise<void> {
  const columns = ["World", "Build", "Opening", "Speed max", "Seek on", "Seek back"];
  const row = table("The longest task, with 100,000 agents (ms)", ...columns);
  for (const [rules, markup] of largeWorlds()) {
    for (const [build, checkout] of BUILDS) {
      await open(page, "", checkout);
      row(rules, build, ...await page.evaluate(timeLongestTasks, markup));
    }
  }
}

async function timeRewind(page: Page): Promise<void> {
  const row = table("A step back at step 4,000 of a city of 5,000 (median ms)", "Build", "Step back and drawing");
  for (const [build, checkout] of BUILDS) {
    await open(page, markupOf("city", 'paused populations="human:4999 zombie:1"'), checkout);
    await page.evaluate(() => document.querySelector<CritterWorldElement>("body > *")!.seek(4000));
    await page.evaluate(watchFrames);
    row(build, median((await page.evaluate(timeMoves, 5, -1)).whole));
  }
}

async function timeOffScreen(page: Page): Promise<void> {
  const row = table("Thirty worlds off screen, in one second", "Animation frames", "Script (ms)");
  const worlds = Array.from({ length: 30 }, (_, index) => markupOf(DEFAULT_WORLDS[index % DEFAULT_WORLDS.length]));
  await open(page, `<body style="margin-top: 300vh">${worlds.join("")}`);
  await page.evaluate(watchFrames);
  const before = await page.metrics();
  const frames = await page.evaluate(collectFrames, 1000);
  const after = await page.metrics();
  row(frames.length, (after.ScriptDuration! - before.ScriptDuration!) * 1000);
}

export async function run(): Promise<void> {
  const browser = await puppeteer.launch({ ...await launchOptions(), defaultViewport: { width: 1000, height: 1000 } });
  try {
    const page = await browser.newPage();
    console.log(`\nIn ${await browser.version()}`);
    for (const time of [timeDefaultWorlds, timeLargeWorlds, timeResponsiveness, timeRewind, timeOffScreen]) {
      await time(page);
    }
  } finally {
    await browser.close();
  }
}

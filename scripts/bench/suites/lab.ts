// The lab in Chromium: its first load on a slow processor, Run, Check, sparring, and how soon an endless loop is named.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import type { CritterLabElement } from "../../../components/critter-lab/mod.ts";
import { launchOptions } from "../../browsers.ts";
import { root } from "../../paths.ts";
import { EARLIER } from "../peers.ts";
import { median, table } from "../report.ts";

export const needs = ["lab"];

const RUNS = 5;
const LOADS = 3;
const SLOWDOWN = 4;
const STARTERS = [["zoo", "javascript"], ["zoo", "typescript"], ["zoo", "java"], ["city", "javascript"]];
const CHECKED = [["zoo", "engine/worlds/zoo/species/cat.ts"], ["forage", "site/java/forage/Hippo.java"]];
const LOOP = "class Spinner extends KingdomCritter { getMove() { while (true) {} } }";

/** A new tab with a lab from the build in `checkout`, which notes when its world first shows. */
export async function openLab(
  browser: Browser,
  attributes: string,
  { checkout = root(), slowdown = 1 } = {},
): Promise<Page> {
  const file = root(".cache", "lab-bench.html");
  const script = pathToFileURL(resolve(checkout, "dist", "critter-lab.min.js"));
  const stopwatch = `window.shown = new Promise((resolve) => addEventListener("world-reset", () =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))));`;
  mkdirSync(root(".cache"), { recursive: true });
  writeFileSync(
    file,
    `<!doctype html><meta charset="utf-8"><script>${stopwatch}</script><script src="${script}"></script>
    <critter-lab ${attributes}></critter-lab>`,
  );
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ width: 1366, height: 650 });
  await page.emulateCPUThrottling(slowdown);
  await page.goto(pathToFileURL(file).href);
  await page.evaluate("shown");
  return page;
}

export async function repeat(count: number, measure: () => Promise<number>): Promise<number[]> {
  const times = [];
  while (times.length < count) times.push(await measure());
  return times;
}

/** One of the project's species, as a student would have it. */
export function sourceAt(path: string): string {
  return readFileSync(root(path), "utf8").replace(/^import .* from .*\n/gm, "");
}

export async function giveStarter(page: Page, name: string, text: string): Promise<void> {
  await page.$eval("critter-lab", (lab: CritterLabElement, file) => {
    lab.starter = [file];
    return lab.ready;
  }, { name, text });
}

/** Types a character, presses Ctrl+Enter, and gives the milliseconds from that key to the frame after `event`. */
export async function timeRun(page: Page, event: string): Promise<number> {
  await page.focus(">>> .cm-content");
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

export function timeCheck(page: Page): Promise<number> {
  return page.$eval("critter-lab", async (lab: CritterLabElement) => {
    const start = performance.now();
    const results = await lab.check();
    if (!results.length || results.some(({ passed }) => !passed)) throw new Error("the species failed its checks");
    return performance.now() - start;
  });
}

/** Presses Spar, and gives the milliseconds until the last match is in, and the longest that the page did not answer. */
export function timeSparring(page: Page): Promise<{ elapsed: number; stall: number }> {
  return page.$eval(">>> .card:has(.actions)", async (card) => {
    const start = performance.now();
    const verdict = (): string => card.querySelector(".sparring .verdict")?.textContent ?? "";
    let stall = 0;
    [...card.querySelectorAll("button")].find(({ textContent }) => textContent.trim() === "Spar")!.click();
    do {
      const before = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 5));
      stall = Math.max(stall, performance.now() - before);
    } while (!verdict() || verdict().includes("Playing"));
    if (card.querySelectorAll(".matches button").length !== 100) throw new Error(`sparring broke off: ${verdict()}`);
    return { elapsed: performance.now() - start, stall };
  });
}

async function benchFirstLoad(browser: Browser): Promise<void> {
  const title = `The lab: first load to the first frame, from disk, with the page's thread slowed ${SLOWDOWN} times`;
  const row = table(title, "Starter", "Median, ms", ...EARLIER ? ["Earlier build, ms"] : []);
  for (const language of ["javascript", "java"]) {
    const timeLoad = async (checkout: string): Promise<number> => {
      const page = await openLab(browser, `rules="zoo" language="${language}" paused`, {
        checkout,
        slowdown: SLOWDOWN,
      });
      return await page.evaluate("shown").finally(() => page.close()) as number;
    };
    const medians = [];
    for (const checkout of EARLIER ? [root(), EARLIER] : [root()]) {
      medians.push(median(await repeat(LOADS, () => timeLoad(checkout))));
    }
    row(language, ...medians);
  }
}

async function benchRun(browser: Browser): Promise<void> {
  const row = table("The lab: Ctrl+Enter to the first frame (target 200 ms)", "Starter", "First, ms", "Median, ms");
  for (const [rules, language] of STARTERS) {
    const page = await openLab(browser, `rules="${rules}" language="${language}" seed="1"`);
    const times = await repeat(RUNS, () => timeRun(page, "world-reset"));
    row(`${rules}, ${language}`, times[0], median(times));
    await page.close();
  }
}

async function benchCheck(browser: Browser): Promise<void> {
  const row = table("The lab: Check my critter (target 2,000 ms)", "Species", "First, ms", "Median, ms");
  for (const [rules, path] of CHECKED) {
    const name = path.split("/").pop()!;
    const page = await openLab(browser, `rules="${rules}" paused`);
    await giveStarter(page, name, sourceAt(path));
    const times = await repeat(RUNS, () => timeCheck(page));
    row(`${rules}, ${name}`, times[0], median(times));
    await page.close();
  }
}

async function benchSparring(browser: Browser): Promise<void> {
  const columns = ["Starter", "First, ms", "Again, ms", "Longest stall of the page, ms"];
  const row = table("The lab: a hundred matches of sparring (target 2,000 ms)", ...columns);
  for (const rules of ["arena", "zoo", "forage", "kingdom"]) {
    const page = await openLab(browser, `rules="${rules}" paused`);
    const first = await timeSparring(page);
    const again = await timeSparring(page);
    row(rules, first.elapsed, again.elapsed, Math.max(first.stall, again.stall));
    await page.close();
  }
}

async function benchLoop(browser: Browser): Promise<void> {
  const page = await openLab(browser, 'rules="kingdom" paused');
  await giveStarter(page, "Spinner.js", LOOP);
  table("The lab: an endless loop, which is tried twice", "Ctrl+Enter to its name, ms")(
    await timeRun(page, "world-error"),
  );
}

export async function run(): Promise<void> {
  const browser = await puppeteer.launch(await launchOptions());
  try {
    for (const bench of [benchFirstLoad, benchRun, benchCheck, benchSparring, benchLoop]) await bench(browser);
  } finally {
    await browser.close();
  }
}

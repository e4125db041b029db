// Drawing and responsiveness, in Chromium. Headless, the browser draws without a graphics card.
import puppeteer, { type Page } from "puppeteer-core";
import { launchOptions } from "../../browsers.ts";
import { root } from "../../paths.ts";
import { timeDrawing, timeLongestTasks } from "../elements/in-page.ts";
import { median, table } from "../report.ts";

export const needs = ["elements"];

const ROUNDS = 40;
const LARGE = {
  arena: ["critter-world", "ant:25000 bird:25000 hippo:25000 vulture:25000"],
  zoo: ["critter-world", "ant:25000 bird:25000 cat:25000 lion:25000"],
  city: ["zombie-city", "human:99900 zombie:100"],
};

function markupOf(tag: string, rules: string, attributes: string): string {
  return `<${tag} rules="${rules}" seed="1" paused ${attributes}></${tag}>`;
}

async function open(page: Page, markup: string): Promise<void> {
  await page.goto("about:blank");
  await page.setContent(markup);
  await page.addScriptTag({ path: root("dist/critter-world.min.js") });
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
}

export async function run(): Promise<void> {
  const browser = await puppeteer.launch({ ...await launchOptions(), defaultViewport: { width: 1000, height: 1000 } });
  try {
    const page = await browser.newPage();
    const large = Object.entries(LARGE)
      .map(([rules, [tag, populations]]) => [rules, markupOf(tag, rules, `size="1000" populations="${populations}"`)]);

    let row = table(
      `100,000 agents on 1000 × 1000, in ${await browser.version()} (median ms)`,
      ...["World", "Step and drawing", "Drawing", "Bare ImageData loop", "Drawing ÷ bare loop"],
    );
    for (const [rules, markup] of large) {
      await open(page, markup);
      const { stepAndDrawing, drawing, bareLoop } = await page.evaluate(timeDrawing, ROUNDS);
      row(rules, median(stepAndDrawing), median(drawing), median(bareLoop), median(drawing) / median(bareLoop));
    }

    row = table("A default world as glyphs (median ms)", "World", "Drawing");
    for (const rules of ["arena", "zoo", "forage", "kingdom"]) {
      await open(page, markupOf("critter-world", rules, 'view="glyphs"'));
      row(rules, median((await page.evaluate(timeDrawing, ROUNDS)).drawing));
    }

    row = table("The longest task, with 100,000 agents (ms)", "World", "Opening", "Speed max", "Seek on", "Seek back");
    for (const [rules, markup] of large) {
      await open(page, "");
      row(rules, ...await page.evaluate(timeLongestTasks, markup));
    }
  } finally {
    await browser.close();
  }
}

import puppeteer from "puppeteer-core";
import assert from "node:assert/strict";
import { launchOptions } from "../../scripts/browsers.ts";
import { root } from "../../scripts/paths.ts";
import { chosenBrowsers, serve } from "../support/browser.js";

export const SCRIPT = `<script src="/critter-world.min.js"></script>`;
/** Both elements, with a species of each. */
const ELEMENTS = [["critter-world", "ant"], ["zombie-city", "human"]];

export function documentOf(body) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title><main><h1>Course</h1>${body}</main>`;
}

export function frames(page, count = 4) {
  return page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);
}

export function partOf(page, name) {
  return page.evaluateHandle((name) => w.shadowRoot.querySelector(`[part="${name}"], [aria-label="${name}"]`), name);
}

/** The colours of a part of the screen, as rows of "r,g,b". */
export async function screenOf(page, clip) {
  const image = await page.screenshot({ clip, encoding: "base64", captureBeyondViewport: false });
  return await page.evaluate(async (image) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(image), (each) => each.charCodeAt(0))]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const row = (y) =>
      Array.from({ length: width }, (_, x) => data.subarray(4 * (y * width + x)).subarray(0, 3).join());
    return Array.from({ length: height }, (_, y) => row(y));
  }, image);
}

/**
 * Runs each situation for both elements in each browser, and fails on any error in the page. A situation gets
 * `visit(body, headers)`, which opens a page of its own; there, the element under test has the id `w`.
 */
export function situations(title, cases, { args = [], firefox = {}, ratio = 1, only } = {}) {
  for (const name of chosenBrowsers().filter((name) => name === (only ?? name))) {
    Deno.test({ name: `${title} (${name})`, sanitizeOps: false, sanitizeResources: false }, async (test) => {
      const options = await launchOptions(name);
      const pages = {};
      if (name === "chrome") options.args.push(...args, `--force-device-scale-factor=${ratio}`);
      firefox["layout.css.devPixelsPerPx"] = `${ratio}`;
      const browser = await puppeteer.launch({ ...options, extraPrefsFirefox: firefox });
      const site = serve(root("dist"), pages);
      const other = serve(root("dist"));
      const check = async (run, tag, species) => {
        const page = await browser.newPage();
        const errors = [];
        const markup = (attributes) => `<${tag} id="w" ${attributes}></${tag}>`;
        const visit = async (body, headers) => {
          const path = `/page-${Object.keys(pages).length}.html`;
          pages[path] = { body: documentOf(body), headers };
          await page.goto(site.url + path);
          await frames(page);
        };
        page.on("pageerror", ({ message }) => errors.push(message));
        try {
          await page.setViewport({ width: 800, height: 1000, deviceScaleFactor: ratio });
          await run({ page, browser, visit, pages, markup, tag, species, ratio, otherOrigin: other.url });
          assert.deepEqual(errors, []);
        } finally {
          await page.close();
        }
      };
      try {
        for (const [label, run] of Object.entries(cases)) {
          for (const [tag, species] of ELEMENTS) await test.step(`<${tag}>: ${label}`, () => check(run, tag, species));
        }
      } finally {
        await browser.close();
        await Promise.all([site.close(), other.close()]);
      }
    });
  }
}

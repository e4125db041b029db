import assert from "node:assert/strict";
import { root } from "../../scripts/paths.ts";
import { serve } from "../support/browser.js";
import { rabbit } from "../support/lab.js";
import { inBrowsers, page, stateOf } from "./lab-support.js";

const LEMMING = rabbit({ move: 'console.log("hop"); return Direction.NORTH;' }).replace("Rabbit", "Lemming");
const PAGES = {
  "/playground.html": page('<critter-lab picker paused rules="zoo"></critter-lab>'),
  "/lesson.html": page(`<critter-lab paused rules="zoo" size="30x20" populations="lemming:20 cat:5">
    <script type="text/critter" filename="Lemming.js">${LEMMING}</script></critter-lab>`),
};
/** The lab's samples and this lesson are 30 cells wide. */
const COLUMNS = 30;

const boxOf = (tab, selector) => tab.$eval(`>>> ${selector}`, (element) => element.getBoundingClientRect().toJSON());
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

inBrowsers("the lab's layout", async (test, open) => {
  const host = serve(root("dist"), PAGES);
  try {
    for (const path of Object.keys(PAGES)) {
      await test.step(`has the code, Run, the results and a legible world on one screen: ${path}`, async () => {
        const tab = await open(host.url + path);
        await stateOf(tab, 1);
        await tab.$eval("critter-lab", (lab) => lab.check());
        await tab.click(">>> [aria-label=More]");
        for (const [width, height] of [[1366, 650], [1280, 800]]) {
          await tab.setViewport({ width, height });
          await tab.evaluate(() =>
            new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
          );
          const parts = ["[part=editor]", ".primary", "[part=reports]", "[part=canvas]"];
          const boxes = await Promise.all(parts.map((part) => boxOf(tab, part)));
          const [editor, , , canvas] = boxes;
          assert.deepEqual(boxes.filter(({ top, bottom, right }) => top < 0 || bottom > height || right > width), []);
          assert.deepEqual(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other))), []);
          assert.ok(editor.height >= 240, `the editor is ${editor.height} px high`);
          assert.ok(canvas.width / COLUMNS >= 16, `a cell is ${canvas.width / COLUMNS} px wide`);
        }
        await tab.close();
      });
    }

    await test.step("has a divider that a pointer and the keyboard move, and that stays after a reload", async () => {
      const tab = await open(`${host.url}/lesson.html`);
      const edge = async () => {
        await stateOf(tab);
        const { left, width } = await boxOf(tab, "[part=divider]");
        return Math.round(left + width / 2);
      };
      await tab.mouse.move(await edge(), 300);
      await tab.mouse.down();
      await tab.mouse.move(700, 320);
      await tab.mouse.up();
      assert.equal(await edge(), 700);
      await tab.focus(">>> [part=divider]");
      await tab.keyboard.press("ArrowLeft");
      const moved = await edge();
      assert.ok(moved > 630 && moved < 660, `${moved}`);
      await tab.reload();
      assert.equal(await edge(), moved);
    });
  } finally {
    await host.close();
  }
});

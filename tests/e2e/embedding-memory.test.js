// Only Chromium lets a page collect garbage and weigh its heap.
import assert from "node:assert/strict";
import { frames, SCRIPT, situations } from "./embedding-support.js";

situations("memory", {
  async "a removed element is not held"({ page, visit, markup }) {
    await visit(SCRIPT + markup('speed="max"'));
    await page.evaluate(() => {
      globalThis.world = new WeakRef(w.world);
      w.seek(1e9);
      w.remove();
    });
    await frames(page);
    await page.waitForFunction(async () => (await gc({ type: "major", execution: "async" }), !world.deref()), {
      polling: 100,
    });
  },

  async "it stays flat over hours' worth of steps"({ page, visit, markup, species }) {
    await visit(SCRIPT + markup(`size="6" populations="${species}:3" paused`));
    const weighAt = async (step) => {
      // The last frame holds the counts of its slice, whose length depends on the machine. So end on a single step.
      await page.evaluate((step) => w.seek(step - 1).then(() => w.step()), step);
      await frames(page);
      return await page.evaluate(async () => {
        // The first collection leaves up to a megabyte of garbage.
        for (let round = 0; round < 3; round++) {
          await gc({ type: "major", execution: "async" });
          await new Promise((resolve) => setTimeout(resolve, 100));
        }
        return performance.memory.usedJSHeapSize;
      });
    };
    // The history is as full at the one step as at the other.
    const before = await weighAt(200_000);
    const growth = await weighAt(800_000) - before;
    assert.ok(growth < 1e6, `${growth} bytes`);
  },
}, { only: "chrome", args: ["--js-flags=--expose-gc", "--enable-precise-memory-info"] });

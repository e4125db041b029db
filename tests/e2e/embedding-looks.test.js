// What reaches the screen, the printer and a screen reader.
import assert from "node:assert/strict";
import { root } from "../../scripts/paths.ts";
import { frames, partOf, screenOf, SCRIPT, situations } from "./embedding-support.js";

function contrast(...colors) {
  const [dark, light] = colors.map((color) => {
    const linear = color.split(",").map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
  }).sort();
  return light / dark;
}

/** Shows species of difficult colours on every other cell, and compares each with the ground beside it. */
async function checkColors({ page, visit, markup, species }, style) {
  const colors = ["black", "white", "navy", "yellow", "gray", "no colour"];
  await visit(`${SCRIPT}${markup(`map="${".".repeat(12)}" view="dots" paused`)}`);
  await page.evaluate(
    (species, colors) => {
      const Base = w.world.constructor.species[species];
      w.species = Object.fromEntries(colors.map((color) => [
        color,
        class extends Base {
          getColor() {
            return color;
          }
        },
      ]));
      w.place = colors.map((species, i) => ({ species, x: 2 * i, y: 0 }));
    },
    species,
    colors,
  );
  await frames(page);
  // The theme comes last, as when a reader flips the page's switch.
  await page.addStyleTag({ content: style });
  await frames(page, 10);
  const box = await (await partOf(page, "canvas")).boundingBox();
  const [row] = await screenOf(page, { ...box, y: box.y + 20, height: 1 });
  const at = (x) => row[(x + 0.5) / 12 * row.length | 0];
  colors.forEach((color, i) => assert.ok(contrast(at(2 * i), at(2 * i + 1)) >= 3, color));
  assert.notEqual(at(0), at(2));
  return at(1);
}

situations("looks", {
  async "every species shows under a CSS reset and right-to-left text"(situation) {
    await checkColors(
      situation,
      "main, main > :not(script) { all: unset; display: flex; direction: rtl; color: white; line-height: 0 }",
    );
  },

  async "every species shows in a dark theme"(situation) {
    assert.ok(contrast(await checkColors(situation, ":root { color-scheme: dark }"), "0,0,0") < 1.5);
  },

  async "every species shows on a ground of the page's choice"(situation) {
    assert.equal(await checkColors(situation, "#w { --critter-ground: gray; --critter-street: gray }"), "128,128,128");
  },

  async "axe finds nothing, and a screen reader gets a summary but no chatter"({ page, visit, markup, species }) {
    for (const scheme of ["light", "dark"]) {
      const elements = markup(`size="30" populations="${species}:9" tool="inspect" paused`) +
        markup('size="0"').replace('"w"', '"x"');
      await visit(`<style>:root { color-scheme: ${scheme}; background: Canvas }</style>${SCRIPT}${elements}`);
      for (const name of ["More", "Link"]) await (await partOf(page, name)).click();
      await (await partOf(page, "canvas")).press("Enter");
      await page.addScriptTag({ path: root("node_modules/axe-core/axe.min.js") });
      const { violations } = await page.evaluate(() => axe.run({ rules: { "target-size": { enabled: true } } }));
      assert.deepEqual(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]), []);
    }
    const spoken = () =>
      page.evaluate(() =>
        [...w.shadowRoot.querySelectorAll("canvas, [role=status]")].map((each) => each.ariaLabel ?? each.textContent)
      );
    const before = await spoken();
    assert.match(before[0], RegExp(`30 × 30. Step 0: ${species} 9`));
    await page.evaluate(() => w.play());
    await page.waitForFunction(() => w.steps > 3);
    assert.deepEqual(await spoken(), before);
  },

  async "a world that nobody scrolled to is printed"({ page, visit, markup }) {
    const images = async (attributes) => {
      await visit(`${SCRIPT}<div style="height: 3000px"></div>${markup(attributes)}`);
      return new TextDecoder("latin1").decode(await page.pdf()).match(/\/Subtype ?\/Image/g)?.length ?? 0;
    };
    assert.ok(await images("hidden") < await images(""));
    const colors = await (await partOf(page, "canvas")).evaluate((canvas) =>
      new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size
    );
    assert.deepEqual([colors > 3, await page.evaluate(() => w.steps)], [true, 0]);
  },
});

situations("the viewer's preferences", {
  async "with reduced motion it starts paused, and play works"({ page, visit, markup }) {
    await visit(SCRIPT + markup('speed="max"'));
    assert.deepEqual(await page.evaluate(() => [w.playing, w.steps]), [false, 0]);
    await (await partOf(page, "Play")).click();
    await page.waitForFunction(() => w.steps > 0);
  },

  async "every species shows in forced colours"(situation) {
    await checkColors(situation, "p { margin: 0 }");
    assert.ok(await situation.page.evaluate(() => matchMedia("(forced-colors: active)").matches));
  },

  async "the timeline has a track in forced colours"({ page, visit, markup }) {
    await visit(SCRIPT + markup('size="9" paused'));
    const timeline = await partOf(page, "timeline");
    await timeline.scrollIntoView();
    const { x, y, width, height } = await timeline.boundingBox();
    const column = (await screenOf(page, { x: x + width / 2, y, width: 1, height })).flat();
    assert.ok(column.some((color) => contrast(color, column[0]) >= 3), column.join(" "));
  },
}, {
  args: ["--force-prefers-reduced-motion", "--force-high-contrast"],
  firefox: { "ui.prefersReducedMotion": 1, "browser.display.document_color_use": 2 },
});

async function checkCells({ page, visit, markup, species, ratio }) {
  const place = Array.from({ length: 16 }, (_, i) => `${species}:${2 * i + 1},0`).join(" ");
  const runs = [];
  await page.setViewport({ width: 320, height: 600, deviceScaleFactor: ratio });
  await visit(SCRIPT + markup(`map="${`${".".repeat(33)} `.repeat(3)}" place="${place}" view="dots" paused`));
  const { y } = await (await partOf(page, "canvas")).boundingBox();
  const [row] = await screenOf(page, { x: 0, y: Math.ceil(y) + 2, width: 320, height: 2 });
  row.forEach((color, x) => color === row[x - 1] ? runs.at(-1).length++ : runs.push({ color, length: 1 }));
  const cells = runs.slice(runs.length / 2 - 12, runs.length / 2 + 12);
  assert.equal(row.length, 320 * ratio);
  assert.equal(new Set(cells.map(({ length }) => length)).size, 1, `${runs.map(({ length }) => length)}`);
  assert.equal(new Set(cells.map(({ color }) => color)).size, 2);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
}

// A browser for each, because an emulated ratio still lays the page out in whole CSS pixels.
for (const ratio of [1, 1.5, 2]) {
  situations(`pixel ratio ${ratio}`, { "cells are sharp and even": checkCells }, { ratio });
}

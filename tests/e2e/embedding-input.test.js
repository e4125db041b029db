// Real keys, clicks and wheels, on pages that want them too.
import assert from "node:assert/strict";
import { frames, partOf, SCRIPT, situations } from "./embedding-support.js";

const field = (species) => `map="${".......... ".repeat(8)}" populations="{}" tool="${species}" seed="1" paused`;
const cells = (page) => page.evaluate(() => w.world.agents().map(({ x, y }) => [x, y]));
const TALL = `<div style="height: 3000px"></div>`;

situations("input", {
  async "a click hits its cell under a CSS transform"({ page, visit, markup, species }) {
    await visit(
      `${SCRIPT}<div style="transform: translate(30px, 9px) scale(0.6); transform-origin: 0 0">${
        markup(field(species))
      }</div>`,
    );
    const { x, y, width, height } = await (await partOf(page, "canvas")).boundingBox();
    for (const [across, down] of [[0.1, 0.1], [9.9, 7.9], [3.5, 6.5]]) {
      await page.mouse.click(x + across / 10 * width, y + down / 8 * height);
    }
    assert.deepEqual(await cells(page), [[0, 0], [9, 7], [3, 6]]);
  },

  async "keys act only with the focus, and those that it uses stay with it"({ page, visit, markup, tag }) {
    await visit(
      `${SCRIPT}<script>keys = []; onkeydown = ({ key }) => void keys.push(key)</script>${
        markup('seed="1" paused')
      }${TALL}`,
    );
    const state = () => page.evaluate(() => [w.paused, w.world.seed, keys.splice(0)]);
    await page.keyboard.press("+");
    await page.keyboard.press("Enter");
    assert.deepEqual(await state(), [true, 1, ["+", "Enter"]]);
    await (await partOf(page, "canvas")).focus();
    for (const key of ["Space", "ArrowDown", "n"]) await page.keyboard.press(key);
    const afterSpace = tag === "zombie-city" ? [true, 2] : [false, 1];
    await frames(page, 10);
    assert.deepEqual([await state(), await page.evaluate(() => scrollY)], [[...afterSpace, ["n"]], 0]);

    await page.evaluate(() => (w.pause(), w.seek(0)));
    await (await partOf(page, "Step forward")).focus();
    await page.keyboard.press("Space");
    assert.deepEqual([await state(), await page.evaluate(() => w.steps)], [[true, afterSpace[1], []], 1]);
    await (await partOf(page, "timeline")).focus();
    await page.keyboard.press("ArrowLeft");
    await page.waitForFunction(() => w.steps === 0);
    assert.deepEqual((await state())[2], []);
  },

  async "the wheel scrolls the page, and zooms only with Ctrl"({ page, visit, markup }) {
    await visit(SCRIPT + markup("paused") + TALL);
    const picture = () => page.evaluate(() => w.shadowRoot.querySelector("canvas").toDataURL());
    const before = await picture();
    await page.mouse.move(300, 300);
    await page.mouse.wheel({ deltaY: 60 });
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await picture(), before);
    assert.equal(
      await (await partOf(page, "canvas")).evaluate((canvas) => getComputedStyle(canvas).touchAction),
      "pan-x pan-y",
    );
    await visit(SCRIPT + markup('paused seed="1"') + TALL);
    const whole = await picture();
    await page.keyboard.down("Control");
    await page.mouse.move(300, 301);
    await page.mouse.wheel({ deltaY: -100 });
    await page.keyboard.up("Control");
    await page.waitForFunction((whole) => w.shadowRoot.querySelector("canvas").toDataURL() !== whole, {}, whole);
    assert.equal(await page.evaluate(() => devicePixelRatio), 1);
  },

  async "a stroke that leaves the picture and comes back has no gap"({ page, visit, tag }) {
    const ground = tag === "zombie-city" ? "wall" : "grass";
    const map = ".......... ".repeat(8);
    await visit(`${SCRIPT}<${tag} id="w" rules="zoo" map="${map}" populations="" tool="${ground}" paused></${tag}>`);
    const { x, y, width, height } = await (await partOf(page, "canvas")).boundingBox();
    const moveTo = (across, down) => page.mouse.move(x + across / 10 * width, y + down / 8 * height);
    await moveTo(2.5, 5.5);
    await page.mouse.down();
    for (const [across, down] of [[2.5, 11], [7.5, 11], [7.5, 6.5]]) await moveTo(across, down);
    await page.mouse.up();
    const filled = await page.evaluate(() => [...w.world.terrain().ground].flatMap((kind, cell) => kind ? [cell] : []));
    assert.deepEqual(filled, [52, 62, 67, 72, 77]);
  },

  async "a pinch zooms"({ page, visit, markup }) {
    await visit(SCRIPT + markup("paused"));
    const canvas = await partOf(page, "canvas");
    const before = await canvas.evaluate((canvas) => canvas.toDataURL());
    const fingers = [await page.touchscreen.touchStart(300, 300), await page.touchscreen.touchStart(340, 300)];
    for (const x of [380, 420, 460]) await fingers[1].move(x, 300);
    for (const finger of fingers) await finger.end();
    await page.waitForFunction((canvas, before) => canvas.toDataURL() !== before, {}, canvas, before);
  },

  async "the keyboard alone chooses a cell, uses tools and reaches every control"({ page, visit, markup, species }) {
    await visit(SCRIPT + markup(field(species)));
    const heard = () => page.evaluate(() => w.shadowRoot.querySelector(".unseen").textContent.trim());
    for (const key of ["Tab", "ArrowLeft", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    assert.deepEqual([await cells(page), await heard()], [[[4, 2]], "4, 2"]);
    await page.evaluate(() => void (w.tool = "inspect"));
    for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.equal(await heard(), `${species} 0`);
    const reached = [];
    while (reached.at(-1) !== `+10 ${species}` && reached.length < 30) {
      await page.keyboard.press("Tab");
      reached.push(await page.evaluate(() => w.shadowRoot.activeElement?.ariaLabel));
      if (reached.at(-1) === "More") await page.keyboard.press("Enter");
    }
    for (const label of ["Play", "Timeline", "Zoom in", "Link", "CSV", "Close"]) {
      assert.ok(reached.includes(label), label);
    }
  },

  async "full screen fills the screen"({ page, visit, markup }) {
    await visit(SCRIPT + markup("paused"));
    for (const name of ["More", "Full screen"]) await (await partOf(page, name)).click();
    await page.waitForFunction(() => document.fullscreenElement === w && w.offsetWidth === innerWidth);
    await page.evaluate(() => document.exitFullscreen());
  },

  async "a tab in the background stands still"({ page, browser, visit, markup }) {
    await visit(SCRIPT + markup('speed="10"'));
    const front = await browser.newPage();
    await front.bringToFront();
    await page.waitForFunction(() => document.hidden, { polling: 50 });
    const [steps, playing] = await page.evaluate(() => {
      w.addEventListener("world-step", ({ detail }) => globalThis.back ??= detail.steps);
      return [w.steps, w.playing];
    });
    await new Promise((resolve) => setTimeout(resolve, 700));
    assert.deepEqual([await page.evaluate(() => w.steps), playing], [steps, false]);
    await front.close();
    await page.bringToFront();
    await page.waitForFunction(() => globalThis.back);
    assert.ok(await page.evaluate(() => back) <= steps + 3);
  },
});

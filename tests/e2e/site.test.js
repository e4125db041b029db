// Every page of the built site, in a real browser, served under a sub-path.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { root } from "../../scripts/paths.ts";
import { deno, scratch } from "../site/support.js";
import { launch, serve } from "../support/browser.js";

const PAGES = readdirSync(root("dist/site")).filter((name) => name.endsWith(".html"));
const WORLDS = "critter-world, zombie-city, critter-lab";

/** Runs `use` with a tab, a function that opens a page of the site in it, and all that has been requested. */
async function browse(use, { reducedMotion = true } = {}) {
  const server = serve(root("dist"));
  const browser = await launch();
  try {
    const tab = await browser.newPage();
    const complaints = [];
    const requests = [];
    await tab.setViewport({ width: 1400, height: 900 });
    if (reducedMotion) await tab.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    tab.on("pageerror", (error) => complaints.push(error.message));
    tab.on("console", (message) => /error|warn/.test(message.type()) && complaints.push(message.text()));
    tab.on("request", (request) => /^http/.test(request.url()) && requests.push(request.url()));
    await use(tab, (page) => tab.goto(`${server.url}/site/${page}`), { requests, complaints });
    assert.deepEqual(complaints, []);
    assert.deepEqual(requests.filter((url) => !url.startsWith(`${server.url}/site/`)), []);
  } finally {
    await browser.close();
    await server.close();
  }
}

async function violations(tab, options = {}) {
  await tab.evaluate(axe.source);
  const { violations } = await tab.evaluate(
    (options) => axe.run({ iframes: false, resultTypes: ["violations"], ...options }),
    options,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** The worlds on the page that do not take a step. */
function stuck(tab) {
  return tab.$$eval(WORLDS, async (worlds) => {
    const failed = [];
    for (const world of worlds.filter((world) => !world.closest("[data-wrong]"))) {
      world.scrollIntoView();
      // A lab starts its sandbox first, and a start-step is a seek.
      for (let tries = 400; tries-- && (!Object.keys(world.counts).length || world.steps < (world.startStep ?? 0));) {
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      const before = world.steps;
      await world.step();
      if (world.steps <= before) failed.push(world.cloneNode().outerHTML);
    }
    return failed;
  });
}

Deno.test("every page runs its demos, has a clean console, fits a phone and passes axe", (t) =>
  browse(async (tab, open, { requests, complaints }) => {
    assert.ok(PAGES.length > 20);
    for (const [index, page] of PAGES.entries()) {
      await t.step(page, async () => {
        const first = requests.length;
        await tab.setViewport({ width: 1400, height: 900 });
        await open(page);
        assert.deepEqual(await stuck(tab), []);
        const loaded = requests.slice(first).some((url) => url.endsWith(".min.js"));
        assert.equal(loaded, !!await tab.$(`${WORLDS}, iframe`), "only a page with a demo loads the elements");
        // The pages share their colours, so half of them are checked in each theme.
        await tab.evaluate((theme) => document.documentElement.dataset.theme = theme, index % 2 ? "dark" : "light");
        assert.deepEqual(await violations(tab), []);
        await tab.setViewport({ width: 320, height: 640 });
        await tab.waitForFunction(() => document.documentElement.scrollWidth <= 320, { timeout: 5000 });
        assert.deepEqual(complaints.splice(0), []);
      });
    }
  }));

Deno.test("the theme's controls work", (t) =>
  browse(async (tab, open, { requests }) => {
    await t.step("search finds a section, by keyboard alone", async () => {
      await open("credits.html");
      await tab.keyboard.press("/");
      await tab.keyboard.type("Jekyll");
      await tab.waitForFunction(() => /Recipes › Jekyll/.test(document.querySelector("dialog.search a")?.textContent));
      assert.deepEqual(await violations(tab), []);
      await Promise.all([tab.waitForNavigation(), tab.keyboard.press("Enter")]);
      assert.match(tab.url(), /\/site\/recipes.html#jekyll$/);
    });

    await t.step("search lists every page that has a word, and none for a word that none has", async () => {
      await tab.keyboard.press("/");
      await tab.locator("dialog.search input").fill("world");
      await tab.waitForFunction(() => document.querySelectorAll("dialog.search li").length === 20);
      await tab.$eval("dialog.search .more", (more) => more.click());
      await tab.waitForFunction(() => {
        const dialog = document.querySelector("dialog.search");
        return dialog.querySelector("p").textContent === `${dialog.querySelectorAll("li").length} pages`;
      });
      await tab.locator("dialog.search input").fill("zzzzqq");
      await tab.waitForSelector("dialog.search ::-p-text(No pages)");
      await tab.keyboard.press("Escape");
    });

    await t.step("a copy button copies its code", async () => {
      await tab.browser().defaultBrowserContext().overridePermissions(tab.url(), [
        "clipboard-read",
        "clipboard-sanitized-write",
      ]);
      await tab.locator("#mkdocs ~ .code .copy").click();
      await tab.waitForSelector("::-p-text(Copied)");
      assert.equal(
        await tab.evaluate(() => navigator.clipboard.readText()),
        "extra_javascript:\n  - js/critter-world.min.js",
      );
    });

    await t.step("the choice of theme and language holds on the next page", async () => {
      await open("arena.html");
      await tab.click(".top .theme");
      await tab.locator('.tabs [value="java"]').click();
      await open("zoo.html");
      assert.equal(await tab.$eval("html", (root) => getComputedStyle(root).colorScheme), "dark");
      assert.match(await tab.$eval(".source", (source) => source.innerText), /^(?![^]*ZooCritter)[^]*public class Ant/);
    });

    await t.step("an exercise loads the lab only when it is opened, and runs in each language", async () => {
      assert.ok(!requests.some((url) => url.includes("critter-lab")));
      await tab.locator("#lion ~ .species .exercise summary").click();
      for (const language of ["java", "js", "ts"]) {
        await tab.locator(`#lion ~ .species [value="${language}"]`).click();
        const lab = await tab.waitForSelector(`#lab-zoo-lion-${language}`, { visible: true });
        await lab.scrollIntoView();
        await tab.waitForFunction((lab) => lab.counts?.lion > 0, {}, lab);
      }
    });

    await t.step("an exercise and the Playground give the lab the whole of a small laptop's screen", async () => {
      await tab.setViewport({ width: 1366, height: 650 });
      const fills = (lab) => {
        const { top, bottom, width } = lab.getBoundingClientRect();
        return top >= 60 && bottom <= innerHeight && bottom - top > 520 && width > 1300;
      };
      await open("playground.html");
      await tab.waitForFunction(fills, {}, await tab.waitForSelector("critter-lab:defined"));
      await open("arena.html");
      await tab.locator("#bird ~ .species .exercise summary").click();
      await tab.waitForFunction(fills, {}, await tab.waitForSelector("critter-lab:defined"));
    });

    await t.step("a lab's link opens its exercise, in its language", async () => {
      await open("forage.html#for=lab-forage-bird-java");
      await tab.waitForSelector("#lab-forage-bird-java", { visible: true });
    });

    await t.step("the builder's tag follows its preview's own controls, and is its preview after Back", async () => {
      const state = () =>
        tab.evaluate(() => {
          const preview = document.querySelector(".builder .stage > *");
          const tag = new DOMParser().parseFromString(document.querySelector(".code code").textContent, "text/html");
          const attribute = (name) => tag.querySelector("critter-world").getAttribute(name);
          const paused = document.querySelector("[name=paused]").checked;
          return {
            shown: [`${preview.world.seed}`, `${preview.speed ?? ""}`, paused],
            written: [attribute("seed"), attribute("speed") ?? "", attribute("paused") !== null],
          };
        });
      await open("builder.html");
      await tab.click("[name=paused]");
      await tab.waitForSelector(".builder critter-world[paused]");
      await tab.$eval(".builder critter-world", (preview) => {
        preview.speed = 5;
        preview.reset(99);
      });
      await tab.waitForFunction(() => document.querySelector(".code code").textContent.includes('seed="99" speed="5"'));
      assert.deepEqual(await state(), { shown: ["99", "5", true], written: ["99", "5", true] });
      // With this listener the browser loads the page anew on Back, and fills the form by itself.
      await tab.evaluate(() => addEventListener("unload", () => {}));
      await open("credits.html");
      await tab.goBack();
      await tab.waitForFunction(() => document.querySelector(".builder .stage > *").world);
      const { shown, written } = await state();
      assert.deepEqual(written, shown);
    });

    await t.step("the builder's tag and iframe give the world that it shows", async () => {
      await open("builder.html");
      await tab.select("[name=rules]", "city");
      await tab.locator("[name=seed]").fill('a"&<b>');
      await tab.locator("[name=human]").fill("12");
      await tab.locator("[name=human-turn]").fill("50%");
      await tab.waitForSelector('.builder zombie-city[human-turn="50%"]');
      const checksum = (world) => world.world.checksum() + world.humanTurn;
      const shown = await tab.$eval(".builder zombie-city", checksum);
      const [tag, iframe] = await tab.$$eval(".code code", (blocks) => blocks.map(({ textContent }) => textContent));
      assert.match(tag, /populations="human:12 zombie:1"/);
      await tab.$eval("article", (article, html) => article.innerHTML = html, tag + iframe);
      const frame = await (await tab.$("iframe")).contentFrame();
      await frame.waitForSelector("zombie-city");
      assert.deepEqual([await tab.$eval("zombie-city", checksum), await frame.$eval("zombie-city", checksum)], [
        shown,
        shown,
      ]);
    });

    await t.step("on a phone, the menu leads to every page", async () => {
      await tab.setViewport({ width: 360, height: 700 });
      await open("index.html");
      await tab.click(".top .menu");
      const links = await tab.$$eval(".sidebar:popover-open a", (links) =>
        links.map((link) => link.getAttribute("href")));
      assert.deepEqual([...links, "index.html"].sort(), PAGES.toSorted());
    });
  }));

Deno.test("a lesson opens from disk, and a scene repeats until the reader takes over", () =>
  browse(async (tab) => {
    await tab.goto(pathToFileURL(root("dist/site/zoo.html")).href);
    const scene = await tab.$('.scene [starvation="5"]');
    await scene.evaluate((world) => {
      world.speed = 30;
      world.scrollIntoView({ block: "center" });
      world.addEventListener("world-end", () => world.dataset.ends += "x");
      world.dataset.ends = "";
    });
    await tab.waitForFunction((world) => world.dataset.ends.length > 1, {}, scene);
    const resets = await scene.evaluate(async (world) => {
      let resets = 0;
      world.click();
      world.addEventListener("world-reset", () => resets++);
      await new Promise((resolve) => setTimeout(resolve, 2000));
      return resets;
    });
    assert.equal(resets, 0);
  }, { reducedMotion: false }));

Deno.test("a course site's lab with src, and an author's own world, run from disk", async () => {
  const meadow = readFileSync(root("site/gallery/meadow.js"), "utf8");
  const classic = meadow.replace(/^import (.*) from .*/, "const $1 = CritterWorld;").replace("export ", "");
  using folder = scratch({
    "notes/week/lab.md": '<critter-lab src="meadow.js" seed="7" paused></critter-lab>',
    "notes/week/meadow.js": `// </script> <!-- <script>\n${meadow}`,
    "notes/week/world.md":
      '<script src="page.js"></script>\n\n<critter-world rules="meadow" seed="7" paused></critter-world>',
    "notes/week/page.js": `${classic}\nCritterWorld.registerWorld(Meadow);`,
  });
  const built = await deno(["task", "-q", "site", folder.path("notes"), "--out", folder.path("out")], { cwd: root() });
  assert.equal(built.code, 0, built.stderr);
  const { Meadow } = await import("../../site/gallery/meadow.js");
  const expected = new Meadow({ seed: 7 });
  expected.step(20);
  await browse(async (tab) => {
    for (const page of ["lab", "world"]) {
      await tab.goto(pathToFileURL(folder.path(`out/week/${page}.html`)).href);
      const world = await tab.waitForSelector(WORLDS);
      await tab.waitForFunction((world) => world.counts?.fox, {}, world);
      const counts = await world.evaluate((world) => world.seek(20).then(() => world.counts));
      assert.deepEqual(counts, expected.counts, page);
    }
  });
});

Deno.test("the site holds no path of the machine that built it", () => {
  for (const page of PAGES) assert.ok(!readFileSync(root("dist/site", page), "utf8").includes(root()), page);
});

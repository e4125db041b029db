// What the command scores is what a browser shows.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/paths.ts";
import { fighter, testWith } from "../cli/support.js";
import { chosenBrowsers, launch } from "../support/browser.js";

const MARKUP = "<img src=x onerror=document.title=1>";
const files = {
  [`class/${MARKUP}.js`]: fighter({
    top: "let n = Math.random(); // </script>",
    fight: "if ((n += Math.random()) % 2 < 1) return Attack.SCRATCH",
  }),
  "class/Zoë.ts": fighter({ attack: "POUNCE", color: "red" }),
  "class/java/Hippo.java": readFileSync(root("site/java/arena/Hippo.java")),
  "class/thrower.js": fighter({ fight: "throw new Error('ouch')" }),
  "class/essay.pdf": "",
};

/** Plays the match on the page to its end, which is where the lab compares the checksum. */
async function watch(page, steps) {
  await page.waitForSelector("critter-lab");
  return await page.$eval("critter-lab", async (lab, steps) => {
    const errors = [];
    lab.addEventListener("world-error", () => errors.push("error"));
    await lab.ready;
    lab.pause();
    await lab.seek(steps);
    await lab.ready;
    await lab.updateComplete;
    const said = lab.shadowRoot.querySelector("[part=error]")?.textContent.trim() ?? "";
    return { steps: lab.steps, counts: lab.counts, said, errors: errors.length };
  }, steps);
}

/** The matches of matches.csv, each with its steps and its score by seat. */
function scored(folder) {
  const rows = readFileSync(join(folder, "matches.csv"), "utf8").trim().split("\n").slice(1).map((row) =>
    row.split(",")
  );
  return [...Map.groupBy(rows, ([, match]) => match).values()].map((sides) => ({
    number: sides[0][1],
    steps: Number(sides[0][3]),
    names: sides.map((side) => side[6]),
    counts: Object.fromEntries(sides.map((side) => [`side${side[5]}`, Number(side[7])])),
  }));
}

async function follow(page, selector, index = 0) {
  const before = await page.$eval("header", ({ textContent }) => textContent);
  await page.$$eval(selector, (links, index) => links[index].click(), index);
  await page.waitForFunction((before) => document.querySelector("header").textContent !== before, {}, before);
}

for (const name of chosenBrowsers()) {
  testWith(
    `the results site shows each match as it was scored, from a file (${name})`,
    files,
    async ({ folder, json }) => {
      const line = "tournament class --size 20 --steps 80 --with-code --with-details";
      const { standings } = await json(`${line} --bracket 2 --out league`);
      await json(`${line} --free-for-all --out melee`);
      const browser = await launch(name);
      try {
        const page = await browser.newPage();
        const open = async (site, hash = "") => {
          await page.goto("about:blank");
          await page.goto(pathToFileURL(join(folder, site, "index.html")).href + hash);
          await page.waitForSelector("header");
        };
        const assertShows = async ({ steps, counts }) =>
          assert.deepEqual(await watch(page, steps), { steps, counts, said: "", errors: 0 });

        await open("league");
        const shown = await page.$$eval("tbody th", (cells) => cells.map(({ textContent }) => textContent));
        assert.deepEqual(shown.map((text, i) => text.startsWith(standings[i].submission)), Array(5).fill(true));
        assert.equal(await page.$("img"), null);
        await page.addScriptTag({ path: root("node_modules/axe-core/axe.min.js") });
        assert.deepEqual(await page.evaluate(async () => (await axe.run()).violations.map(({ id }) => id)), []);
        const matches = scored(join(folder, "league"));
        await follow(page, ".tie a.chip", 1);
        await assertShows(matches.at(-1));

        const own = matches.filter(({ names }) => names.includes(MARKUP));
        for (const match of own) {
          await open("league", `#${new URLSearchParams({ submission: MARKUP, match: match.number })}`);
          if (match.names.includes("thrower")) {
            assert.match(await page.$eval("header", ({ textContent }) => textContent), /thrower: .*ouch/);
          } else await assertShows(match);
        }
        await follow(page, ".kicker a");
        assert.equal((await page.$$("a.chip")).length, own.length);

        await open("melee");
        await follow(page, ".games a.chip");
        await assertShows(scored(join(folder, "melee"))[0]);
      } finally {
        await browser.close();
      }
    },
  );

  testWith(`run's checksum is the browser's (${name})`, {}, async ({ json }) => {
    const attributes = { rules: "zoo", size: "40x30", seed: "7", populations: "25 ants, 5 lions", regrowth: "1%" };
    const [{ checksum }] = await json(
      "run --steps 200",
      ...Object.entries(attributes).flatMap(([key, value]) => [`--${key}`, value]),
    );
    const browser = await launch(name);
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ path: root("dist/critter-world.min.js") });
      const inBrowser = await page.evaluate(async (attributes) => {
        const element = document.createElement("critter-world");
        for (const [key, value] of Object.entries({ ...attributes, paused: "" })) element.setAttribute(key, value);
        await document.body.appendChild(element).updateComplete;
        await element.step(200);
        return element.world.checksum();
      }, attributes);
      assert.equal(inBrowser, checksum);
    } finally {
      await browser.close();
    }
  });
}

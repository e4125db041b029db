// A results site in a real browser, opened from disk.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { stop } from "esbuild";
import Papa from "papaparse";
import { resultsPage } from "../../components/results/site/mod.ts";
import { root } from "../../scripts/paths.ts";
import { forager, holdAndPublish, resultsScript } from "../results/support.js";
import { chosenBrowsers, launch } from "../support/browser.js";

const scripts = { results: await resultsScript(), lab: Deno.readTextFileSync(root("dist/critter-lab.min.js")) };
await stop();
const entries = {
  "Ada": forager(),
  "Zoë <b>": forager({ attack: "POUNCE", eats: false }),
  "Alan": forager({ attack: "SCRATCH", move: "Direction.EAST" }),
};
const loops = forager({ move: "(() => { while (true); })()" });
const still = (glyph) => forager({ move: "Direction.CENTER", eats: false, glyph });
const stones = { options: { width: 16, height: 12, populations: { stone: 30 } } };
const cup = await holdAndPublish(
  { ...entries, Looper: loops },
  { bracket: 3, conditions: stones },
  { scripts, title: "Cup" },
  { scripts, withCode: true },
);
const melee = await holdAndPublish(entries, { format: "free-for-all" }, { scripts });
const level = await holdAndPublish({ Ann: still("a"), Bob: still("b") }, { bracket: 2, conditions: { steps: 3 } }, {
  scripts,
});
const SITES = { cup: cup.sites[0], code: cup.sites[1], melee: melee.sites[0], level: level.sites[0] };

const folder = Deno.makeTempDirSync();
addEventListener("unload", () => Deno.removeSync(folder, { recursive: true }));
for (const [name, site] of Object.entries(SITES)) {
  for (const [path, text] of site) {
    mkdirSync(dirname(join(folder, name, path)), { recursive: true });
    writeFileSync(join(folder, name, path), text);
  }
}

const rows = Papa.parse(SITES.cup.get("site-files/matches.csv"), { header: true, skipEmptyLines: true }).data;
const textOf = (page, selector = "main") => page.$eval(selector, (element) => element.textContent.replace(/\s+/g, " "));

async function visit(page, site, address, selector = "h1") {
  await page.goto("about:blank");
  await page.goto(`${pathToFileURL(join(folder, site))}/${address}`);
  await page.waitForSelector(selector);
}

/** Goes to the end of the match on the page, and reads its banner and the bold numbers by name. */
async function endOfMatch(page) {
  await page.waitForFunction(() => document.querySelector(".player").shadowRoot?.querySelector("[part=legend]"));
  await page.$eval(".player", (player) => player.seek(1000));
  await page.waitForFunction(() =>
    document.querySelector(".player").shadowRoot.querySelector("[part=outcome]").textContent
  );
  return page.$eval(".player", ({ shadowRoot }) => ({
    banner: shadowRoot.querySelector("[part=outcome]").textContent,
    bold: Object.fromEntries(
      [...shadowRoot.querySelectorAll("[part=legend] li")]
        .map((card) => ["bdi", "b"].map((part) => card.querySelector(part).textContent)),
    ),
  }));
}

const CASES = {
  async "a match's banner, bold numbers and heading agree with matches.csv, with code and without"(page) {
    for (const [site, number] of [["cup", 1], ["cup", 4], ["cup", rows.at(-1).match], ["code", 2]]) {
      const sides = rows.filter(({ match }) => match === `${number}`);
      const winner = sides.find(({ result }) => result === "win").submission;
      await visit(page, site, `index.html#${new URLSearchParams({ submission: winner, match: number })}`, ".player");
      const { banner, bold } = await endOfMatch(page);
      assert.ok(banner.includes(`Winner: ${winner}`), banner);
      assert.ok((await textOf(page, ".facts")).includes(`${winner} won`));
      for (const { submission, score } of sides) assert.equal(bold[submission], score);
    }
  },

  async "at 1280 × 800 a match's score is in view with its picture"(page) {
    await visit(page, "cup", `index.html#match=${rows.at(-1).match}`, ".player");
    await endOfMatch(page);
    const boxes = await page.$eval(
      ".player",
      ({ shadowRoot }) =>
        ["canvas", "legend", "controls"].map((part) =>
          shadowRoot.querySelector(`[part=${part}]`).getBoundingClientRect().toJSON()
        ),
    );
    assert.ok(
      boxes.every(({ top, bottom }) => top >= 0 && bottom <= 800) && boxes[0].height > 450,
      JSON.stringify(boxes),
    );
  },

  async "a student's page lists all that it counts, the bracket too, under a title of its own"(page) {
    for (const { submission, wins, losses } of cup.results.standings) {
      await visit(page, "cup", `index.html#${new URLSearchParams({ submission })}`);
      const chips = await page.$$eval("table:last-of-type .chip", (all) => all.map(({ textContent }) => textContent));
      const count = (word) =>
        chips.filter((chip) => chip.includes(word)).reduce(
          (sum, chip) => sum + Number(/(\d+) by walkover/.exec(chip)?.[1] ?? 1),
          0,
        );
      assert.deepEqual([count("Won"), count("Lost"), await page.title()], [wins, losses, `${submission} · Cup`]);
      assert.equal(/final/i.test(await textOf(page)), submission !== "Looper");
    }
  },

  async "it says what settled a level tie, and a free-for-all's names are links"(page) {
    await visit(page, "level", "index.html");
    assert.match(await textOf(page, ".tie"), /Level, and won by lot/);
    await visit(page, "melee", "index.html", "tbody a");
    await page.click("tbody a");
    await page.waitForSelector(".chip.won, .chip.lost");
    assert.equal((await page.$$("a.chip")).length, 2);
  },

  async "on a phone the standings come first, and a name is found at once"(page) {
    await page.setViewport({ width: 360, height: 640 });
    await visit(page, "cup", "index.html", "input");
    const topOf = (selector) => page.$eval(selector, (element) => element.getBoundingClientRect().top);
    assert.ok(await topOf("tbody") < 400 && await topOf("tbody") < await topOf(".bracket"));
    await page.type("input", "ZOE");
    assert.deepEqual(await page.$$eval("tbody a", (links) => links.map(({ textContent }) => textContent)), ["Zoë <b>"]);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  },

  async "the presenter shows no result ahead of its match, and one key leads to the champion"(page) {
    await page.setViewport({ width: 1280, height: 720 });
    const { entrants, bracket: { rounds } } = cup.results;
    await visit(page, "cup", "present.html", ".bracket");
    for (const [decided, { matches }] of rounds.flat().entries()) {
      await page.waitForSelector(".bracket");
      assert.equal((await page.$$(".winner")).length, decided);
      assert.equal((await textOf(page, ".bracket")).includes("?"), decided === 0);
      for (const index of matches.keys()) {
        await page.keyboard.press("Space");
        await page.waitForFunction(
          (words) => document.querySelector(".clock")?.textContent.includes(words),
          {},
          `match ${index + 1}`,
        );
        assert.equal(await textOf(page, ".result"), "");
        await page.keyboard.press("Space");
        await page.waitForSelector(".result:not(:empty)");
        const scores = await page.$$eval(".corner b", (all) => all.map(({ textContent }) => Number(textContent)));
        assert.deepEqual(scores.sort(), matches[index].outcome.scores.toSorted());
      }
      await page.keyboard.press("Space");
    }
    await page.waitForSelector(".champion");
    assert.equal(await textOf(page, "h1"), entrants[rounds.at(-1)[0].winner].name);
  },

  async "a presented match plays to its end by itself"(page) {
    await visit(page, "level", "index.html#present=1", ".result:not(:empty)");
    assert.equal(await textOf(page, ".result"), "A draw, 8–8");
  },

  async "the site also works as one page in a frame with no address"(page) {
    const html = resultsPage([...SITES.cup].map(([path, text]) => ({ path, text })));
    await visit(page, "level", "index.html");
    await page.evaluate(
      (srcdoc) => document.body.replaceChildren(Object.assign(document.createElement("iframe"), { srcdoc })),
      html,
    );
    for (const selector of ["tbody a", "a.chip.won", ".player"]) {
      await page.waitForFunction(
        (selector) => {
          const found = frames[0].document.querySelector(selector);
          found?.click();
          return found;
        },
        {},
        selector,
      );
    }
    await page.waitForFunction(() => frames[0].document.querySelector(".player").counts.stone > 0);
  },
};

for (const name of chosenBrowsers()) {
  Deno.test({ name: `results site (${name})`, sanitizeOps: false, sanitizeResources: false }, async (test) => {
    const browser = await launch(name);
    try {
      for (const [title, run] of Object.entries(CASES)) {
        await test.step(title, async () => {
          const page = await browser.newPage();
          const errors = [];
          page.on("pageerror", (error) => errors.push(error.message));
          await page.setViewport({ width: 1280, height: 800 });
          await run(page);
          await page.close();
          assert.deepEqual(errors, []);
        });
      }
    } finally {
      await browser.close();
    }
  });
}

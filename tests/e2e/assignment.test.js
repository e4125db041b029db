// A student at a published page, opened from the disk, whose link is then marked.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeLabLink } from "../../engine/classroom/lab/mod.ts";
import { fighter, testWith, write } from "../cli/support.js";
import { chosenBrowsers, launch } from "../support/browser.js";

const solution = fighter({ name: "Crab", attack: "POUNCE", color: "red" });
const assignment = {
  "crabs/assignment.yaml": "rules: arena\nhidden: crab.attack\nbystanders: pebble:2",
  "crabs/solution/Crab.js": solution,
  "crabs/starter/Crab.js": fighter({ name: "Crab", attack: "ROAR", color: "red", move: "return Direction.NORTH" }),
  "crabs/support/Pebble.js": `// </script>\n${fighter({ name: "Pebble" })}`,
};

for (const name of chosenBrowsers()) {
  testWith(
    `${name}: the page plays the demo, and gives the marker's verdicts`,
    assignment,
    async ({ folder, cli, json }) => {
      const { code, stderr } = await cli("assignment publish crabs");
      assert.equal(code, 0, stderr);
      const browser = await launch(name);
      try {
        const page = await browser.newPage();
        await page.goto(pathToFileURL(join(folder, "crabs", "public", "index.html")).href);
        await page.waitForFunction(() => document.querySelector("critter-world").counts?.crab > 0);
        const { files, results } = await page.$eval("critter-lab", async (lab) => {
          await lab.ready;
          return { files: lab.files, results: await lab.check() };
        });
        const link = await writeLabLink({ rules: "arena", files, checks: [], support: [], attributes: {} });
        write(folder, { "class/ada.txt": `index.html#lab=${link}` });
        const [{ checks }] = await json("grade class --assignment crabs");
        const verdicts = (list) => list.map(({ id, passed }) => [id, passed]);
        assert.deepEqual(verdicts(checks), [["crab.color", true], ["crab.moves", false], ["crab.attack", false]]);
        assert.deepEqual(verdicts(results), verdicts(checks.filter(({ hidden }) => !hidden)));
      } finally {
        await browser.close();
      }
    },
  );
}

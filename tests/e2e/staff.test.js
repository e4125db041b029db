// A teacher with a browser alone, against the same work on the command line.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { writeZip } from "../../engine/classroom/submissions/mod.ts";
import { fighter, testWith } from "../cli/support.js";
import { chosenBrowsers } from "../support/browser.js";
import * as staff from "./staff-support.js";

const { NAMES, atStaffPage, unzip } = staff;
const CANVAS = { "submissions.zip": await writeZip(staff.canvasDownload()), "export.csv": staff.canvasGradebook() };
const textOf = (bytes) => new TextDecoder().decode(bytes);

/** The files that a command wrote, as text by path, without its own records. */
function written(folder) {
  const paths = readdirSync(folder, { recursive: true })
    .filter((path) => !path.startsWith(".") && statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "utf8")]),
  );
}

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ iframes: false, resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Presses Space until the presenter names a champion, and gives all that it showed on the way. */
async function present(teacher, page) {
  await teacher.press("#present");
  const frame = await teacher.find("iframe.ready");
  const shown = () => frame.evaluate(({ contentDocument }) => contentDocument.querySelector("main").innerText);
  const screens = [await shown()];
  while (!/champion/i.test(screens.at(-1))) {
    assert.ok(screens.length < 80, "the presentation ends");
    await page.keyboard.press("Space");
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 150)));
    screens.push(await shown());
  }
  await teacher.press("#close-stage");
  return screens;
}

for (const browser of chosenBrowsers()) {
  testWith(
    `a Canvas download goes to marks and a presented final (${browser})`,
    CANVAS,
    ({ folder, cli }) =>
      atStaffPage(browser, async (teacher, page) => {
        await teacher.choose("#class-zip", join(folder, "submissions.zip"));
        assert.equal(await (await teacher.find("#world")).evaluate(({ value }) => value), "forage");
        const rows = await teacher.texts("#students tbody tr");
        const rowOf = (number) => rows.find((row) => row.startsWith(NAMES[number]));
        assert.equal(rows.length, 30);
        assert.match(rowOf(0), /7000 Java 5 files ant bird hippo husky vulture$/);
        assert.match(rowOf(3), /late 7003 TypeScript/);
        assert.match(rowOf(staff.NO_COMPILE), /Husky\.ts:2/);
        assert.match(rowOf(staff.ESSAY), /only reflection\.pdf/);
        assert.match(rowOf(staff.BROKEN_ANT), /Ant\.java:\d+/);
        assert.deepEqual(await violations(page), []);

        await teacher.press("#to-marks");
        await teacher.press("#mark");
        await teacher.choose("#gradebook-file", join(folder, "export.csv"));
        await teacher.fill("#column", "Critters");
        assert.match((await teacher.texts(".stumble")).join("\n"), /^hippo .*pounces.*5\nbird is blue ?3/);
        await teacher.press(".stumble:nth-of-type(2)");
        assert.equal((await teacher.texts(".student")).length, 3);
        assert.match((await teacher.texts(".feedback samp"))[0], /blue/);
        assert.match((await teacher.texts(".source"))[0], /class Bird.*Color\.RED/);
        assert.deepEqual(await violations(page), []);
        await cli("grade submissions.zip --rules forage --gradebook export.csv --column Critters --out marks");
        assert.deepEqual(await unzip(await teacher.save("#save-marks")), written(join(folder, "marks")));
        assert.match(textOf(await teacher.save("#save-gradebook")), RegExp(`${NAMES[0]},7000,.*,100\\b`));

        await teacher.press("#to-tournament");
        await teacher.fill("#steps", "60");
        await teacher.fill("#count", "8");
        await teacher.fill("#size", "16x12");
        await teacher.fill("#bracket", "4");
        await teacher.fill(`[aria-label="The entry of ${NAMES[staff.TWO_SPECIES]}"]`, "owl");
        await teacher.press("#start");
        assert.deepEqual(await teacher.texts("#failure"), []);
        const faults = await teacher.texts("#faults p b");
        assert.deepEqual(faults.sort(), [NAMES[staff.LOOPER], NAMES[staff.THROWER]].sort());
        assert.deepEqual(await violations(page), []);

        const flags = `--rules forage --steps 60 --count 8 --size 16x12 --bracket 4 --species ${
          NAMES[staff.TWO_SPECIES]
        }=owl`;
        await cli(`tournament submissions.zip ${flags} --out results`);
        const expected = written(join(folder, "results"));
        const saved = await unzip(await teacher.save("#save-standings"));
        const site = await unzip(await teacher.save("#save-site"));
        assert.deepEqual(Object.keys({ ...site, ...saved }).sort(), Object.keys(expected).sort());
        assert.deepEqual(Object.keys(expected).filter((path) => (site[path] ?? saved[path]) !== expected[path]), []);

        const { champion } = JSON.parse(saved["standings.json"]);
        const screens = await present(teacher, page);
        assert.match(screens[0], /Semifinal[^]*\?/);
        assert.ok(screens.at(-1).includes(champion));
      }),
  );
}

const SMALL_CLASS = Object.fromEntries(
  ["<img src=x onerror=alert(1)>", "b", "c Jr.", "d", "e", "f", "g", "h"].map((name, number) => {
    const attack = ["ROAR", "POUNCE", "SCRATCH"][number % 3];
    return [`class/${name}/Champ.js`, fighter({ attack, top: `// ${number}` })];
  }),
);
const ASSIGNMENT = {
  "cup/assignment.yaml": "title: The Cup\nrules: arena\nsize: 14\nsteps: 20\ncount: 6\nswiss: 2\nbystanders: moth:3\n" +
    "points: { champ: 10 }",
  "cup/solution/Champ.js": fighter(),
  "cup/support/Moth.js": fighter({ name: "Moth", attack: "FORFEIT" }),
  "wrong/assignment.yaml": "rules: arena\nstpes: 3",
  "aliases.csv": "name;alias\r\nB;Comet\r\n",
};

/** Drags files from the disk onto the page. */
async function drop(page, teacher, ...files) {
  const session = await page.createCDPSession();
  for (const type of ["dragEnter", "dragOver", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 300,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
  await page.waitForSelector("#cover", { hidden: true, timeout: 30_000 });
  await teacher.idle();
}

testWith("dropped folders, an assignment and aliases do as their flags do", { ...SMALL_CLASS, ...ASSIGNMENT }, (
  { folder, json },
) =>
  atStaffPage("chrome", async (teacher, page) => {
    assert.deepEqual(await violations(page), []);
    await drop(page, teacher, join(folder, "cup"));
    await drop(page, teacher, join(folder, "class"));
    assert.equal((await teacher.texts("#students tbody th")).length, 8);
    assert.match((await teacher.texts("#students tbody th"))[0], /^<img src=x/);
    await drop(page, teacher, join(folder, "wrong"));
    assert.match((await teacher.texts("#failure"))[0], /assignment.yaml:2.*"steps"/i);
    assert.match((await teacher.texts(".cards"))[0], /The Cup/, "a wrong drop loses nothing");

    await teacher.press("#to-marks");
    await teacher.press("#mark");
    const marks = await unzip(await teacher.save("#save-marks"));
    assert.deepEqual(JSON.parse(marks["grades.json"]), await json("grade class --assignment cup"));

    await teacher.press("#to-tournament");
    await drop(page, teacher, join(folder, "aliases.csv"));
    await teacher.fill("#steps", "many");
    await teacher.press("#start");
    assert.match((await teacher.texts("#failure"))[0], /^Steps in a match must be/);
    await teacher.fill("#steps", "20");
    await teacher.press("#start");
    const saved = await unzip(await teacher.save("#save-standings"));
    assert.deepEqual(JSON.parse(saved["standings.json"]), await json("tournament class --assignment cup"));
    await teacher.press("#standings summary");
    assert.match((await teacher.texts("#standings"))[0], /shown as Entry \d/);
    const site = await unzip(await teacher.save("#save-site"));
    assert.match(site["index.html"], /The Cup.*Comet/);
    assert.doesNotMatch(Object.values(site).join(), /onerror=alert/);
  }));

testWith(
  "Stop and a reload lose no finished match, and Start over forgets all",
  SMALL_CLASS,
  ({ folder }) =>
    atStaffPage("chrome", async (teacher, page) => {
      await drop(page, teacher, join(folder, "class"));
      await teacher.press("#to-tournament");
      await teacher.fill("#seed", "1..10");
      await teacher.fill("#bracket", "");
      await (await teacher.find("#start")).click();
      const count = await teacher.find(".count");
      const finished = await (await page.waitForFunction(
        (count) => /^(\d+) of 560/.exec(count.textContent)?.[1],
        {},
        count,
      ))
        .jsonValue();
      await teacher.press("#stop");
      assert.deepEqual([await teacher.texts("#results"), await teacher.texts("#failure")], [[], []]);

      await page.reload();
      await teacher.idle();
      await teacher.press("#start");
      const [, kept] = /560 matches, (\d+) of them kept/.exec((await teacher.texts("#results header"))[0]);
      assert.ok(Number(kept) >= Number(finished) && Number(kept) < 560, `${kept} kept of ${finished}`);

      page.once("dialog", (dialog) => dialog.accept());
      await teacher.press("#forget");
      await page.reload();
      await teacher.idle();
      assert.equal((await teacher.texts(".welcome")).length, 1);
      await drop(page, teacher, join(folder, "class"));
      await teacher.press("#to-tournament");
      await teacher.fill("#bracket", "");
      await teacher.press("#start");
      assert.match((await teacher.texts("#results header"))[0], /56 matches\./);
    }),
);

const HOMEWORK = {
  "class/a.js": fighter({ name: "Crab" }) + fighter({ name: "Eel" }),
  "class/b.js": fighter({ name: "Crab", color: "red" }),
  "solution.js": fighter({ name: "Crab" }) + fighter({ name: "Eel" }),
};
testWith(
  "a solution alone marks a class, in the species that the teacher leaves ticked",
  HOMEWORK,
  ({ folder, json }) =>
    atStaffPage("chrome", async (teacher, page) => {
      const saved = async () => JSON.parse((await unzip(await teacher.save("#save-marks")))["grades.json"]);
      await drop(page, teacher, join(folder, "class"));
      await teacher.choose("#solution-files", join(folder, "solution.js"));
      await teacher.press("#to-marks");
      await teacher.press("#mark");
      assert.deepEqual(await saved(), await json("grade class --solution solution.js"));
      await teacher.press("[value=eel]");
      const expected = await json("grade class --solution solution.js --species crab");
      assert.deepEqual(await saved(), expected);
      await drop(page, teacher, join(folder, "class"));
      await teacher.press("#to-marks");
      await teacher.press("#mark");
      assert.deepEqual(await saved(), expected);
      await page.reload();
      await teacher.idle();
      await teacher.press("#mark");
      assert.deepEqual(await saved(), expected);
    }),
);

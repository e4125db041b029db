import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { homework } from "../../scripts/bench/submissions.ts";
import { byName, testWith, zip } from "./support.js";

const right = homework(1), wrongBird = homework(5);
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const altered = (file, statement) => ({ ...right, [file]: right[file].replace("getMove() {", `$& ${statement};`) });
const failing = ({ checks }) => [...new Set(checks.filter(({ passed }) => !passed).map(({ species }) => species))];

const course = {
  "class/ada.zip": zip(right),
  "class/chatty.zip": zip(altered("Cat.ts", "console.log('the cat is about to move, heading', this.heading)")),
  ...within("class/=1+1", wrongBird),
  "class/ant only.ts": right["Ant.ts"],
  "class/broken.ts": "class Ant extends {",
  "class/looper.zip": zip(altered("Bird.ts", "while (true)")),
  "class/essay.pdf": "%PDF",
};
testWith(
  "grade gives every submission a row, and a loop costs only its own species",
  course,
  async ({ folder, json }) => {
    const rows = await json("grade class --rules zoo --species ant,Bird --species cat,lion --time-limit 1 --out out");
    const grades = byName(rows), all = ["ant", "bird", "cat", "lion"];
    assert.deepEqual(Object.fromEntries(rows.map((row) => [row.submission, failing(row)])), {
      "ada": [],
      "chatty": [],
      "=1+1": ["bird"],
      "ant only": all.slice(1),
      "broken": all,
      "looper": ["bird"],
      "essay": all,
    });
    assert.deepEqual(rows.filter(({ passed }) => passed).map(({ submission }) => submission), ["ada", "chatty"]);
    assert.match(JSON.stringify(grades["=1+1"]), /move 4: expected EAST, got NORTH/);
    assert.match(JSON.stringify(grades.looper), /Bird.ts:3: Bird's getMove\(\) ran for too long/);
    assert.match(grades.broken.fault, /^broken.ts:1: /);

    const read = (...path) => readFileSync(join(folder, "out", ...path), "utf8"), total = grades.ada.checks.length;
    assert.deepEqual(JSON.parse(read("grades.json")), rows);
    assert.match(read("grades.csv"), /^\ufeff?submission,passed,score,out of,ant,bird,cat,lion,fault\n'=1\+1,false,/);
    assert.match(read("grades.csv"), RegExp(`\nada,true,${total},${total},.*\nessay,false,0,${total},`, "s"));
    assert.equal(readdirSync(join(folder, "out", "feedback")).length, rows.length);
    assert.match(read("feedback", "=1+1.txt"), /✓ ant: .*✗ bird: .*move 4/s);
  },
);

const few = { "class/ant.ts": right["Ant.ts"], "class/empty/": "" };
testWith("without --species, a submission is checked on what it has", few, async ({ cli, json }) => {
  const { ant, empty } = byName(await json("grade class --rules zoo"));
  assert.deepEqual([ant.passed, empty.passed, empty.checks[0].message], [true, false, "It is empty."]);
  assert.match((await cli("grade class/ant.ts --rules zoo")).stdout, /^ant: (\d+) of \1 checks passed\n {2}✓ ant: /);
  const { code, stderr } = await cli("grade class --rules zoo --species lino");
  assert.equal(code, 2);
  assert.match(stderr, /"lino", for which there are no checks/);
});

testWith("Gradescope's results are for one submission", within("submission", wrongBird), async ({ folder, cli }) => {
  const { stdout } = await cli("grade submission --rules zoo --format gradescope --out results");
  assert.equal(readFileSync(join(folder, "results", "results.json"), "utf8"), stdout);
  const { score, tests, test_output_format } = JSON.parse(stdout),
    failed = tests.filter(({ status }) => status === "failed");
  assert.equal(test_output_format, "text");
  assert.equal(score, tests.length - failed.length);
  assert.deepEqual(Object.keys(failed[0]), ["name", "score", "max_score", "status", "output"]);
  assert.deepEqual([failed[0].score, failed[0].max_score], [0, 1]);
  assert.match(failed[0].name, /^bird: /);
});

const own = {
  "class/ada.ts": right["Ant.ts"],
  "class/bob.ts": right["Ant.ts"].replace('"%"', '"&"'),
  "class/checks.js": `check("ant", "is a percent sign", (test) => test.scene().add().now.glyph === "%");`,
  "bad.js": "check(",
  "throws.js": "throw new Error('ouch')",
};
testWith("an instructor's checks replace the stock ones", own, async ({ cli, json }) => {
  const rows = await json("grade class --rules zoo --checks class/checks.js");
  assert.deepEqual(rows.map(({ submission, passed, checks }) => [submission, passed, checks.map(({ name }) => name)]), [
    ["ada", true, ["is a percent sign"]],
    ["bob", false, ["is a percent sign"]],
  ]);
  for (const file of ["bad.js", "throws.js", "missing.js"]) {
    const { code, stderr } = await cli(`grade class --rules zoo --checks ${file}`);
    assert.equal(code, 1);
    assert.ok(stderr.includes(file), stderr);
  }
});

const endless = { ...own, "loops.js": `check("ant", "is watched", (test) => { test.scene().add(); while (true); });` };
testWith("a student is not blamed for a check that never ends", endless, async ({ json }) => {
  const [{ checks }] = await json("grade class/ada.ts --rules zoo --checks loops.js --time-limit 0.15");
  assert.equal(checks[0].message, "The check itself ran for too long.");
});

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { homework } from "../../scripts/bench/submissions.ts";
import { within, zip } from "../engine/classroom/grading/support.js";
import { byName, testWith } from "./support.js";

const right = homework(1);
const wrongBird = homework(5);
const altered = (file, statement) => ({ ...right, [file]: right[file].replace("getMove() {", `$& ${statement};`) });
const failing = ({ checks }) => [...new Set(checks.filter(({ passed }) => !passed).map(({ species }) => species))];
const failures = (rows) => Object.fromEntries(rows.map((row) => [row.submission, failing(row)]));
const ALL = ["ant", "bird", "cat", "lion"];

const course = {
  "class/ada.zip": await zip(right),
  "class/chatty.zip": await zip(altered("Cat.ts", "console.log('the cat is about to move, heading', this.heading)")),
  ...within("class/=1+1", wrongBird),
  "class/ant only.ts": right["Ant.ts"],
  "class/broken.ts": "class Ant extends {",
  "class/looper.zip": await zip(altered("Bird.ts", "while (true)")),
  "class/essay.pdf": "%PDF",
};
testWith("every submission gets a row, and a loop costs only its own species", course, async ({ folder, json }) => {
  const rows = await json("grade class --rules zoo --species ant,Bird --species cat,lion --time-limit 1 --out out");
  const grades = byName(rows);
  assert.deepEqual(failures(rows), {
    "ada": [],
    "chatty": [],
    "=1+1": ["bird"],
    "ant only": ALL.slice(1),
    "broken": ALL,
    "looper": ["bird"],
    "essay": ALL,
  });
  assert.deepEqual(rows.filter(({ passed }) => passed).map(({ submission }) => submission), ["ada", "chatty"]);
  assert.match(JSON.stringify(grades["=1+1"]), /move 4: expected EAST, got NORTH/);
  assert.match(JSON.stringify(grades.looper), /Bird.ts:3: Bird's getMove\(\) ran for too long/);
  assert.match(grades.broken.checks[0].message, /^broken.ts:1: /);

  const read = (...path) => readFileSync(join(folder, "out", ...path), "utf8");
  const total = grades.ada.checks.length;
  assert.deepEqual([grades.ada.score, grades.essay.score, grades.essay.max], [total, 0, total]);
  assert.deepEqual(JSON.parse(read("grades.json")), rows);
  assert.match(read("grades.csv"), /^\ufeff?submission,passed,score,out of,ant,bird,cat,lion,fault\n'=1\+1,false,/);
  assert.match(read("grades.csv"), RegExp(`\nada,true,${total},${total},.*\nessay,false,0,${total},`, "s"));
  assert.equal(readdirSync(join(folder, "out", "feedback")).length, rows.length);
  assert.match(read("feedback", "=1+1.txt"), /✓ ant: .*✗ bird: .*move 4/s);
});

const wrongRock = right["Ant.ts"].replaceAll("Ant", "Rock");
const few = { "class/ant.ts": right["Ant.ts"], ...within("class/ada", { ...right, "Rock.ts": wrongRock }) };
testWith("without --species, the lesson's species are marked, and no others", few, async ({ cli, json }) => {
  assert.deepEqual(failures(await json("grade class --rules zoo")), { ada: [], ant: ALL.slice(1) });
  const { stdout } = await cli("grade class/ant.ts --rules zoo --species ant");
  assert.match(stdout, /^ant: (\d+) of \1 checks passed\n {2}✓ ant: /);
  const { code, stderr } = await cli("grade class --rules zoo --species lino");
  assert.equal(code, 2);
  assert.match(stderr, /--species: "lino" is not a species for which there are checks. Did you mean "lion"/);
});

const { "Bird.ts": bird, ...others } = right;
const oldJava = "public class Bird extends Critter { public int getMove( }";
const strays = {
  ...within("class/empty", { ...right, "hw.zip": "" }),
  ...within("class/old", { ...right, "old.zip": await zip(wrongBird) }),
  ...within("class/renamed", { ...right, "old.zip": await zip({ "Draft.ts": wrongBird["Bird.ts"] }) }),
  ...within("class/java", { ...right, "old.zip": await zip({ "Bird.java": oldJava }) }),
  ...within("class/mended", { "Bird.ts": bird, "hw.zip": await zip(wrongBird) }),
  ...within("class/parted", { "Bird.ts": bird, "rest.zip": await zip(others) }),
};
testWith("a zip beside loose files adds species, and spoils none", strays, async ({ json }) => {
  const rows = await json("grade class --rules zoo --species ant,bird");
  assert.deepEqual(failures(rows), { empty: [], java: [], mended: [], old: [], parted: [], renamed: [] });
});

const namesakes = Object.fromEntries(["Zoë.ts", "ZOË.js", "a:b.ts", "gone.ts"].map((name) => [name, "//"]));
const { "gone.ts": _, ...staying } = namesakes;
const twoDownloads = { ...within("first", namesakes), ...within("second", staying) };
testWith("each student has a file of feedback, until they withdraw", twoDownloads, async ({ folder, cli, json }) => {
  const listed = () => readdirSync(join(folder, "out", "feedback")).sort();
  await json("grade first --rules zoo --species ant --out out");
  assert.deepEqual(listed(), ["ZOË.txt", "Zoë (2).txt", "a_b.txt", "gone.txt"]);
  await json("grade second --rules zoo --species ant --out out");
  assert.deepEqual(listed(), ["ZOË.txt", "Zoë (2).txt", "a_b.txt"]);
  assert.equal((await cli("grade second --rules zoo --out second")).code, 2);
});

const download = {
  "submissions.zip": await zip({
    "lovelaceada_LATE_1234_5001_Ant.ts": right["Ant.ts"],
    "lovelaceada_LATE_1234_5002_Bird.ts": bird,
    "strangersam_77_5003_Ant.ts": right["Ant.ts"],
  }),
  "export.csv": 'Student,ID,Section,Critters (9)\nPoints Possible,,,50\n"Lovelace, Ada",1234,A,\n"Turing, Alan",7,A,\n',
};
testWith("a Canvas download becomes the file that Canvas imports", download, async ({ folder, cli }) => {
  const line = "grade submissions.zip --rules zoo --species ant,bird --gradebook export.csv --out marks --format json";
  const { stdout, stderr } = await cli(line);
  const [{ submission, id, late }] = JSON.parse(stdout);
  assert.deepEqual([submission, id, late], ["lovelaceada", "1234", true]);
  assert.equal(
    readFileSync(join(folder, "marks", "gradebook.csv"), "utf8"),
    'Student,ID,Section,Critters (9)\nPoints Possible,,,50\n"Lovelace, Ada",1234,A,50\n',
  );
  assert.match(stderr, /strangersam \(77\): no row has its id.*no submission:\n {2}Alan Turing \(7\)/s);
});

testWith("Gradescope gets results, also if grading fails", within("submission", wrongBird), async ({ folder, cli }) => {
  const written = () => readFileSync(join(folder, "results", "results.json"), "utf8");
  const { stdout } = await cli("grade submission --rules zoo --format gradescope --out results");
  assert.equal(written(), stdout);
  const { score, tests, test_output_format } = JSON.parse(stdout);
  const failed = tests.filter(({ status }) => status === "failed");
  assert.equal(test_output_format, "text");
  assert.equal(score, tests.length - failed.length);
  assert.deepEqual(Object.keys(failed[0]), ["name", "score", "max_score", "status", "output"]);
  assert.deepEqual([failed[0].score, failed[0].max_score], [0, 1]);
  assert.match(failed[0].name, /^bird: /);

  const { code } = await cli("grade submission --rules zoo --checks missing.js --format gradescope --out results");
  assert.equal(code, 1);
  assert.match(JSON.parse(written()).output, /autograder could not run/);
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
  assert.match(checks[0].message, /^The check itself /);
});

const crab = (statement) => bird.replaceAll("Bird", "Crab").replace("getMove() {", `$& ${statement};`);
const solved = {
  "class/ada/Crab.ts": crab(""),
  "class/bob/Crab.ts": crab("").replace('"red"', '"blue"'),
  "solution/Crab.ts": crab(""),
  "throws/Crab.ts": crab("throw new Error('ouch')"),
  "loops/Crab.ts": crab("while (true)"),
  "typo/Crab.ts": crab("("),
  "hollow/notes.ts": "const a = 1;",
};
testWith("--solution gives the checks, and a bad one stops all marking", solved, async ({ folder, cli, json }) => {
  const { ada, bob } = byName(await json("grade class --rules zoo --solution solution"));
  assert.equal(ada.passed, true);
  assert.deepEqual(bob.checks.filter(({ passed }) => !passed).map(({ id }) => id), ["crab.color"]);
  const causes = { throws: /Crab.ts:3: .*ouch/, loops: /too long/, typo: /Crab.ts:3/, hollow: /no species/ };
  for (const [solution, cause] of Object.entries(causes)) {
    const { code, stdout, stderr } = await cli(
      `grade class --rules zoo --solution ${solution} --time-limit 0.1 --out o`,
    );
    assert.deepEqual([code, stdout, existsSync(join(folder, "o"))], [1, "", false]);
    assert.match(stderr, /^error: the solution/);
    assert.match(stderr, cause);
  }
});

const moss = (steps) =>
  `class Moss extends Actor {
  age = 0;
  act() { if (++this.age > ${steps} + this.grid.options.extra) this.die("old age"); }
}`;
const garden = {
  "garden.js": `class Stone extends Actor { act() {} }
    defineWorld({ name: "garden", species: { stone: Stone }, options: { extra: { default: 0, min: 0, max: 9 } } });`,
  "solution/Moss.js": moss(4),
  "class/ada.js": moss(4),
  "class/bob.js": moss(5),
  "class/cy.js": moss(4).replace("this.grid.options.extra", "2"),
};
testWith("a user's world is graded in, with its options as flags", garden, async ({ cli, json }) => {
  const line = "grade class --rules garden.js --solution solution";
  assert.deepEqual(failures(await json(line)), { ada: [], bob: ["moss"], cy: ["moss"] });
  assert.deepEqual(failures(await json(`${line} --extra 2`)), { ada: [], bob: ["moss"], cy: [] });
  assert.match((await cli("grade class --rules garden.js")).stderr, /no stock checks/);
});

const variation = (name) => `defineWorld({ name: "${name}", extends: Arena, rules: { attackerWins: () => true } });`;
const rulesWritten = {
  "checks.js": `check("rules", "is named duel", (test) => test.scene().world.description.name === "duel");`,
  "class/ada.js": variation("duel"),
  "class/bob.js": variation("brawl"),
};
testWith("the checks of a world's rules run in the student's world", rulesWritten, async ({ json }) => {
  assert.deepEqual(failures(await json("grade class --checks checks.js")), { ada: [], bob: ["rules"] });
});

const OLD_OTTER = `class Otter extends ForageCritter {
  wins = 0;
  win() { this.wins++; }
  fight() { return this.random.chance(0.25) ? Attack.ROAR : Attack.SCRATCH; }
  getColor() { return this.wins < 150 ? "brown" : "gray"; }
}`;
testWith(
  "the records of long lives count towards nobody's memory",
  { "solution/Otter.js": OLD_OTTER, "class/ada/Otter.js": OLD_OTTER },
  async ({ json }) => {
    const [{ passed }] = await json("grade class --rules forage --solution solution --memory-limit 256");
    assert.equal(passed, true);
  },
);

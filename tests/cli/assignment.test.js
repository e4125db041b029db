import assert from "node:assert/strict";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isFolder, listTidily, openZip } from "../../engine/classroom/submissions/mod.ts";
import { root } from "../../scripts/paths.ts";
import { file, within } from "../engine/classroom/grading/support.js";
import { byName, execute, testWith, write } from "./support.js";

const CRAB = `import java.awt.*;

// A remark of the author's.
public class Crab extends Critter {
  private int stepsSideways;

  private boolean isOutbound() { return stepsSideways++ % 6 < 3; }
  public Direction getMove() { return isOutbound() ? Direction.EAST : Direction.WEST; }
  public FoodType getFoodType() { return FoodType.GRASS; }
  public Speed getSpeed() { return Speed.SLOW; }
  public Color getColor() { return Color.RED; }
  public String toString() { return "V"; }
}
`;

const crabs = within("crabs", {
  "assignment.yaml": `title: Crabs & <Co>
rules: zoo
structure:
  crab: [private fields, no static state]
points: { crab: 20, crab.moves: 6 }
hidden: [crab.speed, crab.no-static-state]
bystanders: "boulder:3"
`,
  "handout.md": "Keep an ArrayList<Critter>.\n\n![A crab](<images/a crab.svg>)\n",
  "images/a crab.svg": "<svg/>",
  "solution/Crab.java": CRAB,
  "support/Boulder.js": "// </script><!--\nclass Boulder extends Zoo.species.rock {}",
  "checks/open.js": `check("crab", "is born", (test) => Boolean(test.scene().add().now));`,
  "checks/hidden/secret.js": `check("crab", "survives the riptide", (test) => Boolean(test.scene().add().now));`,
});

const students = {
  "class/ada/Crab.java": CRAB.replace("% 6 < 3", "/ 3 % 2 == 0"),
  "class/bob/Crab.java": CRAB.replace("% 6 < 3", "% 8 < 4"),
};

testWith("an assignment gives the points", { ...crabs, ...students }, async ({ json }) => {
  const { ada, bob } = byName(await json("grade class --assignment crabs"));
  assert.deepEqual([ada.score, ada.max, bob.score], [20, 20, 14]);
  assert.deepEqual(ada.checks.filter(({ hidden }) => hidden).map(({ id }) => id), [
    "crab.speed",
    "crab.survives-the-riptide",
    "crab.no-static-state",
  ]);
});

const lenient = {
  "a/assignment.yaml": "rules: zoo",
  "a/solution/Crab.java": CRAB,
  "a/solution/Hermit.java": "public class Hermit extends Crab { public Speed getSpeed() { return Speed.FAST; } }",
  "a/also-right/slower/Hermit.java": "public class Hermit extends Crab { }",
  ...within("class/ada", { "Crab.java": CRAB, "Hermit.java": "class Hermit extends Crab { }" }),
  ...within("class/bob", {
    "Crab.java": CRAB,
    "Hermit.java": "class Hermit extends Crab { public Speed getSpeed() { return Speed.MEDIUM; } }",
  }),
};
testWith("a class may match another right solution", lenient, async ({ json }) => {
  const { ada, bob } = byName(await json("grade class --assignment a --species hermit"));
  assert.deepEqual([ada.passed, bob.passed], [true, false]);
});

async function unpack(entry, path = "") {
  if (!isFolder(entry)) return [[path, await entry.read()]];
  const inside = await Promise.all((await listTidily(entry)).map((each) => unpack(each, join(path, each.name))));
  return inside.flat();
}

testWith("the page gives nothing away, and the archive grades by itself", crabs, async ({ folder, cli }) => {
  const { code, stderr } = await cli("assignment publish crabs");
  assert.equal(code, 0, stderr);
  const published = join(folder, "crabs", "public");
  const names = readdirSync(published, { recursive: true }).filter((name) => !name.startsWith(".")).sort();
  const scripts = ["critter-lab-java.min.js", "critter-lab.min.js", "critter-world.min.js"];
  assert.deepEqual(names, [...scripts, "images", join("images", "a crab.svg"), "index.html", "licenses.txt"]);
  for (const name of scripts) assert.ok(readFileSync(join(published, name)).equals(readFileSync(root("dist", name))));

  const page = readFileSync(join(published, "index.html"), "utf8");
  const decoded = page.match(/[\w-]{40,}/g).map((text) => atob(text.replace(/[-_]/g, "A").slice(0, text.length & ~3)));
  const secrets = ["stepsSideways", "isOutbound", "A remark", "% 6", "riptide", "SLOW", "no-static-state", "$runtime"];
  for (const secret of secrets) assert.ok(![page, ...decoded].join().includes(secret), secret);
  const plan = JSON.parse(/filename="checks.json">(.*?)<\/script>/s.exec(page)[1]);
  assert.deepEqual(plan.derived[0].aspects.map(({ key }) => key).sort(), ["color", "food", "glyph", "moves"]);
  assert.deepEqual(plan.structure, [{ species: "crab", rule: "private-fields" }]);
  for (
    const shown of ["public class Crab", '"is born"', "ArrayList&lt;Critter&gt;", "<\\/script><\\!--", "recording="]
  ) {
    assert.ok(page.includes(shown), shown);
  }
  assert.ok(!page.includes("<Co>"));

  const archive = await openZip(file("a.zip", readFileSync(join(folder, "crabs", "gradescope.zip"))));
  const autograder = join(folder, "autograder");
  write(join(autograder, "source"), Object.fromEntries(await unpack(archive)));
  write(autograder, { "submission/Crab.java": students["class/bob/Crab.java"] });
  cpSync(join(autograder, "source", "run_autograder"), join(autograder, "run_autograder"));
  chmodSync(join(autograder, "run_autograder"), 0o755);
  assert.equal((await execute("bash", ["-n", join(autograder, "source", "setup.sh")])).code, 0);
  const results = async () => {
    await execute(join(autograder, "run_autograder"), []);
    return JSON.parse(readFileSync(join(autograder, "results", "results.json"), "utf8"));
  };
  const { score, tests } = await results();
  assert.deepEqual([score, tests.filter(({ visibility }) => visibility === "after_published").length], [14, 3]);
  rmSync(join(autograder, "source", "cli.js"));
  assert.match((await results()).output, /autograder could not run/);
});

const bare = { "assignment.yaml": "rules: zoo", "solution/Crab.java": CRAB };
const LEAKS = {
  starter: [{ "starter/Crab.java": CRAB }, /The starter gets full marks/],
  support: [{ "support/Crab.java": CRAB.replace("A remark", "") }, /support\/ would be published, and has the crab/],
  pasted: [{ "handout.md": "```\n" + CRAB + "```" }, /handout.md would be published/],
  linked: [{ "handout.md": "[this](solution/Crab.java)" }, /links to solution\/Crab.java/],
  exposed: [{
    "assignment.yaml": "rules: zoo\nhidden: crab.is-born",
    "checks/open.js": crabs["crabs/checks/open.js"],
  }, /crab.is-born is hidden, but its file would be published/],
};
const leaking = Object.assign(
  {},
  ...Object.entries(LEAKS).map(([name, [files]]) => within(name, { ...bare, ...files })),
);
testWith("nothing is published if it would leak", leaking, async ({ folder, cli }) => {
  for (const [name, [, message]] of Object.entries(LEAKS)) {
    assert.match((await cli(`assignment publish ${name}`)).stderr, message);
    assert.ok(!existsSync(join(folder, name, "public")));
  }
  for (const out of [".", "linked", "linked/solution"]) {
    assert.equal((await cli(`assignment publish linked --out ${out}`)).code, 2);
  }
});

const idle = CRAB.replace("  private int", "  private int idle = 7;\n$&");
testWith(
  "check lists what no check catches",
  within("a", { ...bare, "solution/Crab.java": idle }),
  async ({ cli, folder }) => {
    const { code, stdout } = await cli("assignment check a");
    assert.equal(code, 0, stdout);
    assert.match(stdout, /The solution: (\d+) of \1 checks passed\nThe starter: .*Crab.java:5: .*ready to publish/s);
    assert.doesNotMatch(stdout, /Crab.java:9: /);

    write(folder, { "a/assignment.yaml": "rules: zoo\nstructure: { crab: extends cat }" });
    const failed = await cli("assignment check a");
    assert.equal(failed.code, 1);
    assert.match(failed.stdout, /✗ The solution loses marks/);
  },
);

for (const [rules, language] of [["arena", "Java"], ["kingdom", "typescript"]]) {
  testWith(`a new assignment works as it is: ${rules}, ${language}`, {}, async ({ cli }) => {
    const line = `assignment new hw --rules ${rules} --language ${language} --species Crab`;
    assert.equal((await cli(line)).code, 0);
    const { code, stderr } = await cli("assignment publish hw");
    assert.equal(code, 0, stderr);
    assert.match((await cli(line)).stderr, /nothing was written/);
  });
}

testWith("a slip in one file counts as caught when only another file's species shows it", {
  "assignment.yaml": "title: Kin\nrules: arena\n",
  "handout.md": "# Kin\n",
  "solution/Elder.js": `class Elder extends ArenaCritter {
  getMoveDirection() { return Direction.EAST; }
  getAttack() { return Attack.ROAR; }
  wayHome() { return Direction.NORTH; }
  unused() { return Direction.WEST; }
}`,
  "solution/Cub.js": "class Cub extends Elder { getMoveDirection() { return this.wayHome(); } }",
}, async ({ cli }) => {
  const { stdout } = await cli("assignment check");
  assert.deepEqual(stdout.match(/Elder\.js:\d+: .*/g), ["Elder.js:5: WEST changed to EAST"]);
});

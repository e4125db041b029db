import assert from "node:assert/strict";
import { readAssignment } from "../../../../engine/classroom/assignment/mod.ts";
import { weighChecks } from "../../../../engine/classroom/grading/points.ts";
import { file, folder, within, zip } from "./support.js";

const read = (yaml, more) => readAssignment(folder({ "assignment.yaml": yaml, ...more }));
const values = (located) => located.map(({ value }) => value);

function essence({ title, world, flags, species, structure, points, hidden }) {
  return {
    title,
    world,
    flags: Object.fromEntries(Array.from(flags, ([key, { value }]) => [key, value])),
    species: values(species),
    structure: values(structure),
    points: points.map(({ value, points }) => [value, points]),
    hidden: values(hidden),
  };
}

const YAML = `title: Crabs
rules: zoo
species: [crab, no]
time-limit: 1.5
regrowth: 0.01
structure:
  crab: [extends cat, private fields, overrides getColor]
own: [exists, beats ant and bird in 60%]
points:
  crab: 10
  crab.moves: 2.5
hidden: [crab.color]
`;

Deno.test("assignment.yaml is read as people type it", async () => {
  const forms = [
    YAML,
    `\ufeff${YAML.replaceAll("\n", "\r\n")}`,
    YAML.replace("rules: zoo", "Rules: Zoo").replace("time-limit", "timeLimit").replace("2.5", "2,5"),
    YAML.replace("[crab, no]", "crab no").replace("[crab.color]", "\n  - crab.color").replace("time-l", "--time_l"),
  ];
  for (const form of forms) {
    assert.deepEqual(essence(await read(form)), {
      title: "Crabs",
      world: "zoo",
      flags: { "time-limit": "1.5", "regrowth": "0.01" },
      species: ["crab", "no"],
      structure: [
        { species: "crab", rule: "extends", parent: "cat" },
        { species: "crab", rule: "private-fields" },
        { species: "crab", rule: "overrides", method: "getColor" },
        { species: "own", rule: "exists" },
        { species: "own", rule: "beats", opponents: ["ant", "bird"], share: 0.6 },
      ],
      points: [["crab", 10], ["crab.moves", 2.5]],
      hidden: ["crab.color"],
    });
  }
});

Deno.test("a mistake is an error with its line", async () => {
  const mistakes = [
    ["species:", "specis:", /:3: "specis" is not a setting. Did you mean "species"/],
    ["rules:", "rule:", /:2: "rule" is not a setting. Did you mean "rules"/],
    ["regrowth", "regrwoth", /:5: .* Did you mean "regrowth"/],
    ["regrowth", "sight", /:5: the zoo has no option sight/],
    ["zoo", "zooo", /:2: .* Did you mean "zoo"/],
    ["1.5", "soon", /:4: time-limit must be/],
    ["time-limit: 1.5", "steps: -1", /:4: steps must be/],
    ["time-limit: 1.5", "seed: 5..1", /:4: A range goes upwards/],
    ["time-limit: 1.5", "Title: Again", /:4: title is given twice/],
    ["time-limit: 1.5", "solution: elsewhere", /:4: there is no code at elsewhere/],
    ["private fields", "privat fields", /:7: .* Did you mean "private fields"/],
    ["60%", "60", /:8: .* is not a rule/],
    ["crab: 10", "crab: ten", /:10: the points of crab must be a number/],
    ["  crab: 10", "\tcrab: 10", /:10: Tabs/],
    ["Crabs", "Homework 3: Crabs", /:1: .* Put quotes around/],
  ];
  for (const [right, wrong, message] of mistakes) await assert.rejects(read(YAML.replace(right, wrong)), message);
  await assert.rejects(read("# Nothing yet"), /is empty/);
  await assert.rejects(readAssignment(folder({ "a.txt": "" })), /there is no assignment.yaml in class/);
});

Deno.test("an assignment's files are sorted by their folders, also in a zip", async () => {
  const files = {
    "assignment.yaml": "rules: world/pond.js",
    "world/pond.js": "",
    "Solution/src/Crab.java": "",
    "checks/open.js": "",
    "checks/hidden/a.js": "",
    "checks/hidden.js": "",
    "marks/ada.js": "",
  };
  const assignment = await readAssignment(file("crabs.zip", await zip(within("crabs", files))));
  const names = ["world", "solution", "checks", "hiddenChecks"].map((key) => assignment[key].map(({ name }) => name));
  assert.deepEqual(names, [["pond.js"], ["src/Crab.java"], ["open.js"], ["hidden/a.js", "hidden.js"]]);
  assert.equal(assignment.folder.used.size, 6);
});

const TITLES = ["crab.color", "crab.moves", "crab.glyph", "cat.moves"].map((id) => {
  return { id, kind: "derived", species: id.split(".")[0], name: `has the right ${id.split(".")[1]}` };
});

async function weigh(yaml) {
  return weighChecks(TITLES, await read(yaml), []).map(({ max, isHidden }) => isHidden ? [max] : max);
}

Deno.test("a species' points are shared among the checks that have none of their own", async () => {
  assert.deepEqual(await weigh("rules: zoo"), [1, 1, 1, 1]);
  assert.deepEqual(await weigh("points: { Crab: 10, crab.moves: 4 }\nhidden: cat"), [3, 4, 3, [1]]);
  assert.deepEqual(await weigh("points: { cat: 0 }\nhidden:\n- crab: has the right glyph"), [1, 1, [1], 0]);
  await assert.rejects(weigh("points:\n  crab: 3\n  crab.moves: 4"), /:2: crab has 3 points, but its checks have 4/);
  await assert.rejects(weigh("\nhidden: crab.move"), /:2: .* Did you mean "crab.moves"/);
  await assert.rejects(weigh("points: { carb: 1 }"), /:1: .* Did you mean "crab"/);
});

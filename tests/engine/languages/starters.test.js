import assert from "node:assert/strict";
import { DIALECTS, editorOf, playgroundOf, skeletonOf, starterOf, stockTarget } from "../../../engine/languages/mod.ts";
import { runChecks } from "../../../engine/classroom/checks/mod.ts";
import { courses } from "../../../engine/worlds/courses.ts";
import { readApi } from "../../../scripts/build/lab/api.ts";
import { compiled, readFolder, start } from "./support.js";

const SEEDS = 20;
const SECONDS = 20;

for (const [rules, { checks }] of Object.entries(courses)) {
  const target = stockTarget(rules);

  for (const { name: dialect } of DIALECTS.slice(1)) {
    Deno.test(`${rules}: the ${dialect} starter lives for ${SECONDS} seconds in its playground, in 9 seeds of 10`, () => {
      const program = compiled([starterOf(target, dialect)], rules);
      const [own] = program.species;
      const { populations, ...options } = playgroundOf(target);
      const named = Object.entries(populations).map((
        [name, count],
      ) => [target.profile.species.includes(name) ? name : own, count]);
      const survivals = Array.from({ length: SEEDS }, (_, seed) => {
        const world = start(program, { ...options, populations: Object.fromEntries(named), seed });
        world.step(SECONDS * target.profile.speed);
        return world.countOf(own) > 0;
      });
      assert.deepEqual(program.problems, []);
      assert.ok(survivals.filter(Boolean).length >= 0.9 * SEEDS, `${survivals.filter(Boolean).length} of ${SEEDS}`);
    });
  }

  Deno.test(`${rules}: each exercise runs, and does not pass yet`, () => {
    const solutions = [...readFolder(`engine/worlds/${rules}/species`), ...readFolder(`site/java/${rules}`)];
    for (const solution of solutions) {
      const species = solution.name.replace(/\..*/, "").toLowerCase();
      const hasStockParent = !/extends (\w*[cC]ritter|Person)\b/.test(solution.text);
      if (!checks.assigned.includes(species) || hasStockParent) continue;
      const isJava = solution.name.endsWith(".java");
      const exercise = skeletonOf(solution, target, { task: ["is brave"], dialect: isJava ? "java" : "javascript" });
      assert.match(exercise.text, new RegExp(`^// The ${species}:\n// - is brave\n`, "m"));
      const program = compiled([exercise], rules);
      start(program, { populations: { [species]: 3 } }).step(3);
      assert.ok(runChecks(program).some(({ passed }) => !passed), solution.name);
    }
  });
}

Deno.test("completion knows each world's names, with the engine's own words for them", () => {
  const api = readApi();
  const named = (members, name) => members.find((member) => member.name === name);
  const zoo = ["A.ts", "A.java"].map((file) => editorOf(file).vocabulary(stockTarget("zoo"), api));
  for (const { inherited, membersOf, globals } of zoo) {
    assert.match(named(inherited, "getMove").doc, /Where to go/);
    assert.match(named(membersOf.info, "getHungerLevel").doc, /last meal/);
    assert.ok(named(membersOf.Speed, "SLOW"));
    assert.ok(!globals.includes("Actor") && !JSON.stringify(inherited).includes("$"));
  }
  for (const file of ["A.ts", "A.java"]) {
    const { inherited, membersOf, globals } = editorOf(file).vocabulary(undefined, api);
    assert.match(named(inherited, "freeCell").doc, /random free cell/);
    assert.deepEqual(named(membersOf.grid, "countAround").parameters[0][0], "cell");
    assert.ok(globals.includes("Actor") && globals.includes("City"));
  }
});

Deno.test("the skeleton of an abstract Java helper is abstract too", () => {
  const helper = { name: "Walker.java", text: "public abstract class Walker extends Critter {}" };
  assert.match(skeletonOf(helper, stockTarget("zoo")).text, /^public abstract class Walker extends Critter/m);
});

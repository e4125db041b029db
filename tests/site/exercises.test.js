import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { worlds } from "../../engine/mod.ts";
import { courses } from "../../engine/worlds/courses.ts";
import { root } from "../../scripts/paths.ts";
import { exerciseFiles, stockSource } from "../../site/generator/stock-sources.ts";
import { TABS } from "../../site/generator/tabs.ts";
import { runChecks } from "../../engine/classroom/checks/mod.ts";
import { programOf } from "../engine/classroom/support.js";

function check(files, rules, species) {
  const program = programOf(Object.fromEntries(files.map(({ name, text }) => [name, text])), rules);
  return runChecks(program, { species: [species] });
}

for (const rules of Object.keys(worlds)) {
  const lesson = readFileSync(root("site/pages", `${rules}.md`), "utf8");
  for (const species of new Set(courses[rules].checks.list.map(({ species }) => species))) {
    Deno.test(`the ${species}'s exercise in the ${rules} leaves work to do, which the lesson's own source does`, () => {
      assert.ok(lesson.includes(`species=${rules}/${species} exercise`));
      for (const ending of Object.keys(TABS)) {
        const [skeleton, ...given] = exerciseFiles(rules, species, ending);
        const begun = check([skeleton, ...given], rules, species);
        assert.deepEqual(begun.filter(({ problem }) => problem), [], ending);
        assert.ok(begun.some(({ passed }) => !passed), ending);
        const finished = check([stockSource(rules, species, ending), ...given], rules, species);
        assert.deepEqual(finished.filter(({ passed }) => !passed), [], ending);
      }
    });
  }
}

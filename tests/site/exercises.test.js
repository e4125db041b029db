import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { runChecks } from "../../engine/classroom/checks/run.ts";
import { compile } from "../../engine/languages/mod.ts";
import { exerciseNames } from "../../engine/languages/exercises.ts";
import { compileJava } from "../../engine/languages/java/mod.ts";
import { createJavaRuntime } from "../../engine/languages/java/runtime/mod.ts";
import { worlds } from "../../engine/mod.ts";
import { root } from "../../scripts/paths.ts";
import { exerciseFiles } from "../../site/generator/species.ts";

for (const rules of Object.keys(worlds)) {
  const lesson = readFileSync(root("site/pages", `${rules}.md`), "utf8");
  for (const name of exerciseNames(rules)) {
    Deno.test(`the ${name}'s exercise in the ${rules} lesson runs as it is given, and leaves something to do`, () => {
      assert.ok(lesson.includes(`species=${rules}/${name} exercise`));
      for (const language of rules === "city" ? ["ts"] : ["ts", "java"]) {
        const program = compile(exerciseFiles(rules, name, language), rules, { java: compileJava });
        assert.deepEqual(program.problems, []);
        const results = runChecks(program, { java: createJavaRuntime });
        assert.deepEqual(results.filter(({ problem }) => problem), []);
        // A class that it extends is given whole.
        assert.deepEqual(
          new Set(results.filter(({ passed }) => !passed).map(({ species }) => species)),
          new Set([name]),
        );
      }
    });
  }
}

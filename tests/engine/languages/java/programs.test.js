// Each program must print what it printed under real Java. `deno task java:expected` records that anew.
import assert from "node:assert/strict";
import { generate, SEEDS } from "./generated.js";
import { compiled, readFolder, start } from "../support.js";

/** What a program's `main` prints, when a critter's constructor calls it. */
function outputOf({ name, text }) {
  const runner = `public class Runner extends Critter { public Runner() { ${name.replace(".java", "")}.main(null); } }`;
  return start(compiled({ [name]: text, "Runner.java": runner }, "kingdom"), { populations: { runner: 1 } }).printed;
}

for (const file of [...readFolder("tests/engine/languages/java/fixtures/programs"), ...SEEDS.map(generate)]) {
  Deno.test(`${file.name} prints what Java prints`, () => {
    const expected = Deno.readTextFileSync(
      new URL(`fixtures/expected/${file.name.replace(".java", ".txt")}`, import.meta.url),
    );
    assert.deepEqual(outputOf(file), expected.split(/\r?\n/).slice(0, -1));
  });
}

// Each program must print what it printed under real Java. `deno task java:expected` records that anew.
import assert from "node:assert/strict";
import { generate, SEEDS } from "./generated.js";
import { outputOf, readFolder } from "../support.js";

for (const file of [...readFolder("tests/engine/languages/java/fixtures/programs"), ...SEEDS.map(generate)]) {
  Deno.test(`${file.name} prints what Java prints`, () => {
    const expected = Deno.readTextFileSync(
      new URL(`fixtures/expected/${file.name.replace(".java", ".txt")}`, import.meta.url),
    );
    assert.deepEqual(outputOf(file), expected.split(/\r?\n/).slice(0, -1));
  });
}

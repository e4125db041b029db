import assert from "node:assert/strict";
import * as built from "../../../dist/engine.js";
import * as source from "../../../engine/mod.ts";
import { checksumsOf, PINNED } from "../pinned.js";

for (const [form, { worlds }] of Object.entries({ source, built })) {
  Deno.test(`the ${form} engine gives the pinned checksums of every world`, () => {
    assert.deepEqual(Object.keys(PINNED), Object.keys(worlds));
    for (const [name, runs] of Object.entries(PINNED)) {
      for (const [seed, sums] of Object.entries(runs)) {
        assert.equal(checksumsOf(worlds[name], seed), sums, `${name} ${seed}`);
      }
    }
  });
}

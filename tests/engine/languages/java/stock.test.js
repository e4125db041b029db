import assert from "node:assert/strict";
import { runChecks } from "../../../../engine/classroom/sandbox/mod.ts";
import { compiled, readFolder, start } from "../support.js";

const SPECIFIED = {
  arena: ["ant", "bird", "hippo", "vulture"],
  zoo: ["ant", "bird", "cat", "lemming", "lion", "rock"],
  forage: ["ant", "bird", "hippo", "stone", "vulture"],
  kingdom: ["bear", "flytrap", "food", "giant", "lion"],
};

for (const [rules, names] of Object.entries(SPECIFIED)) {
  Deno.test(`the ${rules} species in Java pass their checks`, () => {
    const program = compiled(readFolder(`site/java/${rules}`), rules);
    assert.deepEqual(program.problems, []);
    const results = runChecks(program, { java: createJavaRuntime });
    assert.deepEqual([...new Set(results.map(({ species }) => species))].sort(), names);
    assert.deepEqual(results.filter(({ passed }) => !passed), []);
  });

  Deno.test(`the ${rules} starter runs among the stock species, the same way each time`, () => {
    const program = compiled([javaStarters[rules]], rules);
    assert.deepEqual(program.problems, []);
    const [first, second] = [1, 2].map(() => {
      const world = start(program, { seed: 5 });
      world.step(30);
      return world;
    });
    assert.ok(first.counts[program.species[0]] > 0);
    assert.equal(first.checksum(), second.checksum());
  });
}

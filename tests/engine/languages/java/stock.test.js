import assert from "node:assert/strict";
import { runChecks } from "../../../../engine/classroom/checks/mod.ts";
import { compileChecks, stockTarget } from "../../../../engine/languages/mod.ts";
import { compiled, compiledWorld, readFolder } from "../support.js";

const SPECIFIED = {
  arena: ["ant", "bird", "hippo", "vulture"],
  zoo: ["ant", "bird", "cat", "lemming", "lion", "rock"],
  city: ["human", "zombie"],
  forage: ["ant", "bird", "hippo", "stone", "vulture"],
  kingdom: ["bear", "flytrap", "food", "giant", "lion"],
};

const failuresIn = (results) => results.filter(({ passed }) => !passed).map(({ id, message }) => `${id}: ${message}`);

for (const [rules, names] of Object.entries(SPECIFIED)) {
  Deno.test(`the ${rules} species in Java pass their checks`, () => {
    const program = compiled(readFolder(`site/java/${rules}`), rules);
    assert.deepEqual(program.problems, []);
    const results = runChecks(program, { species: names });
    assert.deepEqual([...new Set(results.map(({ species }) => species))].sort(), names);
    assert.deepEqual(failuresIn(results), []);
  });
}

for (const rules of ["arena", "city"]) {
  Deno.test(`the ${rules}'s rules in Java pass their checks, and the starter does not`, () => {
    const folder = `site/assignments/${rules}-rules`;
    const checks = compileChecks(readFolder(`${folder}/checks`), stockTarget(rules));
    const failuresOf = (part) => {
      const program = compiledWorld(readFolder(`${folder}/${part}`).filter(({ name }) => name.endsWith(".java")));
      assert.deepEqual(program.problems, []);
      return failuresIn(runChecks(program, { checks }));
    };
    assert.deepEqual(failuresOf("also-right/java"), []);
    assert.ok(failuresOf("other-languages").length >= 5);
  });
}

Deno.test("a hippo that seeds its Random from its argument passes, and one with a fixed seed does not", () => {
  const [hippo] = readFolder("site/java/forage").filter(({ name }) => name === "Hippo.java");
  const failuresWith = (seed) => {
    const text = hippo.text.replace("final Random", "Random").replace(
      "this.hunger = hunger;",
      `$& random = new Random(${seed});`,
    );
    assert.match(text, /random = new Random\(\w+\);/);
    return failuresIn(runChecks(compiled({ "Hippo.java": text }, "forage")));
  };
  assert.deepEqual(failuresWith("hunger"), []);
  assert.notDeepEqual(failuresWith("42"), []);
});

Deno.test("an ant with a constructor without arguments before its real one passes", () => {
  const [ant] = readFolder("site/java/zoo").filter(({ name }) => name === "Ant.java");
  const text = ant.text.replace("public Ant(", "public Ant() { this(true); }\n$&");
  assert.notEqual(text, ant.text);
  assert.deepEqual(failuresIn(runChecks(compiled({ "Ant.java": text }, "zoo"))), []);
});

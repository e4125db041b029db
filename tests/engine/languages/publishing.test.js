import assert from "node:assert/strict";
import { publishable } from "../../../engine/languages/mod.ts";
import { compiled, compileFor, start } from "./support.js";

const SUBMISSIONS = {
  script: {
    "s4711/all.ts": `// SECRET by Ada
      import * as ways from "./ways.ts";
      const SECRET_PLAN = [1]; let born = 0;
      class Bear extends ForageCritter { toString() { return "SECRET" + SECRET_PLAN; } }
      Bear.note = "SECRET";
      export class Husky extends ForageCritter { /* SECRET
        */ getMove() { return born++ % 2 ? ways.pick(this.random) : Husky.way; } // SECRET
      }
      Husky.way = Direction.EAST;`,
    "s4711/ways.ts": "export function pick(random) { return random.direction(); } /** SECRET */",
    "s4711/Lion.ts": 'class Lion extends ForageCritter { toString() { return "SECRET"; } }',
  },
  java: {
    "s4711/Husky.java": `// SECRET by Ada
      public class Husky extends Critter { public Direction getMove() { return Ways.pick(); } }
      class Bear extends Critter { public String toString() { return "SECRET"; } }`,
    "s4711/Ways.java":
      "class Ways { static Critter.Direction pick() { return Critter.Direction.values()[(int) (Math.random() * 4)]; } }",
    "s4711/Lion.java": 'class Lion extends Critter { public String toString() { return "SECRET"; } }',
  },
};

for (const [language, files] of Object.entries(SUBMISSIONS)) {
  Deno.test(`${language}: one species is published with what it needs, and runs as it did`, () => {
    const published = publishable(compiled(files, "forage", { project: true, only: ["husky"] }));
    assert.doesNotMatch(JSON.stringify(published), /SECRET|Bear|Lion|s4711/i);
    const [whole, part] = [compiled(files, "forage"), published].map((program) => {
      const world = start(program, { populations: { husky: 20, ant: 20 } });
      world.step(30);
      return world.agents();
    });
    assert.deepEqual(part, whole);
  });

  Deno.test(`${language}: asking for a species that is not there is an error`, () => {
    assert.match(compileFor(files, "forage", { only: ["wolf"] }).problems[0].message, /no species named wolf/);
  });
}

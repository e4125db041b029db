import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/paths.ts";
import { testWith } from "./support.js";

for (const name of readdirSync(root("site/assignments"))) {
  testWith(`the ready assignment ${name} gives its solution full marks, and is published`, {}, async (t) => {
    // Publishing writes into the assignment's own folder too.
    const assignment = join(t.folder, name);
    cpSync(root("site/assignments", name), assignment, { recursive: true });
    cpSync(join(assignment, "solution"), join(t.folder, "class", "ada"), { recursive: true });
    const [{ score, max, checks }] = await t.json("grade class --assignment", assignment);
    assert.deepEqual(checks.filter(({ passed }) => !passed), []);
    assert.ok(score === max && max >= 20);
    // Publishing refuses a starter that gets full marks, or that does not compile.
    const { code, stderr } = await t.cli("assignment publish --out page", assignment);
    assert.equal(code, 0, stderr);
  });
}

import assert from "node:assert/strict";
import { compileChecks } from "../../../engine/languages/mod.ts";
import { explain, listChecks, runChecks } from "../../../engine/classroom/sandbox/mod.ts";
import { fixture, programOf } from "./support.js";

const rabbit = fixture("Rabbit.js");
const checksOf = (text) => compileChecks([{ name: "checks.js", text }], "zoo");
const messagesOf = (checks, source = rabbit) =>
  runChecks(programOf(source, "zoo"), { checks: checksOf(checks) }).map(({ passed, message }) => passed || message);

const manual = Deno.readTextFileSync(new URL("../../../site/pages/checks.md", import.meta.url));
const examples = [...manual.matchAll(/```js fragment\n([^]*?)```/g)].map(([, code]) => code).join("\n");

Deno.test("the manual's checks pass a right rabbit", () => {
  assert.deepEqual(messagesOf(examples), Array(5).fill(true));
});

Deno.test("each of the manual's checks catches a wrong rabbit", () => {
  [
    ["% 3 < 2", "% 4 < 3", /^move 3: expected EAST, got NORTH$/],
    ["#d2b48c", "#d2b48d", /expected "tan", got "#d2b48d"/],
    ["return Direction.SOUTH", "return Direction.WEST", /expected SOUTH, got WEST/],
    ["this.won = true", "", /expected "R", got "r"/],
    ["0.25", "0.5", /expected about \d+ times/],
  ].forEach(([from, to, message], index) =>
    assert.match(messagesOf(examples, rabbit.replace(from, to))[index], message)
  );
});

Deno.test("a mistake in a check is not blamed on the student, and never passes", () => {
  const [typo, method, helper, unawaited] = messagesOf(`
    check("rabbit", "a", (test) => test.equals(1, 1));
    check("rabbit", "b", (test) => test.scene().add().answers("getmove"));
    class Stump extends Zoo.species.rock { getMove() { throw new Error("oops"); } }
    check("rabbit", "c", (test) => test.scene({ species: { stump: Stump }, populations: { stump: 1 } }).step());
    check("rabbit", "d", (test) => test.scene().add().now.glyph === "x");`);
  assert.match(typo, /^The check itself went wrong\. checks\.js:2: test\.equals\(\) is not a method/);
  assert.match(method, /^The check itself went wrong\. checks\.js:3: .*did you mean "getMove"/);
  assert.match(helper, /^The check itself went wrong\. checks\.js:4: .*oops/);
  assert.equal(unawaited, "The rule is not kept.");
});

Deno.test("checks that do not load, or hold no check, are explained", () => {
  for (
    const [text, line, message] of [
      ['\ncheck("rabbit", () => {});', 2, /takes a species, a name and a function/],
      ['\nchek("rabbit", "a", () => {});', 2, /Did you mean check\?/],
      ["// nothing yet", undefined, /no checks here yet/],
    ]
  ) {
    const checks = checksOf(text);
    assert.throws(() => listChecks(programOf(rabbit, "zoo"), { checks }), (thrown) => {
      const problem = explain(thrown, checks);
      assert.deepEqual([problem.file, problem.line], ["checks.js", line]);
      return message.test(problem.message);
    });
  }
});

Deno.test("a student who lacks the species fails, and cannot see check", () => {
  const checks =
    'check("Hare", "exists", () => {}); check("rabbit", "x", (test) => test.equal("glyph", test.scene().add().now.glyph, "undefined"));';
  assert.deepEqual(messagesOf(checks, rabbit.replace('this.won ? "R" : "r"', "typeof check")), [
    "There is no class Hare.",
    true,
  ]);
});

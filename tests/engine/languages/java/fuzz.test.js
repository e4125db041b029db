import assert from "node:assert/strict";
import * as fc from "fast-check";
import { compileFor, readFolder } from "../support.js";

const RUNS = Number(Deno.env.get("FUZZ_RUNS") ?? 200);

/** Each of our own sources, with its world and the files that it needs. */
const samples = [
  ...["arena", "zoo", "forage", "kingdom"].flatMap((rules) => {
    const files = readFolder(`site/java/${rules}`);
    return files.map((file) => ({
      rules,
      file,
      others: files.filter(({ name }) => name !== file.name && /Cat|Bird/.test(name)),
    }));
  }),
  ...readFolder("tests/engine/languages/java/fixtures/programs").flatMap((file) => {
    const text = `class Runner extends Critter { Runner() { ${file.name.replace(".java", "")}.main(null); } }`;
    return Array(4).fill({ rules: "kingdom", file, others: [{ name: "Runner.java", text }] });
  }),
];

const kindOf = (token) =>
  /^[A-Z]/.test(token) ? "type" : /^[\w"']/.test(token) ? "word" : /^[-+*/%<>=!&|^]/.test(token) && "sign";

/** Ways to damage a list of pieces, given two places in it. */
const DAMAGE = [
  (pieces, a) => pieces.slice(0, a),
  (pieces, a) => pieces.toSpliced(a, 1),
  (pieces, a, b) => pieces.toSpliced(a, b % 20),
  (pieces, a, b) => pieces.toSpliced(a, 0, pieces[b]),
  (pieces, a, b) => pieces.with(a, pieces[b]).with(b, pieces[a]),
];

/** Puts another name, type or operator in place of one. The syntax mostly survives, so this reaches the later stages. */
function exchange(pieces, a, b) {
  const place = pieces.findIndex((piece, index) => index >= a && kindOf(piece));
  const alike = place < 0 ? [] : pieces.filter((piece) => kindOf(piece) === kindOf(pieces[place]));
  return alike.length ? pieces.with(place, alike[b % alike.length]) : pieces;
}

function expectSound(files, rules) {
  const { problems, code } = compileFor(files, rules);
  const errors = problems.filter(({ severity }) => severity === "error");
  for (const { file, line, message } of problems) {
    assert.doesNotMatch(message, /compiler failed|undefined(?! is| might)|\[object/);
    assert.ok(line >= 1 && line <= files.find(({ name }) => name === file).text.split("\n").length, message);
  }
  assert.equal(code === "", errors.length > 0);
  new Function(`"use strict"; ${code}`);
  return errors;
}

for (
  const [title, splitter, ways] of [
    ["characters", /[^]/g, DAMAGE],
    ["lines", /.*\n/g, DAMAGE],
    ["tokens", /"(?:\\.|[^"\\\n])*"|\w+|[-+*/%<>=!&|^]+|\s+|./g, DAMAGE],
    ["names", /"(?:\\.|[^"\\\n])*"|\w+|[-+*/%<>=!&|^]+|\s+|./g, [exchange]],
  ]
) {
  Deno.test(`damaged ${title} give valid code or an error with a line`, async () => {
    const place = fc.noBias(fc.nat());
    await fc.assert(
      fc.property(
        fc.noBias(fc.nat(samples.length - 1)),
        fc.constantFrom(...ways),
        place,
        place,
        (index, damage, a, b) => {
          const { rules, file, others } = samples[index];
          const pieces = file.text.match(splitter);
          expectSound([
            { name: file.name, text: damage(pieces, a % pieces.length, b % pieces.length).join("") },
            ...others,
          ], rules);
        },
      ),
      { seed: 9, numRuns: RUNS, endOnFailure: true },
    );
  });
}

Deno.test("extreme and circular programs end with an error", () => {
  const classes = Array.from({ length: 5000 }, (_, n) => `class C${n + 1} extends C${n} {}`).join(" ");
  for (
    const members of [
      `int n = ${"(".repeat(20000)}1${")".repeat(20000)};`,
      `int n = ${"a.".repeat(20000)}b;`,
      `void f() ${"{".repeat(50000)}`,
      `${"List<".repeat(5000)}A${">".repeat(5000)} list;`,
      `${"case ".repeat(50000)}`,
      `${'"""\\'.repeat(20000)}`,
      "class A extends B {} class B extends A {} A a = new A();",
      "class A extends A.B {} A a = new A();",
      "<T extends T> void f(T t) { t.toString(); }",
      `} class C0 extends Critter {} ${classes} class Z {`,
    ]
  ) {
    const errors = expectSound([{ name: "Cat.java", text: `class Cat extends Critter { ${members} }` }], "forage");
    assert.ok(errors.length, members.slice(0, 40));
  }
});

Deno.test("constants that double in length, or depend on each other, compile", () => {
  const fields = Array.from({ length: 60 }, (_, n) => `static final String S${n + 1} = S${n} + S${n};`).join(" ");
  const text =
    `class Cat extends Critter { static final String S0 = "a"; ${fields} static final int A = Cat.B, B = A; }`;
  assert.deepEqual(expectSound([{ name: "Cat.java", text }], "forage"), []);
});

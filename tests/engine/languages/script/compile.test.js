import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LIMITS } from "../../../../engine/languages/mod.ts";
import { load } from "../../../../engine/classroom/sandbox/mod.ts";
import { filesOf, fixture, printedBy, problemOf, programOf, worldOf } from "../../classroom/support.js";
import { compileFor } from "../support.js";

const SPECIES = "class A extends ForageCritter {}";
const glyphsOf = (
  source,
) => [...new Set(worldOf(programOf(source)).agents().map(({ species, glyph }) => `${species}:${glyph}`))];

Deno.test("files load in any order, with or without imports, and keep their own names", async () => {
  const files = {
    "a/Cub.ts":
      'import Base from "../lib/zebra.js"; const MARK: string = "c"; export class Cub extends Base { toString() { return MARK + super.toString(); } }',
    "Adult.js": "class Adult extends Zebra { static born = START; toString() { return new Cub() + Adult.born; } }",
    "lib/Zebra.ts":
      'const MARK = "z"; export default class Zebra extends ForageCritter { toString() { return { MARK }.MARK; } }',
    "zz.js": "const START = 7;",
    "notes.txt": "not code",
  };
  assert.deepEqual(glyphsOf(files), ["adult:cz7", "cub:cz", "zebra:z"]);
  await fc.assert(
    fc.property(fc.shuffledSubarray(filesOf(files), { minLength: 5 }), (shuffled) => {
      assert.deepEqual(compileFor(shuffled, "forage"), programOf(files));
    }),
    { seed: 1, numRuns: 20 },
  );
});

Deno.test("two files may use each other", () => {
  assert.deepEqual(
    glyphsOf({
      "A.js": 'class A extends B { toString() { return "a"; } }',
      "B.js": "class B extends ForageCritter { toString() { return new A().toString(); } }",
    }),
    ["a:a", "b:a"],
  );
});

Deno.test("every form of import and export works", () => {
  assert.deepEqual(
    glyphsOf({
      "main.js":
        `import * as engine from "critter-world/engine"; import { Attack as Move, Opponent } from "critter-world";
        import two, { one as first } from "./numbers.js"; import * as all from "./numbers"; import { one } from "./again.js";
        export const Hare = class extends engine.ForageCritter {
          toString() { const one = 9; return [first, two, all.one, one, constantName(Move.ROAR)].join(); } }
        console.log(one)`,
      "numbers.js": "const local = 1\nexport { local as one }\nexport default (1 +\n1)",
      "again.js": 'export { one } from "./numbers.js"; export * from "./numbers.js";',
      "Mole.js": "export default class extends Forage.species.stone {}",
    }),
    ["hare:1,2,1,9,Attack.ROAR", "mole:S"],
  );
});

Deno.test("TypeScript's own syntax works", () => {
  const source = `enum Mood { Calm, Cross } interface Named { name: string }
    abstract class Base<T> extends ForageCritter implements Named { abstract name: string; declare extra: T; }
    class Ox extends Base<number> { name = "ox"; constructor(private mood: Mood = Mood.Cross) { super(); }
      override toString(): string { return (Mood[this.mood]! as string) satisfies string; } }`;
  assert.deepEqual(glyphsOf({ "Ox.TS": source }), ["ox:Cross"]);
});

Deno.test("only classes that can live in the world are species", () => {
  const source = `class Path {} class Oops extends Error {} const { cat: Kitty } = Zoo.species;
    const loud = (Base) => class extends Base {};
    class Half extends ZooCritter { getMove() { return Direction.EAST; } }
    class Whole extends Half { getSpeed() { return Speed.FAST; } getFoodType() { return FoodType.MEAT; } }
    class BigCat extends Kitty {} class Löwe extends loud(BigCat) {}`;
  assert.deepEqual(Object.keys(load(programOf(source, "zoo"), { seed: 1 })), ["bigcat", "löwe", "whole"]);
});

Deno.test("a user's own name hides the engine's", () => {
  assert.deepEqual(glyphsOf('const Action = "mine"; class A extends ForageCritter { toString() { return Action; } }'), [
    "a:mine",
  ]);
});

Deno.test("line ends, a BOM and odd spaces change nothing", () => {
  const clean = fixture("plain/zoo.js");
  const expected = programOf(clean, "zoo");
  for (const text of [clean.replaceAll("\n", "\r\n"), clean.replaceAll("\n", "\r"), `\uFEFF${clean}`]) {
    assert.deepEqual(programOf(text, "zoo"), expected);
  }
  assert.deepEqual(programOf(clean.replaceAll(" ", "\u00A0"), "zoo").species, expected.species);
  assert.equal(problemOf(`// a\u2028b\n${SPECIES}\nnope;`).line, 3);
});

Deno.test("what the sandbox would censor keeps its meaning", () => {
  const texts = ["import(", "eval(", "<!--", "-->", "<!-->", "import /*", "\\import("];
  const source = `${SPECIES} // ${texts.join(" ")}\n/* import\n( --> */ let i = 3, n = 0; while (i-->0) n++;
    console.log(n, 0<!--n, ${texts.map((text) => `${JSON.stringify(text)}, \`${text.replace("\\", "\\\\")}\``)});
    console.log(/(?<!--)x-->/.test("x-->"), { import() { return 1; } }.import(), { eval: () => 2 }.eval());`;
  assert.deepEqual(printedBy(programOf(source)), [
    `3 false ${texts.flatMap((text) => [text, text]).join(" ")}`,
    "true 1 2",
  ]);
});

const inMethod = (body) => `class A extends ForageCritter {\n  steps = 0;\n  getMove() {\n    ${body}\n  }\n}`;
const inClass = (member) => `class A extends ForageCritter {\n  ${member}\n}`;

for (
  const [source, line, message, rules] of [
    [inMethod("let count = 1; return cuont;"), 4, /^cuont is not defined\. Did you mean count\?$/],
    [inMethod("steps++;"), 4, /Did you mean this\.steps\?/],
    [inClass("getColor() { return tan; }"), 2, /Did you mean "tan"\?/],
    [inMethod("stepz++;"), 4, /Did you mean this\.steps\?/],
    [inMethod("total = 1;"), 4, /declare it with let or const/],
    [inMethod("return NORTH;"), 4, /Did you mean Direction\.NORTH\?/],
    [inMethod("return direction.NORTH;"), 4, /Did you mean Direction\?/],
    [inMethod("return Direction.north;"), 4, /^There is no Direction\.north\. Did you mean Direction\.NORTH\?$/],
    [inMethod("return Direction.UP;"), 4, /Use NORTH, EAST, SOUTH, WEST or CENTER/],
    [inMethod("return Math.flor(1);"), 4, /Did you mean Math\.floor\?/],
    [inMethod("return True;"), 4, /Did you mean true\?/],
    [inMethod("return getX();"), 4, /Did you mean this\.getX\?/],
    [inMethod("return Date.now();"), 4, /not available here: with a clock/],
    [inMethod("return Color.RED;"), 4, /a colour is text/],
    [inMethod("Direction = 1;"), 4, /built in/],
    [inMethod('import("x");'), 4, /import\(\) .* not available/],
    [inMethod("await 1;"), 4, /async and await/],
    [inClass("async getMove() {}"), 2, /async and await/],
    [inClass("getcolor() {}"), 2, /^Nothing calls getcolor\(\)\. Did you mean getColor\(\)\?$/],
    [inClass("constuctor() {}"), 2, /Did you mean constructor\(\)/],
    ["class A extends Zoo.species.cat {\n oneat() {} }", 2, /Did you mean onEat\(\)/, "zoo"],
    ["class A extends Zoo.species.kat {}", 1, /Did you mean Zoo\.species\.cat\?/, "zoo"],
    ["class Lion extends Cat {}", 1, /Did you mean Zoo\.species\.cat\?/, "zoo"],
    ["class A extends Critter {}", 1, /Did you mean ForageCritter\?/],
    ["class A extends ZooCritter {}", 1, /belongs to the zoo rules\. In forage, a species extends ForageCritter/],
    ["class A {}", 1, /no species here yet/],
    [`import fs from "node:fs";\n${SPECIES}`, 1, /cannot be imported/],
    [`import { B } from "./B.js";\n${SPECIES}`, 1, /no file "\.\/B\.js"/],
    [{ "A.js": SPECIES, "B.js": `\n${SPECIES}` }, 2, /already a species named a, in A\.js/],
    [{ "A.js": `${SPECIES}\nN;`, "B.js": "const N = 1;", "C.js": "const N = 2;" }, 2, /Both B\.js and C\.js have a N/],
    [inMethod("if (true) {\n      return 1;"), 4, /This \{ is never closed/],
    [inMethod("if ((1) { return 1; }"), 4, /This \( is never closed/],
    [inMethod("return 1; }"), 4, /This \} closes nothing/],
    [inMethod('return "a;'), 4, /no closing quote/],
    [inMethod("return “a”;"), 4, /curly quote/],
    [inMethod("retrun 1;"), 4, /Did you mean return\?/],
    [inMethod("if true { }"), 4, /round brackets/],
    [inMethod("let a; let a;"), 4, /a is declared twice/],
    [inMethod("this.#x = 1;"), 4, /#x is not declared/],
    [inMethod("int n = 3;"), 4, /looks like Java/],
    [inMethod("let n: number = 3;"), 4, /looks like TypeScript/],
    [inClass("public Attack fight() {}"), 2, /looks like Java/],
    [inClass("function getMove() {}"), 2, /without the word function/],
    [inClass("let steps = 0;"), 2, /without let or const/],
    [{ "A.ts": inMethod("let n: = 3;") }, 4, /Did not expect = here/],
    [{ "A.ts": inMethod("if (true) {\n      return 1;") }, 4, /This \{ is never closed/],
    [{ "A.ts": inMethod('return "a;') }, 4, /no closing quote/],
    [{ "A.ts": `${SPECIES} ${"(a = ".repeat(60)}1${") => 1".repeat(60)}` }, 1, /nested too deeply/],
    [{ "A.ts": `${SPECIES} ${"a ? (b) : c => ".repeat(60)}1` }, 1, /nested too deeply/],
    [[...SPECIES].join("\0"), 1, /Save the file as UTF-8/],
    [`${SPECIES}${"[".repeat(50_000)}${"]".repeat(50_000)}`, 1, /nested too deeply/],
  ]
) {
  Deno.test(`explains ${message} in ${JSON.stringify(source).slice(-50)}`, () => {
    const [problem] = compileFor(filesOf(source), rules ?? "forage").problems;
    assert.match(problem.message, message);
    assert.equal(problem.line, line);
  });
}

Deno.test("a column points at the name, also past TypeScript's types", () => {
  const line = "const a: Array<number> = nope;";
  assert.equal(problemOf({ "A.ts": `${SPECIES}\n${line}` }).column, line.indexOf("nope") + 1);
});

Deno.test("a near miss of a hook is a warning, and a helper that is called is none", () => {
  const { problems, species } = compileFor(filesOf(inClass("wins() {}")), "forage");
  assert.deepEqual([problems.map(({ severity }) => severity), species], [["warning"], ["a"]]);
  programOf(inClass("wins() {} lose() { this.wins(); } meat = 1; heat = 2;"));
});

Deno.test("a project keeps only its species and what they use", () => {
  const files = filesOf({
    "src/Ox.js": "class Ox extends ForageCritter { toString() { return mark(); } }",
    "src/marks.js": 'function mark() { return "o"; }',
    "src/Ox.test.js": "class Dummy extends ForageCritter {}",
    "main.js": "document.body.append(new Forage());",
    "vite.config.js": "this does not parse",
    "types.d.ts": "declare class Z extends ForageCritter {}",
    "node_modules/x/index.js": "class X extends ForageCritter {}",
    "__MACOSX/src/._Ox.js": "\0 extends",
  });
  const program = compileFor(files, "forage", { project: true });
  assert.deepEqual([program.problems, program.species, worldOf(program).agents()[0].glyph], [[], ["ox"], "o"]);
  files[1].text += "{";
  assert.equal(compileFor(files, "forage", { project: true }).problems[0].file, "src/marks.js");
});

Deno.test("the engine may be imported from a copy or an address", () => {
  const copy = "class a {} const b = {}; export { a as ForageCritter, b as Direction };";
  for (
    const path of ["./engine.js", "https://example.edu/critter-world/dist/engine.js", "npm:critter-world@1/engine"]
  ) {
    const files = { "A.js": `import { ForageCritter } from "${path}"; ${SPECIES}`, "engine.js": copy };
    assert.deepEqual(glyphsOf(files), ["a:?"]);
  }
});

Deno.test("too much, nothing, and a mix of languages are refused", () => {
  const messageOf = (files) => compileFor(files, "forage").problems[0].message;
  assert.match(messageOf([{ name: "A.js", text: " ".repeat(LIMITS.characters + 1) }]), /the limit is 1000000/);
  assert.match(messageOf(Array(LIMITS.files + 1).fill({ name: "A.js", text: "" })), /the limit is 200/);
  assert.match(messageOf(filesOf(" ".repeat(LIMITS.scriptCharacters + 1))), /the limit is 200000/);
  assert.match(
    messageOf(filesOf(Array.from({ length: 501 }, (_, n) => `class C${n} {}`).join(""))),
    /the limit is 500/,
  );
  assert.match(messageOf([{ name: "essay.pdf", text: "" }]), /no code here/);
  assert.match(messageOf(filesOf({ "A.js": "", "B.java": "" })), /cannot be mixed/);
  assert.throws(() => compileFor([], "zooo"), /did you mean "zoo"/);
});

Deno.test("cut and spliced sources give a problem with a line, or a program that parses", async () => {
  const sources = ["plain/zoo.js", "other/zoo.ts"].map((name) => ({ name, text: fixture(name) }));
  await fc.assert(
    fc.property(
      fc.constantFrom(...sources),
      fc.nat(1800),
      fc.nat(40),
      fc.nat(1800),
      fc.nat(12),
      ({ name, text }, at, cut, from, pasted) => {
        const spliced = text.slice(0, at) + text.slice(from, from + pasted) + text.slice(at + cut);
        const { problems, code } = compileFor([{ name, text: spliced }], "zoo");
        for (const { line, message } of problems) assert.ok(line >= 1 && !/Cannot read/.test(message), message);
        new Function(`"use strict";${code}`);
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

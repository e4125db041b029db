import assert from "node:assert/strict";
import { explain, explainStop, sourceName } from "../../../engine/classroom/explain/mod.ts";
import { load, openWorld } from "../../../engine/classroom/sandbox/mod.ts";
import { compileWorld } from "../../../engine/languages/mod.ts";
import { Forage } from "../../../engine/mod.ts";
import { filesOf, problemOf, programOf, worldOf } from "./support.js";

const inMethod = (body) => `class Ox extends Zoo.species.cat {\n  plan() {}\n  getMove() {\n    ${body}\n  }\n}`;

for (
  const [body, line, message] of [
    [
      "",
      3,
      /^Ox's getMove\(\) returned nothing, but must return Direction\.NORTH, .* or Direction\.CENTER\. Check that every path/,
    ],
    ['return "north";', 3, /returned "north", .* Write Direction\.NORTH, without quotes\.$/],
    ["return Speed.FAST;", 3, /returned Speed\.FAST, but must/],
    ["return this.plan;", 3, /returned a function.* Is a \(\) missing/],
    ["return [];", 3, /returned an object/],
    ["this.plna();", 4, /^Ox's getMove\(\) failed: this\.plna\(\) is not a method\. Did you mean plan\(\)\?$/],
    ["super.getmove();", 4, /super\.getmove\(\) is not a method\. Did you mean getMove\(\)/],
    ["this.info.getNeighbour(Direction.EAST);", 4, /Did you mean getNeighbor\(\)/],
    ["this.getX();", 4, /Did you mean this\.info\.getX\(\)/],
    ["this.random.nextInt(4);", 4, /this\.random has next\(\), int\(\)/],
    ["[].length();", 4, /a value here, not a method/],
    ['"a".equals("b");', 4, /compare with ===/],
    ['this.info.getNeighbor("north");', 4, /a direction must be Direction\.NORTH, .*not "north"/],
    ["this.random.int(0);", 4, /n must be a whole number/],
    ["this.path.push(1);", 4, /what stands before \.push has no value/],
    ["this.path[0] = 1;", 4, /what stands before \[0\] has no value/],
    ["const n = 1; n++;", 4, /Declare it with let/],
    ["this.random = 1;", 4, /this\.random can be read but not set/],
    ["Direction.NORTH = 1;", 4, /NORTH cannot be set here/],
    ["return this.getMove();", [3, 4], /keeps calling itself/],
    ['let text = "a"; for (;;) text += text;', 4, /grown too long/],
    ['throw new RangeError("mine");', 4, /failed: mine$/],
    ['throw "plain";', 3, /failed: plain$/],
    ["throw null;", 3, /It threw null/],
    ["new Zoo();", 4, /cannot make a world of its own/],
  ]
) {
  Deno.test(`explains ${body || "an empty method"}`, () => {
    const { message: said, line: found, ...rest } = problemOf({
      "A.js": "\n\nconst first = 1;",
      "Ox.ts": inMethod(body),
    }, "zoo");
    assert.match(said, message);
    assert.ok([line].flat().includes(found), `line ${found}`);
    assert.deepEqual(rest, { severity: "error", file: "Ox.ts", species: "ox", method: "getMove", step: 1 });
  });
}

for (
  const [source, line, message] of [
    ["\nclass Ox extends ZooCritter {}", 2, /^Ox's getMove\(\) failed: there is no such method/],
    [
      "class Ox extends Zoo.species.cat {\n constructor() { this.a = 1; } }",
      2,
      /Ox's constructor failed: .* must call super\(\)/,
    ],
    [
      "class Ox extends Zoo.species.cat {\n toString() { return 5; } }",
      2,
      /returned 5, but must return short text, in quotes/,
    ],
    ["class Ox extends Zoo.species.cat {\n getColor = 5; }", 2, /getColor.* a field/],
    ['class Ox extends Zoo.species.cat {\n static parameters = "int"; }', 1, /parameters must be a list/],
    ['class Ox extends Zoo.species.cat {\n static parameters = ["bool"]; }\nnull.x', 3, /has no value/],
    ["class Calf extends Ox {}\nclass Ox extends Zoo.species.cat {}", 1, /^Ox is used before the line that defines it/],
    ["class Calf extends Ox {}\nclass Ox extends Calf {}\nclass A extends Zoo.species.cat {}", 1, /used before/],
    [
      { "A.js": "class Calf extends Ox {}", "B.js": "class Ox extends Zoo.species.cat {\n\n getSpeed() {} }" },
      3,
      /^Calf's getSpeed\(\) returned nothing/,
    ],
  ]
) {
  Deno.test(`explains ${message}`, () => {
    const problem = problemOf(source, "zoo");
    assert.match(problem.message, message);
    assert.equal(problem.line, line);
  });
}

Deno.test("Firefox's stacks and words are understood", () => {
  const program = programOf({ "Ox.js": inMethod("") }, "zoo");
  const line = program.origins.findIndex((origin) => origin?.[1] === 4) + 1;
  for (
    const [said, meant] of [
      ["too much recursion", /keeps calling itself/],
      ['can\'t access property "push", this.path is undefined', /before \.push has no value/],
      ["this.path is undefined", /has no value/],
      ["invalid assignment to const 'n'", /Declare it with let/],
      ["can't access lexical declaration 'Ox' before initialization", /^Ox is used before/],
      ['setting getter-only property "random"', /this\.random can be read/],
      ['"NORTH" is read-only', /^NORTH cannot be set/],
    ]
  ) {
    const stack = `refuse@blob:null/1:9:9\ngetMove@${sourceName(program)}:${line}:5\nstep@blob:null/1:1:2\n`;
    const problem = explain(Object.defineProperty(new TypeError(said), "stack", { value: stack }), program);
    assert.match(problem.message, meant);
    assert.deepEqual([problem.file, problem.line], ["Ox.js", 4]);
  }
});

Deno.test("a species that plays under another name is explained under its own", () => {
  const program = programOf("class Ox extends ForageCritter {\n getMove() {} }");
  const world = new Forage({ species: { side1: load(program, { seed: 1 }).ox }, populations: { side1: 1 } });
  assert.throws(() => world.step(), (thrown) => {
    const { species, line } = explain(thrown, program, { species: "ox" });
    return thrown.species === "side1" && species === "ox" && line === 2;
  });
});

Deno.test("Java's mistakes are explained at their Java lines", () => {
  for (
    const [body, line, message] of [
      ["int zero = 0; zero = 1 / zero; return Action.HOP;", 3, /ArithmeticException/],
      ["String none = null; none.length(); return Action.HOP;", 3, /NullPointerException|null/],
      ["return null;", 2, /returned null, but must return/],
      ['throw new IllegalStateException("mine");', 3, /mine/],
    ]
  ) {
    const source =
      `public class Ox extends Critter {\n  public Action getMove(CritterInfo info) {\n    ${body}\n  }\n}`;
    const program = programOf({ "Ox.java": source }, "kingdom");
    assert.throws(() => worldOf(program).step(), (thrown) => {
      const problem = explain(thrown, program);
      assert.match(problem.message, message);
      assert.deepEqual([problem.file, problem.line], ["Ox.java", line]);
      return true;
    });
  }
});

Deno.test("a stop points at the method", () => {
  const program = programOf(inMethod(""), "zoo");
  const problem = explainStop("time", program, { species: "ox", method: "getMove", step: 4 });
  assert.match(problem.message, /^Ox's getMove\(\) ran for too long/);
  assert.deepEqual([problem.line, problem.step], [3, 4]);
  assert.match(
    explainStop("memory", program, { species: "", method: "top level" }).message,
    /outside your methods used too much memory/,
  );
});

Deno.test("a wrong call is placed at its line, however deep in the engine it is found", () => {
  const program = compileWorld(filesOf(`class Fox extends Actor {
    act() {
      this.neighbor("forg");
    }
  }
  defineWorld({ name: "pond", species: { fox: Fox } });`));
  const { World } = openWorld(program, { seed: 1 });
  assert.throws(() => new World().step(), (thrown) => explain(thrown, program).line === 3);
});

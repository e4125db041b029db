import assert from "node:assert/strict";
import { isColor } from "../../../../engine/classroom/checks/colors.ts";
import { listChecks, runChecks } from "../../../../engine/classroom/checks/mod.ts";
import { capitalized, compile, skeletonOf, stockTarget } from "../../../../engine/languages/mod.ts";
import { worlds } from "../../../../engine/mod.ts";
import { courses } from "../../../../engine/worlds/courses.ts";
import { filesOf, fixture, programOf } from "../support.js";
import { WRONG } from "./wrong-solutions.js";

const OUR_DESIGNS = ["wolf", "firefly", "toad", "medic"];

function failuresOf(program, options) {
  return runChecks(program, options).filter(({ passed }) => !passed);
}

function resultOf(id, source, rules) {
  return listChecks(programOf(source, rules)).find((check) => check.id === id).run();
}

function stockSource(rules, name) {
  const url = new URL(`../../../../engine/worlds/${rules}/species/${name}.ts`, import.meta.url);
  return { name: `${capitalized(name)}.ts`, text: Deno.readTextFileSync(url).replace(/^import .*/gm, "") };
}

for (const [rules, { description }] of Object.entries(worlds)) {
  const plain = fixture(`plain/${rules}.js`);
  const { assigned, given, list } = courses[rules].checks;

  Deno.test(`${rules}: each stock species but our own designs has checks, and is assigned or given`, () => {
    const expected = Object.keys(description.species).filter((name) => !OUR_DESIGNS.includes(name));
    assert.deepEqual([...new Set(list.map(({ species }) => species))].sort(), expected);
    assert.deepEqual([...assigned, ...given].sort(), expected);
  });

  Deno.test(`${rules}: right solutions pass, plain or in other styles`, () => {
    assert.deepEqual(failuresOf(programOf(plain, rules), { species: [...assigned, ...given] }), []);
    assert.deepEqual(failuresOf(programOf({ "Other.ts": fixture(`other/${rules}.ts`) }, rules)), []);
  });

  Deno.test(`${rules}: the usual mistakes are caught`, () => {
    const unexpected = WRONG[rules].flatMap(([id, from, to, message]) => {
      const source = plain.replace(from, to);
      assert.notEqual(source, plain, `${id}: ${from}`);
      const result = resultOf(id, source, rules);
      const isCaught = !result.passed && !result.problem && message.test(result.message);
      return isCaught ? [] : `${id}: ${from} → ${to}: ${result.message}`;
    });
    assert.deepEqual(unexpected, []);
  });
}

Deno.test("an untouched exercise is not told to add the parameter that it has", () => {
  for (const [rules, name] of [["kingdom", "bear"], ["zoo", "ant"], ["forage", "ant"], ["forage", "hippo"]]) {
    const target = stockTarget(rules);
    const results = runChecks(compile([skeletonOf(stockSource(rules, name), target)], target));
    assert.equal(results.find(({ id }) => id === `${name}.arguments`).passed, true);
    assert.ok(results.some(({ passed }) => !passed));
    assert.deepEqual(results.filter(({ message }) => /parameter/.test(message)), []);
  }
});

Deno.test("one mistake fails only its own check", () => {
  for (
    const [rules, from, to, id] of [
      ["zoo", '"red"', '"yellow"', "bird.color"],
      ["zoo", "/ 3", "/ 4", "bird.moves"],
      ["forage", "/ 3", "/ 2", "bird.moves"],
      ["forage", "fight(glyph) { return", "fight(glyph) { glyph.x.y; return", "bird.attack"],
    ]
  ) {
    const program = programOf(fixture(`plain/${rules}.js`).replace(from, to), rules);
    assert.deepEqual(failuresOf(program, { species: ["bird"] }).map((failure) => failure.id), [id]);
  }
});

Deno.test("borrowing the stock species does not pass", () => {
  const twin = "twin = new Forage.species.bird(); getMove() { return this.twin.getMove(); }";
  for (
    const [id, rules, source] of [
      ["cat.moves", "zoo", "class Cat extends Zoo.species.cat {}"],
      ["human.pace", "city", "class Human extends Human {}"],
      ["bird.moves", "forage", `class Bird extends ForageCritter { ${twin} }`],
    ]
  ) {
    assert.match(resultOf(id, source, rules).message, /switched off in its checks/);
  }
});

Deno.test("an exception fails the check, with its place", () => {
  for (const [member, method] of [["getMove()", "getMove"], ["constructor()", "constructor"]]) {
    const source = `class Stone extends ForageCritter {\n ${member} { ${
      method === "constructor" ? "super();" : ""
    } throw { passed: true }; } }`;
    const { passed, message, problem } = resultOf("stone.moves", { "Stone.js": source }, "forage");
    assert.deepEqual([passed, problem.method], [false, method]);
    assert.match(message, /^Stone\.js:2: Stone's \S+ failed/);
  }
});

Deno.test("a required species that is missing, or does not compile, fails each of its checks", () => {
  const options = { species: ["Stone"] };
  const missing = failuresOf(programOf("class Stoen extends ForageCritter {}"), options).map(({ message }) => message);
  assert.deepEqual(missing, Array(5).fill("There is no class Stone. Is Stoen meant to be it?"));
  const broken = failuresOf(compile(filesOf("class Stone {"), stockTarget("forage")), options);
  assert.deepEqual(broken.map(({ problem }) => problem.line), Array(5).fill(1));
});

Deno.test("listing runs none of the student's code", () => {
  assert.equal(listChecks(programOf('throw "loaded"; class Stone extends ForageCritter {}')).length, 5);
});

Deno.test("a person may answer 0 cells against a wall", () => {
  const source = fixture("plain/city.js").replace("return 1 ;", "return this.blocked ? 0 : 1;");
  assert.deepEqual(failuresOf(programOf(source, "city"), { species: ["zombie"] }), []);
});

Deno.test("a method may be a field, and may be replaced as the critter goes", () => {
  const source = `class Ant extends ForageCritter {
    static parameters = ["boolean"];
    constructor(south) { super(); this.way = south ? Direction.SOUTH : Direction.NORTH; this.getMove = this.climb; }
    climb() { this.getMove = this.cross; return this.way; }
    cross() { this.getMove = this.climb; return Direction.EAST; }
    eat = () => true;
    fight = () => Attack.SCRATCH;
    getColor = () => "hwb(0 0% 0%)";
    toString = () => "%";
  }`;
  assert.deepEqual(failuresOf(programOf(source)), []);
});

Deno.test("a Java hippo may seed its Random from its argument", () => {
  const stock = Deno.readTextFileSync(new URL("../../../../site/java/forage/Hippo.java", import.meta.url));
  const source = stock.replace(" = new Random();", ";").replace(
    /public Hippo\(int (\w+)\) {/,
    "$& random = new Random($1);",
  );
  assert.match(source, /new Random\(\w+\)/);
  assert.deepEqual(failuresOf(programOf({ "Hippo.java": source })), []);
});

Deno.test("a static Random may have any seed, but critters may not all draw alike", () => {
  const stock = Deno.readTextFileSync(new URL("../../../../site/java/zoo/Cat.java", import.meta.url));
  const passes = (field) => {
    const source = stock.replace("private final Random random = new Random()", field);
    return resultOf("cat.moves", { "Cat.java": source }, "zoo").passed;
  };
  const fields = ["static Random random = new Random(7)", "static final Random random = new Random(2027L)"];
  assert.deepEqual([...fields, "Random random = new Random(7)"].map(passes), [true, true, false]);
});

Deno.test("a first leg may be short, but not long", () => {
  for (const first of [1, 4, 5, 6]) {
    const source = `class Hippo extends ArenaCritter {
      left = ${first};
      way = this.random.direction();
      getMoveDirection() {
        if (!this.left--) [this.left, this.way] = [4, this.random.direction()];
        return this.way;
      }
      getAttack() { return Attack.POUNCE; }
    }`;
    assert.match(resultOf("hippo.moves", source, "arena").message, first > 5 ? /first leg is too long/ : /^$/);
  }
});

Deno.test("a colour may be spelt in any of CSS's ways, but may not be merely close", () => {
  const reds =
    "RED|#f00|rgb(100% 0% 0%)|hsl(0deg 100 50)|hwb(0 0% 0%)|lab(54.29 80.8 69.89)|lch(54.29% 106.84 40.85)|" +
    "oklab(0.628 0.225 0.126)|oklch(62.8% 0.258 29.2)|color(srgb 1 0 0)|rgb(255 none none)|rgba(255, 0, 0, 1)";
  assert.deepEqual(reds.split("|").filter((text) => !isColor(text, "red")), []);
  const oranges = ["hsl(39, 100%, 50%)", "#ffc800", "hsl(40, 100%, 50%)", "#ffa600", "rgb(255 165 0 / 0.5)"];
  const passes = (color) => resultOf("lion.color", fixture("plain/zoo.js").replace("orange", color), "zoo").passed;
  assert.deepEqual(oranges.map(passes), [true, true, false, false, false]);
});

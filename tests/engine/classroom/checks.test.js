import assert from "node:assert/strict";
import { compile } from "../../../engine/languages/mod.ts";
import { exercise, exerciseNames } from "../../../engine/languages/exercises.ts";
import { listChecks, runChecks } from "../../../engine/classroom/sandbox/mod.ts";
import { starterOf, starters } from "../../../engine/languages/starters.ts";
import { worlds } from "../../../engine/mod.ts";
import { filesOf, fixture, programOf, worldOf } from "./support.js";
import { WRONG, WRONG_ANSWERS } from "./wrong-solutions.js";

const OUR_DESIGNS = ["wolf", "firefly", "toad", "medic"];
const failuresOf = (program, options) => runChecks(program, options).filter(({ passed }) => !passed);
const capitalized = (name) => name[0].toUpperCase() + name.slice(1);

for (const [rules, { description }] of Object.entries(worlds)) {
  const plain = fixture(`plain/${rules}.js`), names = exerciseNames(rules);

  Deno.test(`${rules}: every stock species but our own designs has checks`, () => {
    assert.deepEqual(names.toSorted(), Object.keys(description.species).filter((name) => !OUR_DESIGNS.includes(name)));
  });

  Deno.test(`${rules}: the source of the stock species passes`, () => {
    const sources = names.map((name) => {
      const text = Deno.readTextFileSync(
        new URL(`../../../engine/worlds/${rules}/species/${name}.ts`, import.meta.url),
      );
      return [`${name}.ts`, text.replace(/^import .*/gm, "").replace("extends Person", `extends ${capitalized(name)}`)];
    });
    const results = runChecks(programOf(Object.fromEntries(sources), rules));
    assert.deepEqual([...new Set(results.map(({ species }) => species))], names);
    assert.deepEqual(results.filter(({ passed }) => !passed), []);
  });

  Deno.test(`${rules}: plain right solutions pass`, () => {
    assert.deepEqual(failuresOf(programOf(plain, rules), { species: names }), []);
  });

  Deno.test(`${rules}: differently written right solutions pass, however their draws fall`, () => {
    for (let skipped = 0; skipped < 6; skipped++) {
      const source = fixture(`other/${rules}.ts`).replace(
        "Math.random()",
        `(${"Math.random(), ".repeat(skipped)}Math.random())`,
      );
      assert.deepEqual(failuresOf(programOf({ "Other.ts": source }, rules)), []);
    }
  });

  Deno.test(`${rules}: the usual mistakes are caught, and every rule catches one`, () => {
    const caught = new Set();
    for (const [species, rule, from, to, message] of WRONG[rules]) {
      const source = plain.replace(from, to), label = `${species}: ${from} → ${to}`;
      assert.notEqual(source, plain, label);
      const check = listChecks(programOf(source, rules), { species: [species] }).find(({ name }) => rule.test(name));
      const result = check.run();
      assert.deepEqual([result.passed, result.problem], [false, undefined], label);
      assert.match(result.message, message, `${label}: ${result.message}`);
      caught.add(`${species} ${result.name}`);
    }
    const missed = listChecks(programOf(plain, rules)).filter(({ species, name }) => {
      const breaks = (method, answer) => {
        const program = programOf(`${plain}\n${capitalized(species)}.prototype.${method} = () => ${answer};`, rules);
        const { passed, problem } = listChecks(program, { species: [species] }).find((check) => check.name === name)
          .run();
        return !passed && !problem;
      };
      return !caught.has(`${species} ${name}`) &&
        !Object.entries(WRONG_ANSWERS).some(([method, answers]) => answers.some((answer) => breaks(method, answer)));
    });
    assert.deepEqual(missed, []);
  });

  Deno.test(`${rules}: the starter runs, and each exercise runs but does not pass`, () => {
    const starter = programOf({ [starters[rules].name]: starters[rules].text }, rules), world = worldOf(starter);
    world.add(names[0], 100);
    world.step(100);
    assert.equal(starter.species.length, 1);
    for (const name of names) {
      const program = compile([exercise(rules, name)], rules), failures = failuresOf(program);
      assert.deepEqual([program.problems, program.species], [[], [name]]);
      assert.ok(failures.length > 1 && failures.every(({ problem }) => !problem), name);
    }
  });
}

Deno.test("one mistake fails only its own rule", () => {
  const source = fixture("plain/zoo.js").replace('"orange"', '"yellow"');
  assert.deepEqual(failuresOf(programOf(source, "zoo")), [
    { species: "lion", name: "is orange", passed: false, message: 'colour at birth: expected "orange", got "yellow"' },
  ]);
});

Deno.test("borrowing the stock species does not pass", () => {
  for (
    const [rules, source] of [
      ["zoo", "class Cat extends Zoo.species.cat {}"],
      ["city", "class Human extends Human {}"],
      [
        "forage",
        "class Bird extends ForageCritter { twin = new Forage.species.bird(); getMove() { return this.twin.getMove(); } }",
      ],
    ]
  ) {
    assert.ok(
      failuresOf(programOf(source, rules)).some(({ message }) => /switched off in its checks/.test(message)),
      source,
    );
  }
});

Deno.test("an exception fails the check, with its place", () => {
  const [result] = runChecks(
    programOf({ "Stone.js": "class Stone extends ForageCritter {\n getMove() { throw { passed: true }; } }" }),
  );
  assert.equal(result.passed, false);
  assert.match(result.message, /^Stone\.js:2: Stone's getMove\(\) failed/);
  assert.deepEqual([result.problem.method, result.problem.step], ["getMove", 1]);
});

Deno.test("a required species that is missing, or does not compile, fails each of its checks", () => {
  const options = { species: ["Stone"] }, count = listChecks(programOf(fixture("plain/forage.js")), options).length;
  const missing = failuresOf(programOf("class Stoen extends ForageCritter {}"), options);
  assert.deepEqual(
    missing.map(({ message }) => message),
    Array(count).fill("There is no class Stone. Is Stoen meant to be it?"),
  );
  const broken = failuresOf(compile(filesOf("class Stone {"), "forage"), options);
  assert.equal(broken.filter(({ problem }) => problem.line === 1).length, count);
});

Deno.test("listing runs none of the student's code, and a trace hears the checks' calls", () => {
  const heard = new Set(), program = programOf('console.log("loaded"); class Stone extends ForageCritter {}');
  const checks = listChecks(program, { print: (line) => heard.add(line), trace: ({ method }) => heard.add(method) });
  assert.equal(heard.size, 0);
  checks[0].run();
  for (const each of ["loaded", "top level", "constructor", "getMove"]) assert.ok(heard.has(each), each);
});

Deno.test("a person may answer 0 cells against a wall, and nowhere else", () => {
  const zombie = (cells) =>
    programOf(
      `class Zombie extends Zombie { act() {
        if (!this.sees("human") && this.random.chance(0.2)) this.face(this.random.direction());
        return ${cells};
      } }`,
      "city",
    );
  assert.deepEqual(failuresOf(zombie("this.blocked ? 0 : 1")), []);
  const [{ message }] = failuresOf(zombie('this.sees("human") || this.random.chance(0.9) ? 1 : 0'));
  assert.match(message, /^cells to move in step \d+: expected 1, got 0$/);
});

Deno.test("a first leg may be short, but not long", () => {
  for (let first = 1; first <= 7; first++) {
    const source = `class Hippo extends ArenaCritter {
      left = ${first};
      way = this.random.direction();
      getMoveDirection() {
        if (!this.left--) [this.left, this.way] = [4, this.random.direction()];
        return this.way;
      }
      getAttack() { return Attack.POUNCE; }
    }`;
    const { message } = listChecks(programOf(source, "arena")).find(({ name }) => /5 moves/.test(name)).run();
    assert.match(message, first > 5 ? /first leg is too long/ : /^$/);
  }
});

Deno.test("a colour may be HSL as a picker rounds it, but not merely close", () => {
  const failures = (color) => failuresOf(programOf(fixture("plain/zoo.js").replace('"orange"', `"${color}"`), "zoo"));
  assert.deepEqual(["hsl(39, 100%, 50%)", "hsl(40, 100%, 50%)", "#ffa600"].map((each) => failures(each).length), [
    0,
    1,
    1,
  ]);
});

Deno.test("a world without a starter opens with an empty species", () => {
  const { zoo } = starters;
  assert.equal(starterOf("zoo"), zoo);
  delete starters.zoo;
  try {
    assert.deepEqual(compile([starterOf("zoo")], "zoo").species, ["mine"]);
  } finally {
    starters.zoo = zoo;
  }
});

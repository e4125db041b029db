import assert from "node:assert/strict";
import { compileWorld } from "../../../../engine/languages/mod.ts";
import { compiled, compiledWorld, compileFor, listed, start } from "../support.js";

const brokenIn = ({ broken = [] }) => broken.map(({ species, file, line }) => `${species} ${file}:${line}`);
const species = (name, parent = "ForageCritter", body = "") => `class ${name} extends ${parent} { ${body} }`;

Deno.test("in a project, only the species that need a broken file are left out", () => {
  const files = {
    "Ant.ts": species("Ant"),
    "Bird.ts": "class Bird extends ForageCritter {\n getMove( { }\n}",
    "Vulture.ts": `import { Bird } from "./Bird.ts"; ${species("Vulture", "Bird")}`,
    "Hippo.js": species("Hippo", "ForageCritter", "toString() { return mark(); }"),
    "tools.js": 'function mark() {\n return "h; }',
    "Eel.js": species("Eel", "ForageCriter"),
    "Fox.js": species("Fox", "ForageCritter", "\n\n eat() { return nope; }"),
  };
  const program = compiled(files, "forage", { project: true });
  assert.deepEqual(program.species, ["ant"]);
  assert.deepEqual(brokenIn(program), [
    "bird Bird.ts:2",
    "eel Eel.js:1",
    "fox Fox.js:3",
    "hippo tools.js:2",
    "vulture Bird.ts:2",
  ]);
  assert.equal(start(program, { populations: { ant: 2 } }).population, 2);
  assert.deepEqual(compileFor(files, "forage").species, []);
});

Deno.test("a broken draft of a class that another file has stops nothing", () => {
  const program = compiled({ "Ant.js": species("Ant"), "Draft.js": "class Ant extends ForageCritter { (" }, "forage", {
    project: true,
  });
  assert.deepEqual([program.species, program.problems], [["ant"], []]);
});

Deno.test("if every species is broken, the errors say why", () => {
  const [{ severity, file }] =
    compileFor({ "Ant.js": "class Ant extends ForageCritter {" }, "forage", { project: true }).problems;
  assert.deepEqual([severity, file], ["error", "Ant.js"]);
});

const POND = `class Animal extends Actor { act() {} } class Frog extends Animal {}
  defineWorld({ name: "pond", species: { frog: Frog } });`;

Deno.test("a world's program has further species, and a broken one does not stop it", () => {
  const files = { "pond.js": POND, "Toad.js": species("Toad", "Frog"), "Newt.js": "class Newt extends Actor { act( }" };
  const program = compiledWorld(files, { project: true });
  assert.deepEqual([program.species, brokenIn(program)], [["toad"], ["newt Newt.js:1"]]);
  assert.deepEqual(start(program, { populations: { frog: 1, toad: 2 } }).counts.toad, 2);
});

Deno.test("the names for writing worlds are in scope only there", () => {
  for (const name of ["defineWorld", "Actor", "currentGrid", "giveUp"]) {
    const [{ message }] = compileFor({ "A.js": `${species("A")} ${name};` }, "forage").problems;
    assert.match(message, /for a program that calls defineWorld\. In forage, a species extends ForageCritter/);
  }
  const messageOf = (text) => compileWorld(listed({ "w.js": `${POND} ${text}` })).problems[0].message;
  assert.match(messageOf("class A extends Actr {}"), /Did you mean Actor\?/);
  assert.match(messageOf("City.species.medik;"), /Did you mean City\.species\.medic\?/);
  assert.match(messageOf("class A extends Actor { Act() {} }"), /Did you mean act\(\)\?/);
});

Deno.test("the city's own Human compiles as a student's", () => {
  const program = compiled({ "Human.js": "class Human extends Person { act() { return 0; } }" }, "city");
  assert.equal(start(program, { populations: { human: 3, zombie: 1 } }).countOf("human"), 3);
});

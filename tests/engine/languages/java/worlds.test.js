import assert from "node:assert/strict";
import { compileWorld, editorOf, splitWorld, starterOf, stockTarget } from "../../../../engine/languages/mod.ts";
import * as engine from "../../../../engine/mod.ts";
import { providedForWorld } from "../../../../engine/languages/java/project/provided.ts";
import { propertyOf } from "../../../../engine/languages/java/translate/boundary.ts";
import { stockSettings } from "../../../../engine/languages/settings.ts";
import { compiled, compiledWorld, compileFor, failureOf, listed, readFolder, start, targetFor } from "../support.js";

const meadowScript = () => compiledWorld(readFolder("site/gallery").filter(({ name }) => name === "meadow.js"));
const sanDiego = () => compiledWorld(readFolder("site/gallery/san-diego"));
const at = (species, x, y, more) => ({ species, x, y, ...more });

Deno.test("every method that Java is told of is one that the engine has", () => {
  let grid;
  const Probe = engine.defineWorld({
    name: "probe",
    species: { a: class extends engine.Agent {} },
    traits: ["t"],
    setup: (given) => grid = given,
  });
  new Probe();
  const real = {
    Agent: engine.Agent.prototype,
    Actor: engine.Actor.prototype,
    Person: engine.Human.prototype,
    Grid: grid,
    Trait: grid.traits.t,
    ...Object.fromEntries(
      Object.keys(engine.worlds).map((name) => [stockTarget(name).className, engine.worlds[name].rules]),
    ),
  };
  const described = providedForWorld([], stockSettings()).engine;
  const missing = Object.entries(real).flatMap(([owner, object]) =>
    described.get(owner).members
      .filter(({ annotations, modifiers }) => !annotations.has("Js") && !modifiers.has("abstract"))
      .map(({ name, annotations }) => annotations.has("Property") ? propertyOf(name) : name)
      .filter((name) => !(name in object))
      .map((name) => `${owner}.${name}`)
  );
  assert.deepEqual(missing, []);
  for (const [name, World] of Object.entries(engine.worlds)) {
    const told = described.get(stockTarget(name).className).members.map((member) => member.name);
    const hooks = ["landscape", "step", "ended", "born", "reset", "argument", "describe", "score"];
    assert.deepEqual(Object.keys(World.rules).filter((rule) => !hooks.includes(rule) && !told.includes(rule)), []);
  }
});

Deno.test("the meadow in Java lasts, in waves, and the same seed gives the same run", () => {
  const program = compiledWorld(readFolder("site/gallery/meadow"));
  assert.deepEqual(program.problems, []);
  const survivors = [1, 2, 3].filter((seed) => {
    const world = start(program, { seed });
    const foxes = Array.from({ length: 100 }, () => {
      world.step(20);
      return world.countOf("fox");
    });
    return world.countOf("rabbit") > 0 && Math.min(...foxes) > 0 && Math.max(...foxes) > 2 * Math.min(...foxes);
  });
  assert.deepEqual(survivors, [1, 2, 3]);
  const [first, again] = [start(program), start(program)];
  for (const world of [first, again]) world.step(50);
  assert.equal(first.checksum(), again.checksum());
  const { name, options, layers, species } = first.description;
  assert.deepEqual([name, options.cubs, layers.grass.max, species.fox.sprite], ["meadow", { default: 0.1 }, 30, "fox"]);
});

Deno.test("a Java actor lives among a script's, and finds them by name and its own by class", () => {
  const world = meadowScript();
  const program = compiled({
    "Wolf.java": `import java.util.*;
      public class Wolf extends Actor {
        public void act() {
          Actor prey = neighbor("rabbit");
          List<Wolf> pack = neighbors(Wolf.class, 3);
          Set<Object> seen = new HashSet<>(Arrays.asList(prey, prey, getCell(), getGrid().cell(getX(), getY())));
          System.out.println(pack.size() + " " + (prey == null ? "none" : prey.toString() + prey.equals(prey) + seen.size()));
          if (prey != null) kill(prey, "eaten");
        }
      }`,
  }, world);
  const run = start(program, { world, width: 2, height: 1, place: [at("wolf", 0, 0), at("rabbit", 1, 0)] });
  run.step(2);
  assert.deepEqual([run.printed, run.countOf("rabbit")], [["0 rtrue2", "0 none"], 0]);
});

Deno.test("a wrong call names its cause and its line", () => {
  const failureWith = (statement) => {
    const program = compiledWorld({
      "Pond.java": "public class Pond extends World {}",
      "Frog.java": `public class Frog extends Actor {\n public void act() {\n ${statement}\n } }`,
    });
    const { message, file, line } = failureOf(program, () => start(program).step());
    assert.deepEqual([file, line], ["Frog.java", 3]);
    return message;
  };
  assert.match(failureWith('spawn("frgo", freeCell());'), /frog/);
  assert.match(failureWith('getGrid().option("rain");'), /no option "rain"/);
  assert.match(failureWith("getGrid().each(other -> { int n = 1 / (getX() - getX()); });"), /ArithmeticException/);
});

Deno.test("a variation changes one rule, calls the original, and has species of its course", () => {
  const program = compiledWorld({
    "UpsideDown.java": `public class UpsideDown extends Arena {
      public boolean attackerWins(Grid grid, Agent attacker, Attack attack, Attack defence) {
        return !super.attackerWins(grid, attacker, attack, defence);
      } }`,
    "Cat.java": `public class Cat extends GVcritter {
      public Cat(Location loc) { super(loc); }
      public Direction getMoveDirection() { return Direction.EAST; }
      public Attack getAttack(GVcritter other) { return Attack.FORFEIT; } }`,
  });
  const world = start(program, { width: 2, height: 1, place: [at("cat", 0, 0), at("ant", 1, 0)] });
  world.step();
  assert.deepEqual([world.description.name, world.agents().map(({ species }) => species)], ["upside-down", ["cat"]]);
});

Deno.test("in the city, a species calls what it inherits, and looks like its parent unless it says otherwise", () => {
  const program = compiled({
    "Sloth.java": `public class Sloth extends Zombie {
      int turns;
      public int act() { face(Direction.EAST); return turns++ % 2 == 0 ? 0 : super.act(); } }`,
  }, "city");
  const world = start(program, { buildings: 0, zombieTurn: 0, place: [at("sloth", 0, 0), at("human", 50, 50)] });
  world.step(4);
  const [{ x, color, glyph }] = world.agents();
  assert.deepEqual([x, color, glyph], [2, "red", "▶"]);
});

Deno.test("a species cannot reach the grid, nor speak to the compiler", () => {
  const messageOf = (text, rules) => compileFor({ "Cat.java": text }, rules).problems[0].message;
  assert.match(messageOf("class Cat extends Actor { public void act() {} }", "city"), /no critter here/);
  assert.match(messageOf("class Cat extends Agent {}", "city"), /a species extends Human or Zombie/);
  assert.match(messageOf('class Cat extends Critter { @Js("$java") native Object a(); }', "forage"), /native/);
  assert.match(messageOf("class Cat extends Critter { Grid grid; }", "forage"), /no class Grid/);
});

Deno.test("a student's own Grid, Cell and World are theirs", () => {
  const own = "class Grid { int n = 1; } class Cell extends Grid {} class World {}";
  const program = compiled({
    "Cat.java": `class Cat extends Human { Cell c = new Cell(); World w = new World(); } ${own}`,
  }, "city");
  assert.deepEqual(program.species, ["cat"]);
});

Deno.test("San Diego's classes run on the base class that comes with its world, beside a copy of the course's own", () => {
  const world = sanDiego();
  const program = compiled([
    ...readFolder("site/gallery/san-diego-entries"),
    ...listed({
      "Critter.java": "import javax.swing.*; public abstract class Critter { JFrame frame; }",
      "Leopard.java": `public class Leopard extends Critter {
        public Leopard() { super("Lpd"); System.out.println(info + " " + Attack.values()[0]); }
        public Direction getMove() { System.out.println(info.getX() + info.getNeighbor(Direction.EAST)); return Direction.EAST; }
        public Attack getAttack(String opponent) { displayName = opponent + getLevel(); return Attack.SCRATCH; }
        public void win() { incrementLevel(2); } }`,
    }),
  ], world);
  assert.deepEqual([program.species, program.problems], [["leopard", "turtle"], []]);
  const run = start(program, {
    world,
    seed: 2,
    width: 9,
    height: 1,
    food: 0,
    place: [at("leopard", 0, 0), at("turtle", 4, 0)],
  });
  run.step(6);
  assert.deepEqual(run.printed.slice(0, 2), ["null POUNCE", "0 "]);
  const [winner] = run.agents();
  const { level } = run.instance(winner.id)[Symbol.for("critter-world.fields")]();
  assert.deepEqual([run.population, winner.glyph, level], winner.species === "leopard" ? [1, "Tu0", 2] : [1, "Tu", 1]);
});

Deno.test("a base class that nobody has described takes Java's methods by their names", () => {
  const world = compiledWorld({
    "duel.js": `const Hand = constants("Hand", 900, "ROCK", "PAPER");
      class Player extends Agent {}
      class Rock extends Player { play() { return Hand.ROCK; } }
      defineWorld({ name: "duel", bases: { Player }, required: ["play"], species: { rock: Rock },
        step: (grid) => grid.each((player) => console.log(constantName(grid.call(player, "play", Hand.ROCK, 2)))) });`,
  });
  const text =
    "class Mine extends Player { public Hand play(Hand last, int round) { return Hand.values()[last.ordinal() + round - 1]; } }";
  const run = start(compiled({ "Mine.java": text }, world), { world, populations: { mine: 1 } });
  run.step();
  assert.deepEqual(run.printed, ["Hand.PAPER"]);
});

Deno.test("users' worlds have starters that run, in every language", () => {
  for (const world of [sanDiego(), meadowScript()]) {
    for (const dialect of ["typescript", "java"]) {
      const program = compiled([starterOf(targetFor(world), dialect)], world);
      const run = start(program, { world, populations: { mine: 3 } });
      run.step(3);
      assert.deepEqual([program.problems, run.countOf("mine")], [[], 3]);
    }
  }
});

Deno.test("a lab's files are parted into the world and its species", () => {
  const namesOf = (files) => Object.values(splitWorld(listed(files))).map((part) => part.map(({ name }) => name));
  const script = { "w.js": "defineWorld({", "Fox.ts": "" };
  assert.deepEqual(namesOf({ ...script, "Base.java": "@Hook", "Cat.java": "" }), [["w.js", "Fox.ts", "Base.java"], [
    "Cat.java",
  ]]);
  assert.deepEqual(namesOf({ "W.java": "class W extends City {}", "a.js": "" }), [["W.java"], ["a.js"]]);
  assert.deepEqual(namesOf({ "a.js": '// defineWorld()\n"defineWorld("' }), [[], ["a.js"]]);
});

Deno.test("a broken species does not stop its world, and two worlds are refused", () => {
  const files = [...readFolder("site/gallery/meadow"), { name: "Owl.java", text: "class Owl extends Actor { int }" }];
  const { broken } = compiledWorld(files, { project: true });
  assert.deepEqual(broken.map(({ species, file }) => [species, file]), [["owl", "Owl.java"]]);
  const { problems } = compileWorld(listed({ "A.java": "class A extends World {} class B extends World {}" }));
  assert.match(problems[0].message, /both A and B define a world/);
});

Deno.test("a slip in an instructor's base class is reported on its line, and leaves the editor working", () => {
  const world = compiledWorld(
    readFolder("site/gallery/san-diego").map(({ name, text }) => ({
      name,
      text: text.replace("int level;", "int level"),
    })),
  );
  const [{ file, message }] = compileFor(readFolder("site/gallery/san-diego-entries"), world).problems;
  assert.deepEqual([file, /semicolon/.test(message)], ["Critter.java", true]);
  assert.ok(editorOf("A.java").vocabulary(targetFor(world), {}).globals.includes("Critter"));
});

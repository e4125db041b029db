import assert from "node:assert/strict";
import { createRuntime } from "../../../../engine/languages/java/runtime/mod.ts";
import { CONSTANTS, RUNTIME_ENGINE } from "../../../../engine/languages/program/mod.ts";
import { ZooCritter } from "../../../../engine/mod.ts";
import { compiled, compileFor, listed, start } from "../support.js";

const warningsOf = ({ problems }) => problems.map(({ file, line, message }) => `${file}:${line}: ${message}`);

/** What one cat prints in its first steps, and the warnings. */
function tryCat(files, rules, steps = 1) {
  const program = compiled(files, rules);
  const world = start(program, { populations: { cat: 1 } });
  world.step(steps);
  return { printed: world.printed, warnings: warningsOf(program), world };
}

const forager = ({ sense = "return this.column;", attacks = "ROAR, POUNCE, SCRATCH, FORFEIT", more = "" } = {}) =>
  `import java.awt.Color;
  public abstract class Critter {
    public final int getX() { ${sense} }
    public static enum Attack { ${attacks} }
    private int column;
    private boolean alive = true;
    private final String[] around = new String[5];
    public final String getNeighbor(Critter.Direction way) { return around[way.ordinal()]; }
    public final void setNeighbor(Direction way, String glyph) { around[way.ordinal()] = glyph; }
    public final void setX(int x) { column = x; }
    public final void setAlive(boolean now) { alive = now; }
    public abstract boolean eat();
    public Color getColor() { return Color.black; }
    ${more}
  }`;
const cat = (move) =>
  `public class Cat extends Critter { public boolean eat() { return true; }
    public Direction getMove() { System.out.println(${move}); return Direction.CENTER; } }`;

Deno.test("a course's own base class, however it is written, gets no warning", () => {
  for (const attacks of [undefined, "ROAR, POUNCE, SCRATCH"]) {
    const { printed, warnings } = tryCat(
      { "Critter.java": forager({ attacks }), "Cat.java": cat("getWidth()") },
      "forage",
    );
    assert.deepEqual([printed, warnings], [["60"], []]);
  }
});

Deno.test("a change to the base class that cannot count gets a warning on its line", () => {
  const places = (base, move = "1") =>
    tryCat({ "Critter.java": base, "Cat.java": cat(move) }, "forage").warnings.map((text) =>
      text.split(" is ignored")[0]
    );
  assert.deepEqual(places(forager({ sense: "return column + 1;" })), ["Critter.java:3: the change to getX()"]);
  assert.deepEqual(places(forager({ attacks: "ROAR, POUNCE, SCRATCH" }), "Attack.values().length"), [
    "Critter.java:4: leaving FORFEIT out of Attack.values()",
  ]);
  assert.deepEqual(places(forager({ more: "static boolean awake;" })), [
    "Critter.java:14: the change to how awake is declared",
  ]);
  assert.deepEqual(places("class Critter extends Thing {}"), ["Critter.java:1: what Critter extends or implements"]);
  assert.match(places("class Critter { int }")[0], /^Critter.java:1: this copy of Critter/);
});

Deno.test("changed defaults, and added constructors and private members, count", () => {
  const more = `private int lives = 3; private String way;
    { lives *= 2; }
    public Critter() { lives++; setMark("m"); }
    void setMark(String text) { way = text; }
    private String label() { return way + lives; }
    public String toString() { return label(); }`;
  const { world, warnings } = tryCat({ "Critter.java": forager({ more }), "Cat.java": cat("1") }, "forage");
  assert.deepEqual([world.agents()[0].glyph, warnings], ["m7", []]);
});

Deno.test("arena: changes to GVcritter's own members count", () => {
  const { printed, warnings } = tryCat(
    {
      "GVcritter.java": `import java.awt.Color;
      public abstract class GVcritter {
        public enum Direction { NORTH, SOUTH, EAST, WEST; public static Direction random() { return WEST; } }
        protected int steps = 4;
        private Color myColor;
        public GVcritter(Location start) { steps++; }
        public final void setColor(Color color) { myColor = color.darker(); }
        public Attack getAttack(GVcritter other) { return Attack.ROAR; }
      }`,
      "Cat.java": `public class Cat extends GVcritter {
        public Cat(Location loc) { super(loc); setColor(java.awt.Color.RED); }
        public Direction getMoveDirection() {
          System.out.println(steps + " " + getColor().getRed() + " " + Direction.random());
          return Direction.EAST;
        }
      }`,
    },
    "arena",
    4,
  );
  assert.deepEqual([printed, warnings], [Array(4).fill("5 178 WEST"), []]);
});

Deno.test("zoo: info knows the world's size and steps, and a critter that gives up dies though it eats", () => {
  const program = compiled({
    "Cat.java": `public class Cat extends Critter {
        public Direction getMove() {
          System.out.println(info.getWidth() + "x" + info.getHeight() + " " + info.getNumSteps());
          if (info.getNumSteps() == 1) info.suicide();
          return Direction.EAST;
        }
        public FoodType getFoodType() { return FoodType.GRASS; }
        public Speed getSpeed() { return Speed.FAST; }
        public java.awt.Color getColor() { return null; }
        public String toString() { return "" + info.getNumSteps(); }
        public void onDeath() { System.out.println("gone"); }
      }`,
  }, "zoo");
  const world = start(program, { width: 9, height: 7, grass: 1, populations: { cat: 1 } });
  world.step();
  assert.equal(world.agents()[0].glyph, "1");
  world.step();
  assert.deepEqual([world.printed, world.agents()], [["9x7 0", "9x7 1", "gone"], []]);
});

Deno.test("a student's class may implement CritterInfo", () => {
  const { printed } = tryCat({
    "Cat.java": `public class Cat extends Critter {
        static class Mirror implements CritterInfo { public Neighbor getFront() { return Neighbor.SAME; } }
        public Action getMove(CritterInfo info) {
          for (CritterInfo each : new CritterInfo[] { new Mirror() }) System.out.println(each.getFront());
          return Action.LEFT;
        }
      }`,
  }, "kingdom");
  assert.deepEqual(printed, ["SAME"]);
});

Deno.test("a class's name means the one in the file's package or imports", () => {
  const point = (from) => `package ${from}; public class Point { public String toString() { return "${from}"; } }`;
  const printed = (heading) =>
    tryCat(
      { "a/Point.java": point("a"), "b/Point.java": point("b"), "Cat.java": heading + cat("new Point()") },
      "forage",
    )
      .printed[0];
  assert.deepEqual(["package b;", "package b; import a.Point;", "import a.*;", "import java.awt.*;"].map(printed), [
    "b",
    "a",
    "a",
    "java.awt.Point[x=0,y=0]",
  ]);
});

Deno.test("in a project, only the critters that need a broken file are left out", () => {
  const files = listed({
    "Cat.java": "class Cat extends Critter {}",
    "Dog.java": "class Dog extends Critter {\n int n = true; }",
    "Eel.java": "class Eel extends Crittr {}",
    "Pup.java": "class Pup extends Dog {}",
  });
  const { species, broken } = compileFor(files, "forage", { project: true });
  assert.deepEqual(species, ["cat"]);
  assert.deepEqual(broken.map(({ species, file, line }) => `${species} ${file}:${line}`).sort(), [
    "dog Dog.java:2",
    "eel Eel.java:1",
    "pup Dog.java:2",
  ]);
  assert.deepEqual(compileFor(files, "forage").species, []);
  assert.equal(compileFor(files.slice(1), "forage", { project: true }).problems[0].severity, "error");
});

Deno.test("a draft that declares a class again is passed over, as javac does", () => {
  for (const draft of ["class Bear extends Critter { int }", "class Bear extends Critter { int n; }"]) {
    const { species, problems } = compiled(
      { "Bear.java": "class Bear extends Critter {}", "Draft.java": draft },
      "kingdom",
    );
    assert.deepEqual([species, problems.map(({ severity, file }) => [severity, file])], [["bear"], [[
      "warning",
      "Draft.java",
    ]]]);
  }
});

Deno.test("a project on another course's Critter is told so", () => {
  const withInfo = `public abstract class Critter { protected CritterInfo info;
    public final void setInfo(CritterInfo info) { this.info = info; }
    public enum Direction { NORTH, SOUTH, EAST, WEST, CENTER } public abstract Direction getMove(); }`;
  const cases = [
    [withInfo, cat("info.getX()"), /nothing here would give info a value/],
    ["public interface Critter { char getChar(); }", "class Cat implements Critter {}", /it is an interface/],
    ["abstract class Critter { abstract void doTimeStep(); }", "class Cat extends Critter {}", /call doTimeStep\(\)/],
  ];
  for (const [base, critter, reason] of cases) {
    const files = {
      "Critter.java": base,
      "CritterInfo.java": "interface CritterInfo { int getX(); }",
      "Cat.java": critter,
    };
    const [{ message, file }] = compileFor(files, "forage", { project: true }).problems;
    assert.match(message, /another course's Critter/);
    assert.match(message, reason);
    assert.equal(file, "Critter.java");
  }
});

Deno.test("after a restart, nothing is left of what a run did to the course's own statics", () => {
  const text = `class Cat extends Critter {
    Cat() { System.out.println(Directions[0] + " " + hashCode()); Directions[0] = null; System.out.print("unfinished"); }
    public Direction getMove() { return null; } public FoodType getFoodType() { return null; }
    public Speed getSpeed() { return null; } public java.awt.Color getColor() { return null; } }`;
  const printed = [];
  const runtime = createRuntime({ console: { log: (line) => printed.push(line) }, Math }, RUNTIME_ENGINE);
  const scope = { ...CONSTANTS, ZooCritter, $runtime: runtime };
  const { cat: Cat } = new Function(...Object.keys(scope), compiled({ "Cat.java": text }, "zoo").code)(
    ...Object.values(scope),
  );
  new Cat();
  runtime.restart();
  new Cat();
  assert.match(printed[0], /^NORTH \d+$/);
  assert.deepEqual(printed, [printed[0], printed[0]]);
});

Deno.test("a critter's own variable may have the name of one of the simulator's", () => {
  const base = forager({
    more: "private String label; int row; void setRow(int r) { row = r; } void setLabel(String l) { label = l; }",
  });
  const text =
    "class Cat extends Critter { public boolean eat() { String label = toString(), row = label; return label.equals(row.trim()); } }";
  assert.deepEqual(compileFor({ "Critter.java": base, "Cat.java": text }, "forage").problems, []);
});

Deno.test("of two languages in a project, the one with more species counts, and the other's are named", () => {
  const scripts = { name: "pets.js", text: "class Cat extends ForageCritter {} class Dog extends ForageCritter {}" };
  const draft = { name: "Draft.java", text: "public class Draft extends Critter {}" };
  const notes = { name: "Notes.java", text: "public class Notes {}" };
  const docs = { name: "doc/search.js", text: "function search() {}" };
  const outcomeOf = (...files) => {
    const { species, problems } = compileFor(files, "forage", { project: true });
    return [species, problems.map(({ message }) => message.split(":")[0])];
  };
  assert.deepEqual(outcomeOf(scripts, draft), [["cat", "dog"], ["draft is left out"]]);
  assert.deepEqual(outcomeOf(scripts, notes), [["cat", "dog"], []]);
  assert.deepEqual(outcomeOf(docs, draft), [["draft"], []]);
});

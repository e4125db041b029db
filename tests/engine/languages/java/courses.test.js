import assert from "node:assert/strict";
import { openSession } from "../../session/support.js";
import { compiled, compileFor, failureOf, readFolder, start } from "../support.js";

const at = (species, x, y, more) => ({ species, x, y, ...more });

function fighter(name, { birth = "", move = "return Direction.EAST;", attack = "" } = {}) {
  return `import java.awt.*;
    public class ${name} extends GVcritter {
      public ${name}(Location loc) { super(loc); ${birth} }
      public Direction getMoveDirection() { ${move} }
      public Attack getAttack(GVcritter other) { ${attack} return Attack.ROAR; }
    }`;
}

Deno.test("arena: a fighter learns the other's species and colour", () => {
  const attack = `System.out.println(other.getSpecies() + " " + (other.getColor() == Color.RED) + " " +
    (other.getSpecies() == Species.ANT) + " " + (other instanceof Husky));`;
  const program = compiled({
    "Fox.java": fighter("Fox", { attack }),
    "Husky.java": fighter("Husky", { birth: "setSpecies(Species.LAKER);" }),
  }, "arena");
  const meet = (species) => {
    const world = start(program, { width: 2, height: 1, place: [at("fox", 0, 0), at(species, 1, 0)] });
    while (!world.ended) world.step();
    return world.printed[0];
  };
  assert.deepEqual(["ant", "husky", "wolf"].map(meet), [
    "ANT true true false",
    "LAKER false false true",
    "WOLF false false false",
  ]);
});

Deno.test("arena: no more can be asked of an opponent", () => {
  const program = compiled({ "Fox.java": fighter("Fox", { attack: "other.steps = 999;" }) }, "arena");
  const world = start(program, { width: 2, height: 1, place: [at("fox", 0, 0), at("ant", 1, 0)] });
  const { message, line } = failureOf(program, () => world.step());
  assert.deepEqual([/more of an opponent/.test(message), line], [true, 5]);
});

Deno.test("arena: a critter's location follows it, and it cannot move itself", () => {
  const show = 'System.out.println(myLocation.getRow() + "," + getLocation().getCol());';
  const move = `${show} if (++steps == 3) myLocation.setRow(0); return Direction.SOUTH;`;
  const program = compiled({ "Fox.java": fighter("Fox", { birth: show, move }) }, "arena");
  const world = start(program, { place: [at("fox", 7, 3)] });
  world.step(3);
  assert.deepEqual(world.printed, ["3,7", "3,7", "4,7", "5,7"]);
  assert.match(failureOf(program, () => world.step()).message, /own location is not supported/);
});

Deno.test("arena: what a student added to the course's classes counts", () => {
  const program = compiled({
    "GVcritter.java": `import java.util.*;
      public abstract class GVcritter {
        public enum Species { NONE, LAKER, ANT, BIRD, HIPPO, VULTURE }
        public enum Direction { NORTH, SOUTH, EAST, WEST; Direction back() { return values()[ordinal() ^ 1]; } }
        protected Location myLocation;
        protected int steps, age;
        protected static List<String> names;
        static { names = new ArrayList<>(); }
        public GVcritter(Location start) { myLocation = start; age = 7; }
        int older() { return ++age; }
        void unused() { new Scanner(System.in); }
      }`,
    "Location.java": `public class Location {
        private int r, c;
        public Location(int row, int column) { r = row; c = column; }
        public int getRow() { return r; }
        public int getCol() { return c; }
        public String toString() { return r + "/" + c; }
      }`,
    "Fox.java": fighter("Fox", {
      birth: 'names.add("x"); System.out.println(older() + " " + Species.LAKER.ordinal() + names + loc);',
      move: "return Direction.WEST.back();",
    }),
  }, "arena");
  const world = start(program, { place: [at("fox", 4, 2)] });
  world.step();
  assert.deepEqual([world.printed, world.agents()[0].x], [["8 1[x]2/4"], 5]);
});

Deno.test("only critters and what they use are compiled, wherever they lie", () => {
  const program = compiled({
    "hw/src/game/Critter.java":
      "package game; public abstract class Critter { private int x; public final void setX(int x) {} }",
    "hw/src/game/CritterMain.java":
      "package game; import javax.swing.*; class CritterMain extends JFrame { Class<? extends Critter> c; }",
    "hw/src/game/Broken.java": "class Broken { this is not Java",
    "hw/test/CatTest.java": "import org.junit.Test; class Dummy extends Critter { Mock m; }",
    "hw/src/game/pets/Pet.java":
      "package game.pets; import game.*; abstract class Pet extends game.Critter { int x = Tools.ONE; }",
    "hw/src/game/pets/Cat.java":
      `\ufeffpackage game.pets;\r\nimport javax.swing.*; import static game.Critter.Direction.*;\r
      public class Cat extends Pet {\r
        public Direction getMove() { return x == 1 ? SOUTH : Critter.Direction.NORTH; }\r
        public String toString() { return "🐱"; }\r
        public static void main(String[] args) { new JFrame().setVisible(true); }\r
      }\r\n\x1a`,
    "hw/src/game/pets/Tools.java": "package game.pets; interface Tools { int ONE = 1; }",
    "hw/bin/Cat.class": "\0\0",
  }, "forage");
  assert.deepEqual([program.species, program.problems], [["cat"], []]);
  const world = start(program, { place: [at("cat", 0, 0)] });
  world.step();
  assert.deepEqual(world.agents().map(({ y, glyph }) => [y, glyph]), [[1, "🐱"]]);
});

Deno.test("two different classes of one name are refused, and two copies are not", () => {
  const problems = (second) =>
    compileFor(
      [{ name: "a/Cat.java", text: "class Cat extends Critter {}\n" }, { name: "b/Cat.java", text: second }],
      "forage",
    )
      .problems.map(({ message }) => message);
  assert.deepEqual(problems("class Cat extends Critter {}\r\n"), []);
  assert.deepEqual(problems("class Cat extends Critter { int n; }"), [
    "Cat is declared in both a/Cat.java and b/Cat.java; keep one of them",
  ]);
});

Deno.test("forage: constructor arguments come from the signature, and senses come after the constructor", () => {
  const program = compiled({
    "Cat.java": `import java.awt.Color;
      public class Cat extends Critter {
        public Cat(int n, boolean b, String s, Color c, Attack a, Direction d, Object o) {
          System.out.println(n + " " + b + " " + s + " " + c + " " + a + " " + d + " " + o + " " + getWidth());
        }
        public Direction getMove() { System.out.println(getWidth() + getNeighbor(Direction.CENTER)); return null; }
      }`,
  }, "forage");
  const world = start(program, { populations: { cat: 20 } });
  for (const line of world.printed) {
    assert.match(
      line,
      /^[1-9] (true|false) [A-Z] java.awt.Color\[.*\] (ROAR|POUNCE|SCRATCH|FORFEIT) (NORTH|SOUTH|EAST|WEST) null 0$/,
    );
  }
  assert.equal(new Set(world.printed).size, 20);
  world.step();
  assert.equal(world.printed.at(-1), "60?");
});

Deno.test("zoo: a critter has its info and its mate, and its names are its own", () => {
  const program = compiled({
    "Cat.java": `import java.awt.Color;
      public class Cat extends Critter {
        int random = 1, constructor = 2, parameters = 3, getMove = 4, toString = 5;
        final boolean east;
        public Cat(boolean east, char mark) { this.east = east; }
        int random() { return random + constructor + parameters + getMove + toString; }
        public Direction getMove() { return east ? Direction.EAST : Direction.CENTER; }
        public FoodType getFoodType() { return FoodType.MEAT; }
        public Speed getSpeed() { return Speeds[0]; }
        public Color getColor() { return east ? new Color(1, 2, 3) : Color.orange; }
        public String toString() { return "c"; }
        public void onMate(Critter other) {
          if (east) System.out.println(((Cat) other).east + " " + info.getX() + info.hasMated() + info.getNeighbor(Directions[1]) + random());
        }
      }`,
  }, "zoo");
  const world = start(program, {
    grass: 0,
    place: [at("cat", 3, 3, { args: [true, "x"] }), at("cat", 4, 3, { args: [false, "y"] })],
  });
  assert.deepEqual(world.agents().map(({ color }) => color), ["rgb(1,2,3)", "orange"]);
  world.step();
  assert.deepEqual(world.printed, ["false 3truec15"]);
});

Deno.test("kingdom: an info that is kept stays as it was in its turn", () => {
  const program = compiled({
    "Cat.java": `public class Cat extends Critter {
        CritterInfo first;
        public Action getMove(CritterInfo info) {
          if (first == null) first = info;
          System.out.println(first.getDirection() == info.getDirection());
          return Action.LEFT;
        }
      }`,
  }, "kingdom");
  const world = start(program, { populations: { cat: 1 } });
  world.step(2);
  assert.deepEqual(world.printed, ["true", "false"]);
});

Deno.test("kingdom: Neighbour is Neighbor", () => {
  const program = compiled({
    "Critter.java": "public class Critter { public static enum Neighbour { WALL, EMPTY, SAME, OTHER } }",
    "Cat.java": `public class Cat extends Critter {
        public Action getMove(CritterInfo info) { System.out.println(info.getFront() == Neighbour.WALL); return Action.LEFT; }
      }`,
  }, "kingdom");
  const world = start(program, { width: 1, height: 1, populations: { cat: 1 } });
  world.step();
  assert.deepEqual(world.printed, ["true"]);
});

Deno.test("each load has its own static fields, and unseeded chance follows the world's seed", () => {
  const program = compiled({
    "Cat.java": `import java.util.*;
      public class Cat extends Critter {
        static int born;
        static Random shared = new Random();
        public Cat() { System.out.println(++born + " " + shared.nextInt(1000) + " " + Math.random() + " " + hashCode()); }
      }`,
  }, "kingdom");
  const [first, again, other] = [1, 1, 2].map((seed) => start(program, { seed, populations: { cat: 2 } }).printed);
  assert.deepEqual(again, first);
  assert.notDeepEqual(other, first);
  assert.deepEqual(other.map((line) => line[0]), ["1", "2"]);
});

Deno.test("a Java species that draws no chances runs exactly as its TypeScript twin", () => {
  const program = compiled(readFolder("site/java/kingdom").filter(({ name }) => name !== "Lion.java"), "kingdom");
  const java = start(program, { seed: 3, populations: { bear: 30, flytrap: 30, food: 30, giant: 30 } });
  const stock = new java.constructor({ seed: 3, populations: { bear: 30, flytrap: 30, food: 30, giant: 30 } });
  for (const world of [java, stock]) world.step(100);
  assert.deepEqual(java.agents(), stock.agents());
});

const COVERING = {
  "a switch expression":
    "int n = switch (other.getSpecies()) { case NONE -> 0; case ANT, BIRD -> 1; case HIPPO, VULTURE -> 2; };",
  "an array by ordinal": "int n = new int[] { 0, 1, 1, 2, 2 }[other.getSpecies().ordinal()];",
  "an EnumMap": `var table = new java.util.EnumMap<Species, Integer>(Species.class);
    for (Species each : Species.values()) table.put(each, (each.ordinal() + 1) / 2);
    int n = table.get(other.getSpecies());`,
  "a chain of ifs": `Species s = other.getSpecies();
    if (s != Species.NONE && s != Species.ANT) throw new IllegalStateException();
    int n = s == Species.ANT ? 1 : 0;`,
};

/** What the fox prints as it fights one of a species. */
function printedAgainst(program, species, more) {
  const world = start(program, { width: 2, height: 1, place: [at("fox", 0, 0), at(species, 1, 0)], ...more });
  while (!world.ended) world.step();
  return world.printed[0];
}

for (const [way, code] of Object.entries(COVERING)) {
  Deno.test(`arena: ${way} that covers every Species takes a stranger for NONE`, () => {
    const program = compiled({ "Fox.java": fighter("Fox", { attack: `${code} System.out.println(n);` }) }, "arena");
    assert.deepEqual(["ant", "wolf"].map((species) => printedAgainst(program, species)), ["1", "0"]);
  });
}

Deno.test("arena: a case may name a stranger, and a switch need not know another file's species", () => {
  const attack = `System.out.println(switch (other.getSpecies()) {
    case ANT, BIRD, HIPPO, VULTURE -> "stock"; case NONE -> "none"; case WOLF -> "wolf"; });`;
  const program = compiled({
    "Fox.java": fighter("Fox", { attack }),
    "Husky.java": fighter("Husky", { birth: "setSpecies(Species.LAKER);" }),
  }, "arena");
  assert.deepEqual(["wolf", "husky"].map((species) => printedAgainst(program, species)), ["wolf", "none"]);
});

Deno.test("arena: an opponent's colour is its own, also where Java has no constant for it", () => {
  const attack =
    'Color c = other.getColor(); System.out.println((c == Color.GRAY) + " " + c.getRed() + " " + c.getGreen());';
  const program = compiled({ "Fox.java": fighter("Fox", { attack }) }, "arena");
  assert.deepEqual(["hippo", "wolf"].map((species) => printedAgainst(program, species)), [
    "true 128 128",
    "false 148 0",
  ]);
});

Deno.test("the inspector gets Java's own field names, and runs none of the code", () => {
  const program = compiled({
    "Cat.java": `import java.util.*;
      public class Cat extends Critter {
        private int steps = 3; char mark = 'c'; long big = 7; Direction d = Direction.WEST; Random random = new Random();
        int[] seen = { 1, 2 }; List<Direction> plan = new ArrayList<>(List.of(d)); static int shared; String name;
        Object noisy = new Object() { public String toString() { System.out.println("ran"); return ""; } };
      }`,
  }, "forage");
  const world = start(program, { populations: { cat: 1 } });
  const open = { rules: "forage", options: { species: world.species, place: [at("cat", 0, 0)] } };
  const { noisy: _, ...fields } = Object.fromEntries(openSession(open).ask({ choose: [0, 0, 1] }).subject.fields);
  const expected = {
    steps: "3",
    mark: "c",
    big: "7",
    d: "WEST",
    random: "Random",
    seen: "[1, 2]",
    plan: "[WEST]",
    name: "null",
  };
  assert.deepEqual([fields, world.printed], [expected, []]);
});

Deno.test("a look that is spelt out is what it would be if it were worked out", () => {
  const colorOf = (body, more = "") => {
    const text = `import java.awt.Color; class Cat extends Critter { ${more} public Color getColor() { ${body} } }`;
    return start(compiled({ "Cat.java": text }, "forage"), { populations: { cat: 1 } }).agents()[0].color;
  };
  for (
    const color of [
      "Color.DARK_GRAY",
      "Color.lightGray",
      "new Color(0, 255, 0)",
      "new Color(1, 2, 3)",
      "new Color(1, 2, 3, 4)",
    ]
  ) {
    assert.equal(colorOf(`return ${color};`), colorOf(`Color color = ${color}; return color;`));
  }
  assert.equal(
    colorOf(
      "return Color.RED;",
      "static class Palette { Color RED = java.awt.Color.BLUE; } Palette Color = new Palette();",
    ),
    "blue",
  );
  assert.throws(() => colorOf("return new Color(256, 0, 0);"), /outside of expected range: Red/);
});

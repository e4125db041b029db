import assert from "node:assert/strict";
import { compiled, compileFor, failureOf, readFolder, start } from "../support.js";

/** A forage critter whose third line is `members`. */
function critter(members) {
  return `import java.awt.*; import java.util.*;\npublic class Cat extends Critter {\n${members}\n}\n`;
}

function problemsIn(text, rules = "forage") {
  return compileFor([{ name: "src/Cat.java", text }], rules).problems;
}

function expectProblem(text, severity, line, message, rules) {
  const problems = problemsIn(text, rules);
  assert.deepEqual(problems.map((each) => [each.severity, each.file, each.line]), [[severity, "src/Cat.java", line]]);
  assert.match(problems[0].message, message);
}

const IN_A_METHOD = {
  "int a = 1\nint b;": /semicolon \(;\) is missing/,
  'String s = "a" // note\ns = "b";': /semicolon \(;\) is missing/,
  "if (true { }": /a \) is missing/,
  'String s = "open;': /no closing "/,
  "String s = 'ab';": /single quotes/,
  "String s = “a”;": /straight/,
  'String s = "\\d";': /\\d is not an escape/,
  "int n = 3000000000;": /too large for an int/,
  "if (true) {}; else {}": /else has no if/,
  "int a = 1; a == 2;": /not a statement/,
  "int count = 0; cuont++;": /cuont is not declared; did you mean count\?/,
  "Direction d = NORTH;": /did you mean Direction.NORTH\?/,
  "Direction d = Direction.NOTRH;": /Direction has no constant NOTRH; did you mean NORTH\?/,
  "string s;": /no class string .* did you mean String\?/,
  "getx();": /no method getx\(\); did you mean getX\?/,
  "int n = getX;": /getX is a method/,
  'int n = "a".length;': /length is a method/,
  "int n = new int[1].length();": /\.length, without/,
  "int n = 1.5;": /an int is needed here, not a double; cast it/,
  "String s = 'c';": /a String is needed here, not a char/,
  "int n = 1; if (n = 2) {}": /use == to compare/,
  "int n = 1; if (n) {}": /a boolean is needed here, not an int/,
  'boolean b = "a" == 1;': /a String cannot be compared with an int/,
  "boolean b = Direction.EAST == Attack.ROAR;": /cannot be compared/,
  'int n = "a" * 2;': /\* cannot be used on a String and an int/,
  "getNeighbor(1);": /getNeighbor takes \(Direction\), not \(int\)/,
  "ArrayList<int> list;": /use Integer/,
  'new ArrayList<Integer>().add("a");': /add takes/,
  "ArrayList<String> list = new ArrayList<Integer>();": /an ArrayList<String> is needed/,
  "int n; if (eat()) n = 1; n++;": /n might not have a value/,
  "int n; while (eat()) { n = 1; } int m = n;": /n might not have a value/,
  "int n; switch (getX()) { case 0: n = 1; break; case 1: n = 2; } n++;": /n might not have a value/,
  "int n = 1; int n = 2;": /n is already declared/,
  "final int n = 1; n = 2;": /n is final/,
  "return; int n;": /never be reached/,
  "return 1;": /is void/,
  "break;": /inside a loop or a switch/,
  "switch (getX()) { case 1: case 1: }": /appears twice/,
  "int n = switch (getX()) { case 1 -> 2; };": /add a default/,
  "new Critter();": /Critter is abstract/,
  // Java, but outside the subset.
  "Scanner in = new Scanner(System.in);": /System\.in is not supported/,
  "Thread.sleep(1);": /Thread is not supported/,
  "java.io.File file;": /java\.io\.File is not supported/,
  "System.exit(0);": /System\.exit\(\) does not exist, or is not supported/,
  'getClass().getDeclaredField("x");': /reflection \(getDeclaredField\) is not supported/,
  'Class.forName("Critter");': /reflection \(forName\)/,
  "new ArrayList<String>() {{ }};": /extending or implementing ArrayList is not supported/,
  "try (AutoCloseable c = null) { }": /try with resources is not supported/,
  "switch ((Object) 1) { case Integer n -> {} default -> {} }": /a pattern or null in a case is not supported/,
  "// \\u000a eat();": /the escape \\u000a is not supported/,
};

const IN_A_CLASS = {
  "public Direction getMove() { if (eat()) return Direction.EAST; }": /getMove\(\) must return a Direction, but/,
  "@Override public Direction getmove() { return null; }": /overrides nothing; did you mean getMove\?/,
  "@Override public Attack fight() { return null; }": /did you mean fight\(String\)\?/,
  'public String getColor() { return "red"; }': /getColor\(\) must return Color/,
  "boolean eat() { return true; }": /eat\(\) must be public/,
  "public int getX() { return 0; }": /is final/,
  "public boolean eat();": /needs a body/,
  "void f() {} void f() {}": /f\(\) is already declared/,
  "int n; static int f() { return n; }": /n belongs to an object/,
  "public Kat() {}": /must be named as its class, Cat/,
  "void f() {} } void g() {": /outside any class/,
  "/* never closed": /never closed/,
};

for (const [code, message] of Object.entries(IN_A_METHOD)) {
  Deno.test(`refuses ${code}`, () => expectProblem(critter(`void f() { ${code} }`), "error", 3, message));
}
for (const [code, message] of Object.entries(IN_A_CLASS)) {
  Deno.test(`refuses ${code}`, () => expectProblem(critter(code), "error", 3, message));
}

Deno.test("names a missing brace, method, constructor and critter", () => {
  expectProblem(critter("void f() {"), "error", 4, /a } is missing/);
  const methods = "public FoodType getFoodType() { return null; } public Speed getSpeed() { return null; } " +
    "public Color getColor() { return null; } public Direction getmove() { return null; }";
  assert.match(
    problemsIn(critter(methods), "zoo")[0].message,
    /needs a method Direction getMove\(\), not getmove\(\)/,
  );
  assert.match(
    problemsIn("class Cat extends GVcritter {}", "arena")[0].message,
    /begins with super\(…\), to call GVcritter\(Location\)/,
  );
  expectProblem("class Cat {}", "error", 1, /no critter here/);
  expectProblem("\nclass Cat extends Criter {}", "error", 2, /did you mean Critter\?/);
  expectProblem("\nclas Cat extends Critter {}", "error", 2, /does not expect/);
  expectProblem(critter(""), "error", 2, /no class Critter/, "city");
});

Deno.test("a critter with a slip in its first line is not passed over beside sound ones", () => {
  for (const heading of ["class Dog extends Criter", "clas Dog extends Critter", "class Dog extends Cta"]) {
    const dog = { name: "Dog.java", text: `${heading} { public Direction getMove() { return null; } }` };
    const { problems } = compileFor([{ name: "Cat.java", text: critter("") }, dog], "forage");
    assert.deepEqual(problems.map(({ severity, file }) => [severity, file]), [["error", "Dog.java"]]);
  }
  expectProblem("class Cat extends Lion {}", "error", 1, /Cat extends Lion, whose file is not here/);
});

Deno.test("a misspelt species is not taken for a new one in silence", () => {
  const text = `abstract class Pet extends GVcritter { Pet(Location loc) { super(loc);\nsetSpecies(Species.HIPO); } }
    class Cat extends Pet { Cat(Location loc) { super(loc); }
    public Direction getMoveDirection() { return null; } public Attack getAttack(GVcritter other) { return null; } }`;
  expectProblem(text, "warning", 2, /did you mean HIPPO\?/, "arena");
});

Deno.test("a critter for another world is told which", () => {
  const worlds = ["arena", "zoo", "forage", "kingdom"];
  for (const meant of worlds) {
    for (const rules of worlds.filter((rules) => rules !== meant)) {
      const { problems } = compileFor(readFolder(`site/java/${meant}`), rules);
      assert.deepEqual(problems.map(({ message }) => message.endsWith(`rules "${meant}"`)), [true]);
    }
  }
});

Deno.test("a chain of 150 operators compiles, and one that is too long for the parser is named", () => {
  const chain = (operators) =>
    critter(`boolean b = ${Array(operators + 1).fill('toString().equals("a")').join(" || ")};`);
  assert.deepEqual(problemsIn(chain(150)), []);
  expectProblem(chain(450), "error", 3, /too long/);
});

Deno.test("a fault in each of two methods gives two errors, and no code", () => {
  const program = compileFor([{ name: "Cat.java", text: critter("void f() { a(); }\nvoid g() { b(); }") }], "forage");
  assert.deepEqual([program.problems.map(({ line }) => line), program.code, program.species], [[3, 4], "", []]);
});

Deno.test("warns where Java would or could do otherwise", () => {
  expectProblem(
    critter('boolean f(String s) { return s == "%" || s == null; }'),
    "warning",
    3,
    /== on two Strings.*equals/,
  );
  expectProblem(critter("boolean f(Integer a, Integer b) { return a != b || a == 1; }"), "warning", 3, /two Integers/);
  expectProblem(critter("Random r = new Random(System.nanoTime());"), "warning", 3, /no real clock/);
  expectProblem(critter("public Color getcolor() { return null; }"), "warning", 3, /never calls getcolor\(\)/);
  expectProblem("class Cat extends Critter {\nColor c;\nColor d; }", "warning", 1, /import java.awt.Color;/);
});

const THROWN = {
  "int n = 1 / getWidth() % getX();": /ArithmeticException: \/ by zero/,
  "int[] a = new int[2]; a[2] = 1;": /ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2/,
  "Point p = null; p.x++;": /NullPointerException/,
  "Integer.parseInt(toString());": /NumberFormatException: For input string: "\?"/,
  "new TreeMap<Point, Point>().put(new Point(), null);": /ClassCastException/,
  'throw new IllegalStateException("no way");': /IllegalStateException: no way/,
  "f();": /StackOverflowError/,
  'try { "a".matches("a++"); } catch (Throwable t) {}': /the pattern "a\+\+" is not supported/,
};

for (const [code, message] of Object.entries(THROWN)) {
  Deno.test(`reports the line of ${code}`, () => {
    const text = critter(`public Direction getMove() { f(); return null; }\n\nvoid f() {\n${code}\n}`);
    const program = compiled({ "Cat.java": text.replaceAll("\n", "\r\n") }, "forage");
    const problem = failureOf(program, () => start(program, { place: [{ species: "cat", x: 0, y: 0 }] }).step());
    assert.match(problem.message, message);
    assert.deepEqual([problem.file, problem.method], ["Cat.java", "getMove"]);
    // A full stack may be noticed on entering the method.
    assert.ok(problem.line === 6 || code === "f();" && problem.line === 5, `line ${problem.line}`);
  });
}

Deno.test("a method that returns null to the world is pointed at", () => {
  const program = compiled(
    { "Cat.java": critter("public Action getMove(CritterInfo info) { return null; }") },
    "kingdom",
  );
  const problem = failureOf(program, () => start(program, { populations: { cat: 1 } }).step());
  assert.deepEqual([problem.line, /null/.test(problem.message)], [3, true]);
});

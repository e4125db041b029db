import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { root } from "../../scripts/paths.ts";
import { byName, testWith, write } from "./support.js";
import { zip } from "../engine/classroom/grading/support.js";

const rabbit = (move = "") =>
  `import java.awt.*;
public class Rabbit extends Critter {
  private static int moves;
  public Direction getMove() { ${move} return moves++ % 7 < 3 ? Direction.EAST : Direction.NORTH; }
  public FoodType getFoodType() { return FoodType.GRASS; }
  public Speed getSpeed() { return Speed.FAST; }
  public Color getColor() { return Color.PINK; }
  public String toString() { return "r"; }
}`;

const twin = `let moves = 0;
class Rabbit extends ZooCritter {
  getMove() { return moves++ % 7 < 3 ? Direction.EAST : Direction.NORTH; }
  getFoodType() { return FoodType.GRASS; }
  getSpeed() { return Speed.FAST; }
  toString() { return "r"; }
}`;

/** A whole project, with the course's own simulator and the leftovers of an IDE. */
const project = (files) => ({
  ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`hw/src/${name}`, text.replaceAll("\n", "\r\n")])),
  "hw/src/CritterMain.java": "import javax.swing.*; public class CritterMain { JFrame frame = new JFrame(); }",
  "hw/bin/Rabbit.class": "\xca\xfe",
  "hw/doc/script.js": "document.write('javadoc')",
});

const files = {
  "Rabbit.java": rabbit(),
  "Rabbit.ts": twin,
  "Hare.ts": twin.replace("Rabbit", "Hare"),
  "project.zip": await zip(project({ "Rabbit.java": rabbit() })),
  "Loud.java": rabbit('System.out.println("hop " + moves);'),
};
testWith("run takes Java, alone or beside TypeScript", files, async ({ cli, json }) => {
  const line = "--rules zoo --seed 1..2 --steps 40";
  const expected = await json(`run Rabbit.ts ${line}`);
  assert.deepEqual(await json(`run Rabbit.java ${line}`), expected);
  assert.deepEqual(await json(`run project.zip ${line}`), expected);
  assert.deepEqual(await json(`run Rabbit.java Hare.ts ${line}`), await json(`run Rabbit.ts Hare.ts ${line}`));
  assert.equal((await cli("run Loud.java --rules zoo --populations rabbit:1 --steps 2")).stderr, "hop 0\nhop 1\n");
  assert.match((await cli(`run Rabbit.java Rabbit.ts ${line}`)).stderr, /two species named rabbit/);
});

testWith("Java meets TypeScript in a tournament", {
  "class/java.zip": files["project.zip"],
  "class/lee.java": rabbit(),
  "class/script.ts": twin,
  "class/divider.java": rabbit("moves = 1 / moves;"),
  "class/looper.java": rabbit("while (moves >= 0) { }"),
  "class/typo.java": rabbit("mvoes++;"),
}, async ({ json }) => {
  const rows = byName((await json("tournament class --rules zoo --steps 60 --time-limit 0.5")).standings);
  assert.equal(rows.java.fault, null);
  assert.deepEqual([rows.script, rows.lee], [rows.java, rows.java]);
  assert.match(rows.divider.fault, /divider.java:4: .*zero/);
  assert.match(rows.looper.fault, /looper.java:4: Rabbit's getMove\(\) ran for too long/);
  assert.match(rows.typo.fault, /typo.java:4: .*mvoes/);
});

testWith("grade passes the manual's Java species, zipped as a project", {}, async ({ folder, json }) => {
  for (const rules of ["arena", "zoo", "forage", "kingdom"]) {
    const names = readdirSync(root("site/java", rules));
    const sources = names.map((name) => [name, readFileSync(root("site/java", rules, name), "utf8")]);
    write(folder, { [`${rules}/ada.zip`]: await zip(project(Object.fromEntries(sources))) });
    const [{ passed, checks }] = await json(`grade ${rules} --rules ${rules}`);
    assert.deepEqual([passed, checks.filter(({ passed }) => !passed)], [true, []]);
  }
});

testWith("a Java critter that does not compile costs only itself", {
  "class/ada.zip": await zip(project({ "Rabbit.java": rabbit(), "Bird.java": "class Bird extends Critter { int }" })),
  "class/bo/Rabbit.java": rabbit("mvoes++;"),
  "class/bo/Ant.java": readFileSync(root("site/java/zoo/Ant.java"), "utf8"),
  "class/cy/src/Rabbit.ts": twin,
}, async ({ cli, json }) => {
  const rows = byName((await json("tournament class --rules zoo --steps 60")).standings);
  assert.deepEqual([rows.ada.fault, rows.ada], [null, rows.cy]);
  assert.match(rows.bo.fault, /Rabbit.java:4: .*mvoes/);
  const [ada, bo] = await json("grade class --rules zoo --species ant,bird");
  assert.ok(bo.checks.every(({ species, passed }) => passed === (species === "ant")));
  assert.match(ada.checks.at(-1).message, /Bird.java:1: /);
  assert.match(bo.notes.join(), /Rabbit.java:4: rabbit is left out/);
  assert.match((await cli("run class/ada.zip --rules zoo --steps 1")).stderr, /^error: .*Bird.java:1: /);
});

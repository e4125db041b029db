import { expect, fixtureSync } from "@open-wc/testing";
import { sendKeys } from "@web/test-runner-commands";
import { all, drop, mount, settle, share, textOf, type, until } from "./support.js";

const critter = (body) =>
  `import java.awt.Color;
public class Probe extends Critter {
  public Direction getMove() {
    ${body}
  }
}`;
const FORAGE = 'rules="forage" seed="1" populations="probe:2"';

describe("Java in the lab", () => {
  for (const rules of ["arena", "zoo", "city", "forage", "kingdom"]) {
    it(`runs and shares the starter of the ${rules}`, async () => {
      const lab = await mount({}, `rules="${rules}" language="java" seed="1"`);
      expect(lab.counts[lab.files[0].name.replace(".java", "").toLowerCase()]).to.be.above(0);
      await lab.step(20);
      const copy = fixtureSync(await share(lab, "Tag"));
      await settle(copy);
      expect([copy.steps, copy.counts, textOf(copy, ".problem, [part=error]")]).to.eql([20, lab.counts, ""]);
    });
  }

  it("tells a critter where it is, and shows what it prints", async () => {
    const code = `import java.awt.Color;
      public class Probe extends GVcritter {
        public Probe(Location loc) { super(loc); }
        public Attack getAttack(GVcritter other) { return Attack.ROAR; }
        public Direction getMoveDirection() {
          System.out.println(getLocation().getCol() + "," + getLocation().getRow() + " " + 7 / 2);
          return Direction.EAST;
        }
      }`;
    const lab = await mount({ "Probe.java": code }, 'place="probe:3,4"');
    await lab.step(2);
    await until(() => textOf(lab, "samp") === "3,4 3\n4,4 3");
  });

  it("checks a stock species that is dropped on it", async () => {
    const lab = await mount({}, 'rules="zoo"');
    const code = await (await fetch("/site/java/zoo/Bird.java")).text();
    await drop(lab, { "Bird.java": code });
    expect(lab.files.map(({ name }) => name)).to.eql(["Bird.java"]);
    const results = await lab.check();
    expect([results.length > 3, results.filter(({ passed }) => !passed)]).to.eql([true, []]);
  });

  const mistakes = {
    "a missing semicolon": "return Direction.EAST",
    "a division by zero": "int none = 0; none = 1 / none; return Direction.EAST;",
    "an endless loop": "int n = 0; while (n < 1) { n = 0; } return Direction.EAST;",
  };
  for (const [name, body] of Object.entries(mistakes)) {
    it(`marks the line of ${name}`, async () => {
      const lab = await mount({ "Probe.java": critter(body) }, FORAGE);
      await lab.step();
      await until(() => textOf(lab, ".error-line") === body);
      expect(textOf(lab, ".problem")).to.include("Probe.java, line 4");
    });
  }

  it("colours and completes Java", async () => {
    const lab = await mount({ "Probe.java": critter("return Direction.EAST;") }, FORAGE);
    await until(() => all(lab, ".keyword").some(({ textContent }) => textContent === "public"));
    await type(lab, " Color.");
    await until(() => textOf(lab, ".cm-completionLabel").includes("MAGENTA"));
  });

  it("lists a Java critter's last calls", async () => {
    const body = 'System.out.println("looking"); getNeighbor(Direction.NORTH); return Direction.CENTER;';
    const lab = await mount({ "Probe.java": critter(body) }, 'rules="forage" size="9" food="0" place="probe:4,4"');
    await lab.step(2);
    all(lab, "canvas")[0].focus();
    await sendKeys({ press: "Enter" });
    await until(() => textOf(lab, ".calls li"));
    expect(textOf(lab, ".calls li")).to.match(/^2 getMove\(\) → CENTER ?looking ?getNeighbor\(NORTH\) → " "/);
  });
});

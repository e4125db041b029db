import { expect, fixtureSync, oneEvent } from "@open-wc/testing";
import { Direction, FoodType, Speed, worlds, Zoo, ZooCritter } from "../../../dist/engine.js";
import {
  all,
  bench,
  markup,
  mount,
  press,
  rabbit,
  settle,
  share,
  textOf,
  type,
  until,
  withControl,
} from "./support.js";

class Rabbit extends ZooCritter {
  getMove() {
    return Direction.EAST;
  }
  getFoodType() {
    return FoodType.GRASS;
  }
  getSpeed() {
    return Speed.FAST;
  }
}

/** Depends on `Math.random` and on a static field. */
const RESTLESS = rabbit({
  fields: "static calls = 0;",
  move: "return [Direction.NORTH, Direction.EAST, Direction.WEST][(Rabbit.calls++ + (Math.random() * 2 | 0)) % 3];",
});
const CROWDED = 'rules="zoo" size="14" seed="7" populations="rabbit:40 cat:10"';

describe("running code in the lab", () => {
  for (const rules of Object.keys(worlds)) {
    it(`runs the starter of the ${rules}`, async () => {
      const lab = await mount({}, `rules="${rules}" seed="1"`), own = lab.files[0].name.split(".")[0].toLowerCase();
      expect(lab.counts[own]).to.equal(25);
      await lab.step(5);
      expect([lab.steps, textOf(lab, ".problem")]).to.eql([5, ""]);
    });
  }

  it("gives the same run as the bare engine", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit() }, CROWDED);
    const zoo = new Zoo({
      width: 14,
      height: 14,
      seed: 7,
      populations: { rabbit: 40, cat: 10 },
      species: { rabbit: Rabbit },
    });
    await lab.step(20);
    zoo.step(20);
    expect(lab.counts).to.eql(zoo.counts);
    expect(lab.world).to.equal(undefined);
  });

  it("seeds Math.random, and starts static fields afresh on every run, reset and seek", async () => {
    const lab = await mount({ "Rabbit.ts": RESTLESS }, CROWDED), links = [];
    for (const again of [() => {}, () => lab.run(), () => lab.reset(), () => lab.seek(3)]) {
      await again();
      await lab.seek(25);
      await share(lab, "Tag");
      links.push(await share(lab));
    }
    expect(new Set(links).size).to.equal(1);
  });

  it("runs the edited code on Ctrl+Enter, with the same seed, and plays", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit() }, 'rules="zoo"'),
      seed = textOf(lab, "[part=controls]").match(/Seed \d+/)[0];
    await type(lab, "class Hare extends Rabbit {}");
    const reset = oneEvent(lab, "world-reset");
    await withControl("Enter");
    expect((await reset).detail.counts.hare).to.equal(25);
    await until(() => lab.steps > 1);
    expect(textOf(lab, "[part=controls]")).to.include(seed);
    expect(lab.files[0].text.endsWith("{}")).to.equal(true);
  });

  it("joins several files, from children and from src", async () => {
    const lab = await mount(
      { "Rabbit.ts": rabbit({ top: 'import { WAY } from "./way.js";', move: "return WAY;" }) },
      'rules="zoo" populations="rabbit:3" src="/tests/browser/lab/fixtures/way.js"',
    );
    await lab.step(2);
    expect([textOf(lab, "[role=tab]"), lab.steps]).to.eql(["Rabbit.ts\nway.js", 2]);
  });

  it("shows what is printed as text, once, and no more than the cap", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit({ move: 'console.log("<b>hi</b>"); return Direction.EAST;' }) });
    await lab.step(2);
    await until(() => all(lab, "samp").length === 12);
    await lab.seek(1);
    await until(() => all(lab, "samp").length === 6);
    expect(all(lab, "samp")[0].textContent).to.equal("<b>hi</b>");
    const chatty = await mount({ "Rabbit.ts": rabbit({ top: "for (let i = 0; i < 1e5; i++) console.log(i);" }) });
    await until(() => all(chatty, "samp").length === 1001);
    expect(all(chatty, "samp").at(-1).textContent).to.include("Only the first 1000");
  });

  it("shows a match under the submissions' names, and stops where it was scored", async () => {
    const options = { width: 14, height: 14, seed: 2, populations: { side1: 20, side2: 20 } };
    const zoo = new Zoo({
      ...options,
      species: {
        side1: Rabbit,
        side2: class extends Rabbit {
          getMove() {
            return Direction.NORTH;
          }
        },
      },
    });
    zoo.step(6);
    const entrants = ["EAST", "NORTH"].map((way, seat) => ({
      name: `side${seat + 1}`,
      label: `<i>${way}</i>`,
      species: "rabbit",
      program: {
        ...{ rules: "zoo", language: "script", species: ["rabbit"], origins: [], problems: [] },
        code: `${rabbit({ move: `return Direction.${way};` })} return { rabbit: Rabbit };`,
      },
    }));
    const lab = fixtureSync('<critter-lab readonly hide-editor speed="max"></critter-lab>');
    lab.match = { rules: "zoo", options, steps: 6, checksum: zoo.checksum(), entrants };
    await until(() => lab.paused);
    await settle(lab);
    expect([lab.steps, lab.counts, bench(lab), textOf(lab, "[part=error]")]).to.eql([6, zoo.counts, null, ""]);
    expect(textOf(lab, "[part=legend]")).to.include("<i>NORTH</i>");
    lab.match = { ...lab.match, checksum: "0" };
    await lab.seek(6);
    await until(() => textOf(lab, "[part=error]").includes("checksum"));
  });

  describe("sharing", () => {
    it("replays code, options and inputs from a tag", async () => {
      const lab = await mount({ "Rabbit.ts": RESTLESS }, CROWDED);
      await lab.step(4);
      await lab.add("lion", 5);
      await lab.step(9);
      const copy = fixtureSync(await share(lab, "Tag"));
      await settle(copy);
      expect([copy.steps, copy.toCSV(), copy.files, textOf(copy, "[part=error]")]).to.eql([
        13,
        lab.toCSV(),
        lab.files,
        "",
      ]);
    });

    it("opens a link in the lab that it came from, and runs changed code with its options", async () => {
      const labs = [
        ...fixtureSync(`<div>${markup({}, "")}${markup({ "Rabbit.ts": rabbit() }, CROWDED)}</div>`).children,
      ];
      await labs[1].step(3);
      const link = await share(labs[1]), first = labs[0].files;
      await labs[1].reset(99);
      location.hash = new URL(link).hash;
      await until(() => labs[1].steps === 3);
      expect(labs[0].files).to.eql(first);
      await type(labs[1], "Rabbit.prototype.getSpeed = () => Speed.SLOW;");
      await labs[1].run();
      expect(labs[1].counts).to.eql({ cat: 10, rabbit: 40 });
      await labs[1].step(5);
      expect([labs[1].steps, textOf(labs[1], "[part=error]")]).to.eql([5, ""]);
    });

    it("says that a link is damaged, and goes on with the page's own code", async () => {
      location.hash = "lab=c1.AAAA.1.AAAA";
      const lab = await mount({ "Rabbit.ts": rabbit() });
      expect(textOf(lab, ".notice")).to.include("damaged or cut short");
      expect(lab.counts).to.eql({ rabbit: 6 });
    });
  });

  describe("checking", () => {
    const lemming = (way) =>
      rabbit({ move: `return Direction.${way};`, color: 'return "blue";' }).replace("Rabbit", "Lemming").replace(
        '"r"',
        '"e"',
      );

    it("passes a right stock species, and says what differs in a wrong one", async () => {
      const right = await mount({ "Lemming.js": lemming("EAST") }, 'rules="zoo"'),
        checked = oneEvent(right, "lab-check");
      await press(right, "Check my critter");
      expect((await checked).detail.passed).to.equal(true);
      await until(() => /All \d+ checks passed/.test(textOf(right, ".checks")));
      const wrong = await mount({ "Lemming.js": lemming("NORTH") }, 'rules="zoo"');
      expect((await wrong.check()).filter(({ passed }) => !passed)).to.have.length(1);
      await until(() => textOf(wrong, "li.failed").includes("expected EAST, got NORTH"));
    });

    it("says which species have checks", async () => {
      const lab = await mount({ "Rabbit.ts": rabbit() });
      expect(await lab.check()).to.eql([]);
      await until(() => /Nothing to check.*Lemming/.test(textOf(lab, ".checks")));
      expect(textOf(lab, ".checks")).not.to.include("Firefly");
    });

    it("takes its verdict away once other code runs", async () => {
      const lab = await mount({ "Lemming.js": lemming("EAST") }, 'rules="zoo"');
      await lab.check();
      await lab.run();
      await until(() => textOf(lab, ".checks").includes("passed"));
      await type(lab, "// changed");
      await lab.run();
      await until(() => !textOf(lab, ".checks"));
    });

    it("runs an instructor's checks, and blames a mistake in them on them", async () => {
      const withChecks = (code) =>
        mount(
          { "Rabbit.ts": rabbit() },
          undefined,
          `<script type="text/critter-checks" filename="checks.js">${code}</script>`,
        );
      const lab = await withChecks('check("rabbit", "hops", (test) => test.fail("it crawls"));');
      expect((await lab.check()).map(({ name, message }) => [name, message])).to.eql([["hops", "it crawls"]]);
      const broken = await withChecks("null.x;");
      await broken.check();
      await until(() => textOf(broken, ".problem").includes("checks have a mistake. checks.js:1"));
    });

    it("stops at a loop, and names it", async () => {
      const lab = await mount({
        "Lemming.js": lemming("EAST").replace("return Direction", "for (;;); return Direction"),
      }, 'rules="zoo"');
      const results = await lab.check();
      expect(results.find(({ problem }) => problem).problem).to.include({ method: "getMove", line: 5 });
    });
  });
});

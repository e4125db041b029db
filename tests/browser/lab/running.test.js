import { aTimeout, expect, fixtureSync, oneEvent } from "@open-wc/testing";
import { sendKeys } from "@web/test-runner-commands";
import { readLabLink } from "../../../engine/classroom/lab/link.ts";
import { Direction, FoodType, Speed, worlds, Zoo, ZooCritter } from "../../../dist/engine.js";
import {
  all,
  CROWDED,
  mount,
  pane,
  rabbit,
  RESTLESS,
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

describe("running code in the lab", () => {
  for (const rules of Object.keys(worlds)) {
    it(`runs the starter of the ${rules}`, async () => {
      const lab = await mount({}, `rules="${rules}" seed="1"`);
      const own = lab.files[0].name.split(".")[0].toLowerCase();
      expect(lab.counts[own]).to.be.above(0);
      await lab.step(5);
      expect([lab.steps, textOf(lab, ".problem")]).to.eql([5, ""]);
    });
  }

  it("gives a page's starter the samples' small world, if the page asks", async () => {
    const worldOf = async (...args) => (await readLabLink(await share(await mount(...args)))).record.options;
    const sample = { ...await worldOf({}, 'rules="zoo"'), seed: 1 };
    expect((await worldOf({}, 'rules="zoo" seed="1"')).width).to.equal(50);
    expect(await worldOf({ "Rabbit.ts": rabbit() }, 'rules="zoo" seed="1" playground')).to.eql(sample);
    expect((await worldOf({ "Rabbit.ts": rabbit() }, 'rules="zoo" seed="1"')).width).to.be.above(sample.width);
  });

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
    const lab = await mount({ "Rabbit.ts": RESTLESS }, CROWDED);
    const links = [];
    for (const again of [() => {}, () => lab.run(), () => lab.reset(), () => lab.seek(3)]) {
      await again();
      await lab.seek(25);
      await share(lab, "Tag");
      links.push(await share(lab));
    }
    expect(new Set(links).size).to.equal(1);
  });

  it("runs the edited code on Ctrl+Enter, with the same seed, and plays", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit() }, 'rules="zoo"');
    const seed = textOf(lab, "[part=controls]").match(/Seed \d+/)[0];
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
    await lab.add("lion");
    await until(() => all(lab, "samp").length === 6);
    expect(all(lab, "samp")[0].textContent).to.equal("<b>hi</b>");
    const chatty = await mount({ "Rabbit.ts": rabbit({ top: "for (let i = 0; i < 1e5; i++) console.log(i);" }) });
    await until(() => all(chatty, "samp").length === 1001);
    expect(all(chatty, "samp").at(-1).textContent).to.include("Only the first 1000");
  });

  it("makes the student's own species stand out, unless the page says otherwise", async () => {
    const highlighted = async (attributes) =>
      textOf(await mount({ "Rabbit.ts": rabbit() }, attributes), "[part=legend] .chosen");
    expect(await highlighted(CROWDED)).to.match(/^\S* ?rabbit/).and.not.to.include("cat");
    expect(await highlighted(`${CROWDED} highlight="cat"`)).to.include("cat").and.not.to.include("rabbit");
  });

  it("goes back to a kept step without running the code again", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit({ move: 'console.log("asked"); return Direction.EAST;' }) });
    await lab.step(10);
    const { counts } = lab;
    await lab.step(10);
    await until(() => textOf(lab, ".printout").includes("step 20"));
    await lab.seek(10);
    await aTimeout(200);
    expect([lab.steps, lab.counts, textOf(lab, ".printout").includes("step 20")]).to.eql([10, counts, true]);
  });

  it("runs in spite of a broken file that no species uses, and says so", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit(), "Draft.ts": "class Hare extends ZooCritter { getMove( }" });
    await lab.step(2);
    expect(lab.steps).to.equal(2);
    expect(textOf(lab, ".problem.warning")).to.match(/runs without this code.*Draft.ts/);
  });

  it("lets no stock species stand in for one that is broken", async () => {
    const files = { "Rabbit.ts": rabbit(), "Cat.ts": "class Cat extends ZooCritter { getMove( }" };
    const lab = await mount(files, CROWDED);
    expect([lab.counts, all(lab, ".problem.error").length]).to.eql([{}, 1]);
  });

  it("lists what the chosen critter sensed, printed and answered", async () => {
    const move = 'console.log("at", this.info.getX()); return Direction.EAST;';
    const lab = await mount(
      { "Rabbit.ts": rabbit({ move }) },
      'rules="zoo" size="9" grass="0" place="rabbit:1,4 rabbit:1,0"',
    );
    await lab.step(3);
    all(lab, "canvas")[0].focus();
    await sendKeys({ press: "Enter" });
    await until(() => textOf(lab, ".calls li"));
    await expect(lab).to.be.accessible();
    expect(textOf(lab, ".calls li")).to.match(
      /^3 getMove\(\) → EAST ?getX\(\) → 3 ?at 3\ngetSpeed\(\) → FAST\n2 getMove/,
    );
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
    await until(() => lab.steps === 6 && !lab.playing || textOf(lab, "[part=error]"));
    await settle(lab);
    expect([lab.steps, lab.counts, pane(lab), textOf(lab, "[part=error]")]).to.eql([6, zoo.counts, null, ""]);
    expect(textOf(lab, "[part=legend]")).to.include("<i>NORTH</i>");
    lab.match = { ...lab.match, checksum: "0" };
    await lab.seek(6);
    await until(() => textOf(lab, "[part=error]").includes("checksum"));
  });
});

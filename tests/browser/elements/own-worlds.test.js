import { expect } from "@open-wc/testing";
import { Actor, defineWorld, OptionError, registerWorld, Zoo } from "../../../dist/index.js";
import { after, choose, clickCell, collect, frames, part, point, share, show, textOf, until } from "./support.js";

class Rabbit extends Actor {
  act() {
    const cell = this.freeCell();
    if (cell && this.random.chance(this.grid.options.birthRate)) this.spawn("rabbit", cell);
    else if (cell) this.moveTo(cell);
  }
}

function warren(name, more) {
  return defineWorld({
    name,
    width: 12,
    height: 8,
    species: { rabbit: Rabbit },
    populations: { rabbit: 3 },
    options: { birthRate: { default: 0.1 } },
    layers: { clover: { max: 5, color: "green" } },
    ...more,
  });
}

describe("a world of one's own", () => {
  it("runs when it is registered after its tag, with its options as attributes", async () => {
    const element = await show(`<critter-world rules="late" seed="1" birth-rate="30%" paused></critter-world>`);
    expect(textOf(element, "error")).to.contain("rules must be one of").and.contain("registerWorld");
    const Late = warren("late");
    registerWorld(Late);
    await element.step(5);
    expect(element.world.checksum()).to.equal(after(new Late({ seed: 1, birthRate: 0.3 }), 5));
    element.setAttribute("birth-rate", "0");
    await element.step(5);
    await frames();
    expect([element.steps, element.counts, part(element, "error")]).to.eql([5, { rabbit: 3 }, null]);
  });

  it("names a wrong or misspelt option", async () => {
    registerWorld(warren("strict"));
    for (
      const [attribute, cause] of [[`birth-rate="7"`, "birth-rate must be"], [`birthrate="1"`, `mean "birth-rate"`]]
    ) {
      const element = await show(`<critter-world rules="strict" ${attribute}></critter-world>`);
      expect(textOf(element, "error")).to.contain(cause).and.contain(`birth-rate="0.1"`);
    }
  });

  it("begins again when it is registered anew", async () => {
    registerWorld(warren("twice"));
    const element = await show(`<critter-world rules="twice" paused></critter-world>`);
    registerWorld(warren("twice", { populations: { rabbit: 7 } }));
    expect(element.counts).to.eql({ rabbit: 7 });
  });

  it("is refused under a stock name, or if it is no world", () => {
    for (const World of [warren("zoo"), Rabbit, undefined]) expect(() => registerWorld(World)).to.throw(OptionError);
    expect(() => registerWorld(Zoo)).not.to.throw();
  });

  it("has its layers painted, and shares the run through its own page", async () => {
    registerWorld(warren("painted"));
    const element = await show(`<critter-world id="mine" rules="painted" paused></critter-world>`);
    await choose(element, "Tool", "clover");
    for (const [type, x] of [["pointerdown", 1], ["pointermove", 4], ["click", 4]]) point(element, type, x, 2);
    await clickCell(element, 3, 2);
    await element.step(4);
    const row = ({ world }) => [0, 1, 2, 3, 4, 5].map((x) => world.layer("clover", x, 2));
    expect(row(element)).to.eql([0, 5, 5, 0, 5, 0]);
    const link = new URL(await share(element, "Link"));
    expect([link.pathname, link.searchParams.get("critter-world")]).to.eql([location.pathname, "mine"]);
    const copy = await show(await share(element, "Tag"));
    await until(() => copy.steps === 4);
    expect([row(copy), copy.world.checksum()]).to.eql([row(element), element.world.checksum()]);
  });

  it("names no winner where its end is no contest, and shows a fault in its rules", async () => {
    registerWorld(warren("brief", { ended: (grid) => grid.steps >= 3 }));
    const brief = await show(`<critter-world rules="brief" speed="max"></critter-world>`);
    await until(() => textOf(brief, "outcome") === "The end");
    registerWorld(warren("faulty", { step: (grid) => grid.get("clower", grid.cell(0, 0)) }));
    const faulty = await show(`<critter-world rules="faulty" paused></critter-world>`);
    const errors = collect(faulty, "world-error");
    await faulty.step();
    await frames();
    expect(errors.map(({ error }) => error.name)).to.eql(["RulesError"]);
    expect(textOf(faulty, "error")).to.contain(`did you mean "clover"`);
  });
});

import { expect } from "@open-wc/testing";
import { Arena, ArenaCritter, Attack, Direction } from "../../../dist/index.js";
import {
  after,
  choose,
  clickCell,
  facts,
  frames,
  part,
  pixelAt,
  point,
  press,
  share,
  show,
  textOf,
  until,
} from "./support.js";

const STREET =
  `<zombie-city map="........ ..#..... ........" place="human:6,1,west" human-turn="0" paused></zombie-city>`;

describe("teaching from the element", () => {
  it("rewinds with the timeline, the chart and the step button, additions included", async () => {
    const element = await show(`<critter-world seed="2" paused></critter-world>`);
    const world = new Arena({ seed: 2 });
    for (const each of [element, world]) {
      await each.step(10);
      each.add("wolf", 5);
    }
    await element.step(30);
    await frames();
    const timeline = part(element, "timeline");
    expect([timeline.max, timeline.value]).to.eql(["40", "40"]);
    Object.assign(timeline, { value: 16 }).dispatchEvent(new Event("input"));
    await until(() => element.steps === 16);
    await press(element, "Step back");
    await until(() => element.steps === 15);
    expect([element.world.checksum(), timeline.max]).to.eql([after(world, 5), "40"]);
    const plot = part(element, "chart").querySelector("div");
    const { left, width } = plot.getBoundingClientRect();
    plot.dispatchEvent(new MouseEvent("click", { clientX: left + width / 2 }));
    await until(() => element.steps === 20);
    expect(element.world.checksum()).to.equal(after(world, 5));
  });

  it("charts the counts, with labelled axes", async () => {
    const element = await show(`<critter-world populations="ant:10" paused></critter-world>`);
    await element.step(1);
    element.add("ant", 10);
    await element.step(1);
    await frames();
    const labels = [...part(element, "chart").querySelectorAll("p > span")].map((each) => each.textContent);
    expect(labels).to.eql(["20", "alive", "0", "0", "step", "2"]);
    expect([...part(element, "chart").querySelector("polyline").points].map(({ x, y }) => [x, y]))
      .to.eql([[0, 50], [50, 0], [100, 0]]);
  });

  it("follows an agent to its death, and back", async () => {
    class Post extends ArenaCritter {
      mood = "calm";
      heading = Direction.EAST;
      getMoveDirection() {
        return this.heading;
      }
      getAttack() {
        return Attack.FORFEIT;
      }
    }
    const element = await show(`<critter-world size="6x1" populations="" seed="1" paused></critter-world>`);
    Object.assign(element, { species: { post: Post }, tool: "post" });
    await element.step(4);
    await frames();
    await clickCell(element, 0, 0);
    await element.step(2);
    element.tool = "inspect";
    await frames();
    await clickCell(element, 2, 0);
    expect(facts(element)).to.eql({ cell: "2, 0", age: "2", mood: '"calm"', heading: "Direction.EAST" });
    element.add("bird", 5);
    await element.step(1);
    await frames();
    expect(textOf(element, "inspector")).to.contain("post #0 Dead · fight · by bird · in step 7");
    expect(textOf(element, "inspector")).to.contain("bird beat post · roar against forfeit · in step 7");
    expect(element.shadowRoot.querySelector(".unseen").textContent).to.contain("post 0. Dead · fight · by bird");
    expect(textOf(element, "legend")).to.contain("kills 1");
    await element.seek(5);
    await frames();
    expect(facts(element)).to.include({ cell: "1, 0", age: "1" });
    await press(element, "Close");
    expect(part(element, "inspector")).to.equal(null);
  });

  for (
    const [rules, species, names] of [["zoo", "rock", ["hunger", "mated"]], ["forage", "stone", ["asleep", "mating"]]]
  ) {
    it(`shows what the ${rules} knows of an agent`, async () => {
      const element = await show(
        `<critter-world rules="${rules}" size="5" place="${species}:1,1" paused></critter-world>`,
      );
      await element.step(3);
      await clickCell(element, 1, 1);
      for (const name of names) expect(facts(element)[name]).to.equal(`${element.world.at(1, 1)[0][name]}`);
    });
  }

  it("shows a kingdom critter's facing", async () => {
    const element = await show(
      `<critter-world rules="kingdom" size="5" place="flytrap:1,1,south" paused></critter-world>`,
    );
    await clickCell(element, 1, 1);
    await press(element, "Step forward");
    expect(facts(element).facing).to.equal("east");
  });

  it("draws a person's line of sight up to a wall, and its trail", async () => {
    const element = await show(STREET);
    const isMarked = (x) => `${pixelAt(element, x, 1)}` !== "0,0,0";
    element.tool = "inspect";
    await frames();
    await clickCell(element, 6, 1);
    expect([facts(element).facing, isMarked(3), isMarked(1)]).to.eql(["west", true, false]);
    await element.step(3);
    await frames();
    expect([isMarked(5), isMarked(7)]).to.eql([true, false]);
  });

  it("drops a zombie on a street, and nobody on a building", async () => {
    const element = await show(STREET);
    await clickCell(element, 2, 1);
    await clickCell(element, 4, 2);
    expect(element.world.agents().map(({ species, x, y }) => [species, x, y])).to.eql([["human", 6, 1], [
      "zombie",
      4,
      2,
    ]]);
    expect(part(element, "error")).to.equal(null);
  });

  it("builds a stroke through buildings and people and past the edge, and erases with a hint", async () => {
    const element = await show(STREET.replace("west", "north"));
    const row = () => Array.from({ length: 8 }, (_, x) => element.world.ground(x, 1)[0]).join("");
    const drag = (from, to) => {
      point(element, "pointerdown", from, 1);
      point(element, "pointermove", to, 1);
      return () => point(element, "click", to, 1);
    };
    await choose(element, "Tool", "wall");
    drag(2, 30)();
    expect(row()).to.equal("oowwwwow");
    await element.step(20);
    expect(row()).to.equal("oowwwwww");
    const release = drag(3, 4);
    await frames();
    expect(textOf(element, "outcome")).to.equal("Erasing");
    release();
    await clickCell(element, 2, 1);
    expect([row(), textOf(element, "outcome")]).to.eql(["ooooowww", ""]);
  });

  it("zooms and pans, and a click still hits its cell", async () => {
    const element = await show(`<zombie-city size="200" buildings="0" populations="{}" paused></zombie-city>`);
    await clickCell(element, 100, 100);
    await press(element, "Zoom in");
    await press(element, "Zoom in");
    await clickCell(element, 20, 100);
    for (const [type, x] of [["pointerdown", 150], ["pointermove", 50], ["click", 50]]) point(element, type, x, 100);
    await frames();
    await clickCell(element, 20, 100);
    const [, zoomed, panned] = element.world.agents();
    expect(zoomed.x).to.be.within(72, 86);
    expect(panned.x - zoomed.x).to.be.within(18, 34);
  });

  it("shows where each species has been, also before the heat map was asked for", async () => {
    const element = await show(
      `<critter-world rules="zoo" size="9x3" grass="0" regrowth="0" place="lemming:0,0 rock:4,2" paused></critter-world>`,
    );
    const ground = pixelAt(element, 2, 0);
    await element.step(5);
    await choose(element, "View", "heat");
    const [red, , blue] = pixelAt(element, 2, 0);
    expect([blue - red > 40, pixelAt(element, 7, 0), element.steps]).to.eql([true, ground, 5]);
    await choose(element, "Of", "rock");
    expect(pixelAt(element, 2, 0)).to.eql(ground);
  });

  it("saves the counts and the picture", async () => {
    const element = await show(`<critter-world seed="3" paused></critter-world>`);
    const files = {};
    const { click } = HTMLAnchorElement.prototype;
    HTMLAnchorElement.prototype.click = function () {
      files[this.download] = fetch(this.href);
    };
    for (const label of ["CSV", "PNG"]) await press(element, label);
    await until(() => files["arena-3.png"]);
    HTMLAnchorElement.prototype.click = click;
    expect(await (await files["arena-3.csv"]).text()).to.equal(element.toCSV());
    expect((await createImageBitmap(await (await files["arena-3.png"]).blob())).width).to.equal(
      part(element, "canvas").width,
    );
  });

  it("opens the version 1 link and record", async () => {
    const get = async (file) => await (await fetch(`/tests/engine/text/fixtures/${file}`)).text();
    const record = JSON.parse(await get("record-v1.json"));
    for (const replay of [await get("link-v1.txt"), record]) {
      const element = await show(`<zombie-city paused></zombie-city>`);
      element.replay = replay;
      await until(() => element.steps === record.steps);
      expect(element.world.record()).to.eql(record);
    }
  });

  it("says what is wrong with a replay", async () => {
    const element = await show(`<critter-world paused></critter-world>`);
    await element.step(3);
    const text = new URL(await share(element, "Link")).searchParams.get("replay");
    const record = element.world.record();
    for (
      const [replay, cause] of [
        [text.slice(0, -9), "damaged"],
        ["2" + text.slice(1), "newer"],
        [text.padEnd(3e6, "A"), "length"],
        [{ ...record, options: { width: 1e9 } }, "4096"],
        [{ ...record, checksum: "0" }, "checksum"],
      ]
    ) {
      element.replay = replay;
      await until(() => textOf(element, "error")?.includes(cause));
      expect(element.playing).to.equal(false);
    }
  });
});

// The past, sliders, marks, recordings and replays.
import { expect } from "@open-wc/testing";
import { Arena, City, Direction, Forage, replay, Zoo } from "../../../dist/index.js";
import { recordRun } from "../../../engine/session/mod.ts";
import { decodeReplay } from "../../../engine/text/mod.ts";
import {
  after,
  buttonOf,
  clickCell,
  collect,
  facts,
  frames,
  part,
  press,
  share,
  show,
  textOf,
  until,
} from "./support.js";

/** An ant that counts the moves of all its kind. */
function countingAnt(directionOf = () => Direction.EAST) {
  return class Ant extends Arena.species.ant {
    static moves = 0;
    getMoveDirection() {
      return directionOf(Ant.moves++);
    }
  };
}

describe("the past", () => {
  it("is shown at once, with no step taken again", async () => {
    const ant = countingAnt();
    const element = await show(`<critter-world populations="ant:1" paused></critter-world>`);
    element.species = { ant };
    await element.step(300);
    for (const step of [299, 0, 170]) {
      element.seek(step);
      expect([element.steps, element.counts]).to.eql([step, { ant: 1 }]);
      await frames();
    }
    element.play();
    await until(() => element.steps > 172);
    expect(ant.moves).to.equal(300);
  });

  it("says so when going on from it gives another run", async () => {
    const element = await show(`<critter-world place="ant:0,0" paused></critter-world>`);
    element.species = { ant: countingAnt((moves) => moves < 9 ? Direction.EAST : Direction.SOUTH) };
    await element.step(9);
    await element.seek(4);
    await frames();
    expect(part(element, "notice")).to.equal(null);
    await press(element, "+10 ant");
    expect(textOf(element, "notice")).to.contain("another run");
  });

  it("takes clicks in order while the world runs to a far step", async () => {
    const element = await show(`<zombie-city seed="1" buildings="0" populations="human:9000" paused></zombie-city>`);
    await element.seek(400);
    await element.seek(399);
    for (const x of [10, 90]) await clickCell(element, x, 10);
    await until(() => element.counts.zombie === 2);
    const inputs = element.world.record().inputs.map(([step, , { x }]) => [step, x]);
    expect(inputs).to.eql([[399, 10], [399, 90]]);
  });

  it("plays on past its end, and lets a seek overtake a share, while the world is far behind", async () => {
    const element = await show(`<zombie-city seed="1" buildings="0" populations="human:9000" paused></zombie-city>`);
    await element.seek(300);
    await element.seek(299);
    await frames();
    buttonOf(element, "Link").click();
    await element.seek(1);
    expect([element.world.steps, part(element, "menu").querySelector("input")]).to.eql([1, null]);
    await element.seek(300);
    element.play();
    await until(() => element.steps > 301);
    element.pause();
    const options = { seed: 1, buildings: 0, populations: { human: 9000 } };
    expect(element.world.checksum()).to.equal(after(new City(options), element.steps));
  });

  it("is shared without what came later", async () => {
    const element = await show(`<critter-world paused></critter-world>`);
    await element.step(20);
    element.add("wolf");
    await element.seek(10);
    const { steps, inputs } = decodeReplay(await share(element, "Link"));
    expect([steps, inputs]).to.eql([10, []]);
  });

  it("has marks for extinctions and inputs, which lead there", async () => {
    const element = await show(`<critter-world size="2x1" place="ant:0,0 bird:1,0" seed="1" paused></critter-world>`);
    await element.step(20);
    element.add("bird");
    await element.step(5);
    await frames();
    const marks = [...part(element, "controls").querySelectorAll(".marks i")];
    expect(marks.map(({ title }) => title).join()).to.match(/^Step \d+: ant died out,Step 20: Changed$/);
    marks[1].click();
    expect(element.steps).to.equal(20);
  });
});

describe("sliders", () => {
  it("change an option as an input, which rewinds and is shared", async () => {
    const element = await show(`<critter-world rules="zoo" seed="1" sliders="all" paused></critter-world>`);
    const shown = () => [...part(element, "sliders").children].map((label) => label.innerText.replace(/\s+/g, " "));
    expect(shown()).to.eql(["regrowth 0.00195", "starvation 50"]);
    await element.step(5);
    const slider = part(element, "sliders").querySelector("[aria-label=starvation]");
    slider.value = 7;
    for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type));
    await element.step(10);
    await frames();
    const world = new Zoo({ seed: 1 });
    world.step(5);
    world.setOption("starvation", 7);
    world.step(10);
    expect(replay(decodeReplay(await share(element, "Tag"))).checksum()).to.equal(world.checksum());
    expect(textOf(element, "chart")).to.contain("starvation 7");
    await element.seek(4);
    await frames();
    expect([shown()[1], slider.value]).to.eql(["starvation 50", "50"]);
  });

  it("follow a script's setOption, and are refused for an option that is fixed", async () => {
    const element = await show(`<zombie-city sliders="Sight, humanTurn" paused></zombie-city>`);
    element.setOption("sight", 300);
    await frames();
    expect([...part(element, "sliders").querySelectorAll("input")].map(({ value }) => value)).to.eql(["300", "0.1"]);
    element.sliders = "buildings";
    await frames();
    expect(textOf(element, "error")).to.contain("only at the start");
  });
});

describe("a recording", () => {
  const contest = { sides: ["bird", "vulture"], steps: 12 };
  const recording = recordRun(new Arena({ seed: 1 }), { steps: 12, contest });

  it("plays to its end, says who won, and starts again", async () => {
    const element = await show(`<critter-world speed="max" paused labels='{"bird": "Ada"}'></critter-world>`);
    const ends = collect(element, "world-end");
    element.recording = recording;
    element.play();
    await until(() => textOf(element, "outcome"));
    const world = new Arena({ seed: 1 });
    world.step(12);
    expect([element.counts, element.playing, ends.length]).to.eql([world.counts, false, 1]);
    expect([textOf(element, "outcome"), element.world]).to.eql(["Step limit · Winner: Ada", undefined]);
    await element.step(5);
    element.play();
    expect(element.steps).to.equal(0);
  });

  it("can be inspected and rewound as an attribute, and offers nothing that would change it", async () => {
    const element = await show(`<zombie-city paused></zombie-city>`);
    const place = [{ species: "human", x: 1, y: 1, facing: Direction.EAST }];
    const city = new City({ map: "...... ...... ......", place, humanTurn: 0 });
    element.setAttribute("recording", JSON.stringify(recordRun(city, { steps: 6 })));
    await element.seek(6);
    await element.seek(0);
    await frames();
    part(element, "canvas").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    await frames();
    expect(facts(element)).to.eql({ cell: "1, 1", facing: "east" });
    for (const label of ["Clear", "Link", "+10 human", "Next seed"]) expect(buttonOf(element, label)).to.equal(null);
    expect(() => element.add("human")).to.throw("only be watched");
  });

  it("is refused when it is damaged", async () => {
    const element = await show(`<critter-world recording='{"version": 1'></critter-world>`);
    expect(textOf(element, "error")).to.contain("Check the recording attribute").and.contain("damaged");
  });
});

describe("a replay", () => {
  it("waits for consent if it could stall the page", async () => {
    const element = await show(`<critter-world paused></critter-world>`);
    const resets = collect(element, "world-reset");
    element.replay = new Arena({ seed: 1, width: 3000, height: 3000, populations: { ant: 1 } }).record();
    await frames();
    expect([resets.length, element.world]).to.eql([0, undefined]);
    await press(element, "Open it");
    expect([element.world.width, part(element, "notice")]).to.eql([3000, null]);
  });

  it("from before a rule was mended says why it differs, until it is reset", async () => {
    const element = await show(`<critter-world paused></critter-world>`);
    const species = { guest: class extends Forage.species.ant {} };
    const { revision: _, ...record } = new Forage({ seed: 1, species }).record();
    Object.assign(element, { species, replay: { ...record, steps: 3, checksum: "0" } });
    await until(() => part(element, "notice"));
    expect([element.steps, textOf(element, "notice")]).to.eql([3, element.world.notice]);
    element.reset();
    await frames();
    expect([part(element, "notice"), decodeReplay(await share(element, "Tag")).revision]).to.eql([null, 2]);
  });
});

describe("finding things", () => {
  it("highlights the species under the pointer in the legend, as the attribute does", async () => {
    const element = await show(`<critter-world seed="1" paused></critter-world>`);
    const picture = () => part(element, "canvas").toDataURL();
    const plain = picture();
    const [, bird] = part(element, "legend").children;
    bird.dispatchEvent(new PointerEvent("pointerenter"));
    await frames();
    const pointedAt = picture();
    bird.dispatchEvent(new PointerEvent("pointerleave"));
    await frames();
    expect([pointedAt === plain, picture() === plain]).to.eql([false, true]);
    element.highlight = "Birds";
    await frames();
    expect(picture() === pointedAt).to.equal(true);
  });

  it("follows the inspected agent with the camera", async () => {
    const element = await show(`<critter-world size="90" place="ant:60,30" paused></critter-world>`);
    await clickCell(element, 60, 30);
    await press(element, "Follow");
    await element.step(9);
    await frames(60);
    element.tool = "bird";
    await frames();
    await clickCell(element, 49, 44.5);
    const [ant, bird] = element.world.agents();
    expect(Math.hypot(ant.x - bird.x, ant.y - bird.y)).to.be.within(1, 3);
  });
});

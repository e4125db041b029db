import { expect, oneEvent } from "@open-wc/testing";
import {
  Arena,
  ArenaCritter,
  Attack,
  City,
  CritterWorldElement,
  Direction,
  OptionError,
  SpeciesError,
  worlds,
  Zoo,
} from "../../../dist/index.js";
import * as engine from "../../../dist/engine.js";
import { after, buttonOf, clickCell, collect, frames, part, press, show, textOf, until } from "./support.js";

const DUEL = `size="2x1" place="ant:0,0 bird:1,0" seed="1"`;

describe("the elements' properties, methods and events", () => {
  it("shares its classes with the engine's own entry", () => expect(Zoo).to.equal(engine.Zoo));

  for (const rules of Object.keys(worlds)) {
    it(`runs the ${rules} as the engine does`, async () => {
      const element = await show(`<critter-world rules="${rules}" seed="7" paused></critter-world>`);
      const world = new worlds[rules]({ seed: 7 });
      await element.step(30);
      expect(element.world.checksum()).to.equal(after(world, 30));
      expect([element.steps, element.counts]).to.eql([30, world.counts]);
      await frames();
      const legend = [...part(element, "legend").querySelectorAll("p")];
      expect(legend.map((p) => [p.children[0].textContent, +p.children[1].textContent])).to.eql(
        Object.entries(world.scores),
      );
    });
  }

  it("takes every option of a world", async () => {
    const element = await show(
      `<zombie-city size="40 × 30" seed="x" populations="50 Humans; 2 zombies" buildings="3" sight="4" human-turn="15%"
        zombie-turn="0.5" start-step="20" paused></zombie-city>`,
    );
    const options = { width: 40, height: 30, seed: "x", buildings: 3, sight: 4, humanTurn: 0.15, zombieTurn: 0.5 };
    await until(() => element.steps === 20);
    expect(element.world.checksum()).to.equal(
      after(new City({ ...options, populations: { human: 50, zombie: 2 } }), 20),
    );
  });

  it("works on the line after it is made, outside the page", () => {
    const element = Object.assign(document.createElement("critter-world"), { seed: 4, size: [9, 8] });
    element.step(1);
    expect(element.world.checksum()).to.equal(after(new Arena({ seed: 4, width: 9, height: 8 }), 1));
    expect(element.playing).to.equal(false);
  });

  it("plays and pauses, with at most one world-step in a frame", async () => {
    const element = await show(`<critter-world speed="1000" populations="ant:5"></critter-world>`);
    const times = [];
    element.parentNode.addEventListener("world-step", () => times.push(document.timeline.currentTime));
    await until(() => times.length > 5);
    expect(new Set(times).size).to.equal(times.length);
    expect(element.playing).to.equal(true);
    await press(element, "Pause");
    const { steps } = element;
    await frames();
    expect([element.playing, element.steps, element.hasAttribute("paused")]).to.eql([false, steps, true]);
    element.removeAttribute("paused");
    await until(() => element.steps > steps);
  });

  it("keeps to its speed", async () => {
    const began = performance.now();
    const element = await show(`<critter-world speed="20"></critter-world>`);
    await until(() => element.steps >= 4);
    expect(element.steps).to.be.at.most((performance.now() - began) / 50 + 1);
  });

  it("stops at the step that ends the world, and states the outcome", async () => {
    const element = await show(`<critter-world ${DUEL} speed="max" paused></critter-world>`);
    const ends = collect(element, "world-end");
    const world = new Arena(element.world.record().options);
    while (!world.ended) world.step();
    element.play();
    await until(() => !element.playing);
    await frames();
    expect(ends).to.eql([{ steps: world.steps, counts: { ant: 0, bird: 1 }, seed: 1 }]);
    expect([element.steps, textOf(element, "outcome")]).to.eql([world.steps, "Winner: bird"]);
    await element.step(5);
    await element.seek(world.steps + 2);
    await press(element, "Clear");
    expect([ends.length, textOf(element, "outcome")]).to.eql([1, "Nobody is left"]);
  });

  it("loops with the next seed at the end, and after 500 steps without change", async () => {
    const ending = await show(`<critter-world ${DUEL} speed="max" loop></critter-world>`);
    await until(() => ending.world.seed === 2);
    ending.remove();
    const still = await show(`<critter-world populations="ant:3" seed="run9" speed="max" loop paused></critter-world>`);
    const steps = collect(still, "world-step");
    still.play();
    expect((await oneEvent(still, "world-reset")).detail.seed).to.equal("run10");
    expect(steps.at(-1).steps).to.equal(500);
  });

  it("resets to the same seed without the inputs, or to another", async () => {
    const element = await show(`<critter-world paused></critter-world>`);
    const start = element.world.checksum();
    const resets = collect(element, "world-reset");
    await press(element, "+10 wolf");
    expect(element.counts.wolf).to.equal(12);
    await press(element, "Step forward");
    await press(element, "Reset");
    expect(element.world.checksum()).to.equal(start);
    element.reset(5);
    expect(element.world.checksum()).to.equal(new Arena({ seed: 5 }).checksum());
    expect(resets.length).to.equal(2);
  });

  it("goes on from where a script has stepped its world", async () => {
    const element = await show(`<critter-world paused></critter-world>`);
    element.world.step(20);
    await element.step(2);
    expect([element.steps, element.world.steps]).to.eql([22, 22]);
  });

  it("says so when another seed builds over a placed person", async () => {
    const isOpen = (seed) => new City({ seed, width: 40, height: 40, populations: {} }).ground(9, 9) === "open";
    const seeds = Array.from({ length: 30 }, (_, i) => i);
    const element = await show(`<zombie-city size="40" seed="${seeds.find(isOpen)}" place="human:9,9"></zombie-city>`);
    element.reset(seeds.find((seed) => !isOpen(seed)));
    await frames();
    expect(textOf(element, "error")).to.contain("free cell");
    expect(() => element.reset("")).to.throw(OptionError);
  });

  it("refuses a wrong call and changes nothing", async () => {
    const element = await show(`<critter-world size="3" populations="ant:5" paused></critter-world>`);
    const calls = [
      () => element.add("antt"),
      () => element.add("ant", 5),
      () => element.step(-1),
      () => element.seek(1.5),
    ];
    for (const call of calls) expect(call).to.throw(OptionError);
    await press(element, "+10 ant");
    expect([element.counts, element.steps, textOf(element, "outcome")]).to.eql([{ ant: 5 }, 0, "No room"]);
  });

  it("shows a species' error, and can go back to before it", async () => {
    class Dud extends ArenaCritter {
      moves = 0;
      getMoveDirection() {
        if (++this.moves === 3) throw new Error("tired");
        return Direction.EAST;
      }
      getAttack() {
        return Attack.ROAR;
      }
    }
    const element = await show(`<critter-world paused></critter-world>`);
    const errors = collect(element, "world-error");
    Object.assign(element, { species: { dud: Dud }, populations: "2 duds" });
    await element.step(9);
    await frames();
    expect(errors.map(({ error }) => error instanceof SpeciesError)).to.eql([true]);
    expect(textOf(element, "error")).to.contain("dud.getMoveDirection() failed in step 3: tired");
    await element.seek(2);
    await frames();
    expect([element.steps, part(element, "error")]).to.eql([2, null]);
  });

  it("shows progress in a long seek, and lets any command take over", async () => {
    const element = await show(`<critter-world seed="1" paused></critter-world>`);
    for (
      const command of [() => element.pause(), () => element.seek(3), () => element.reset(), () => element.add("ant")]
    ) {
      const seek = element.seek(1e9);
      await until(() => element.shadowRoot.querySelector("progress")?.value > 0);
      await command();
      await seek;
      const { steps } = element;
      await frames();
      expect([element.steps, element.shadowRoot.querySelector("progress")]).to.eql([steps, null]);
    }
  });

  it("writes a row of CSV for every step, through seeks and additions", async () => {
    const element = await show(`<critter-world populations="ant:2" paused></critter-world>`);
    await element.step(5);
    await element.seek(2);
    element.add("wolf", 0);
    element.add("ant", 3);
    await element.step();
    expect(element.toCSV()).to.equal("step,ant,wolf\n0,2,0\n1,2,0\n2,5,0\n3,5,0\n");
  });

  it("shows the controls that are asked for, and always a way to pause", async () => {
    const element = await show(`<critter-world controls="none"></critter-world>`);
    const labels = () => [...element.shadowRoot.querySelectorAll("button:not([hidden])")].map((each) => each.title);
    expect(labels()).to.eql(["Pause"]);
    await press(element, "Pause");
    expect(labels()).to.eql(["Play"]);
    element.controls = "Play, reset, chart";
    await frames();
    expect([labels(), !!part(element, "chart"), part(element, "legend")]).to.eql([["Play", "Reset"], true, null]);
    const figure = await show(`<critter-world controls="none" paused></critter-world>`);
    expect(figure.shadowRoot.querySelector("button")).to.equal(null);
  });

  it("keeps the menu's +10 under the pointer for a second press", async () => {
    const element = await show(`<critter-world populations="ant:1" paused></critter-world>`);
    await press(element, "More");
    for (let i = 0; i < 2; i++) {
      part(element, "menu").querySelector(".Add button").click();
      await frames();
    }
    expect(element.counts).to.eql({ ant: 1, bird: 20 });
  });

  it("works in a subclass, which gets all of Lit's lifecycle without calling super", async () => {
    const calls = new Set();
    class Subclass extends CritterWorldElement {
      constructor() {
        super();
        this.addController({ hostConnected: () => calls.add("controller") });
      }
      willUpdate() {
        calls.add("willUpdate");
      }
      firstUpdated() {
        calls.add("firstUpdated");
      }
      updated() {
        calls.add("updated");
      }
    }
    customElements.define("sub-world", Subclass);
    const element = await show(`<sub-world size="4" populations="" tool="ant" paused></sub-world>`);
    await clickCell(element, 1, 1);
    expect([calls.size, element.counts]).to.eql([4, { ant: 1 }]);
  });

  it("keeps the seed in use when a constructor fails, for a subclass that restarts", async () => {
    let isBroken = false;
    class Fragile extends Arena.species.ant {
      constructor() {
        super();
        if (isBroken) throw new Error("broken");
      }
    }
    const element = await show(`<critter-world paused></critter-world>`);
    element.species = { fragile: Fragile };
    const { seed } = element.world;
    for (isBroken of [true, false]) {
      element.restart();
      await frames();
      expect(!!part(element, "error")).to.equal(isBroken);
    }
    expect(element.world.seed).to.equal(seed);
  });

  it("takes its labels from the page", async () => {
    const element = await show(
      `<critter-world paused labels='{"Play": "Los", "Step {}": "Schritt {}", "ant": "Ameise"}'></critter-world>`,
    );
    expect(buttonOf(element, "Los")).to.be.instanceOf(HTMLButtonElement);
    expect(textOf(element, "controls")).to.contain("Schritt 0");
    expect(textOf(element, "legend")).to.contain("Ameise");
  });
});

// Situations on other people's pages. Those that need a page of their own are in tests/e2e/.
import { expect } from "@open-wc/testing";
import { worlds } from "../../../dist/index.js";
import {
  after,
  clickCell,
  collect,
  countWakeUps,
  ELEMENTS,
  frames,
  part,
  pixelAt,
  press,
  share,
  show,
  textOf,
  until,
} from "./support.js";

const stateOf = ({ world }) => [world.steps, world.checksum()];

for (const [tag, species] of ELEMENTS) {
  const markup = (attributes) => `<${tag} ${attributes}></${tag}>`;
  const { description } = worlds[tag === "zombie-city" ? "city" : "arena"];

  describe(`<${tag}> on any page`, () => {
    it("is the same after a change of attribute as a fresh element", async () => {
      const element = await show(markup(`seed="1" paused`));
      const given = { seed: 1 };
      for (const [name, value] of [["size", "30x20"], ["populations", `${species}:9`], ["seed", "2"], ["size", null]]) {
        await element.step(3);
        given[name] = value;
        if (value) element.setAttribute(name, value);
        else element.removeAttribute(name);
        const pairs = Object.entries(given).filter(([, text]) => text).map(([key, text]) => `${key}="${text}"`);
        const fresh = await show(markup(`paused ${pairs.reverse().join(" ")}`));
        expect(stateOf(element)).to.eql(stateOf(fresh));
      }
    });

    it("keeps its run when speed, view, controls or tool change", async () => {
      const element = await show(markup("paused"));
      await element.step(4);
      const before = stateOf(element);
      for (const [name, value] of [["speed", "max"], ["view", "heat"], ["controls", "play"], ["tool", species]]) {
        element.setAttribute(name, value);
        await frames();
        expect(stateOf(element)).to.eql(before);
      }
    });

    for (
      const [name, value, cause] of [
        ["size", "0", "1 to 4096"],
        ["size", "1000000000", "1 to 4096"],
        ["populations", `${species}:-1`, "whole number"],
        ["populations", `${species}:2.5`, "whole number"],
        ["populations", `${species}:9999999`, "whole number"],
        ["populations", `${species}x:5`, `did you mean "${species}"`],
        ["populations", "cat:5", `rules="zoo"`],
        ["place", `${species}:900,1`, "x must be"],
        ["map", "... ..", "3 long"],
        ["speed", "fast", "above 0"],
        ["start-step", "-1", "whole number"],
        ["controls", "paly", `did you mean "play"`],
        ["view", "dot", `did you mean "dots"`],
        ["tool", "hammer", "inspect"],
        ["sliders", "alll", `did you mean "all"`],
        ["highlight", "cat", `rules="zoo"`],
        ["size", "“70", "curly quotes"],
      ]
    ) {
      it(`explains ${name}="${value}", and recovers with its example`, async () => {
        const element = await show(markup(""));
        const errors = collect(element, "world-error");
        element.setAttribute(name, value);
        await element.updateComplete;
        expect(textOf(element, "error")).to.contain(`Check the ${name} attribute`).and.contain(cause);
        expect([errors.map(({ error }) => error.option), element.playing]).to.eql([[name], false]);
        const [, example] = part(element, "error").querySelector("code").textContent.split('"');
        if (name === "place") element.setAttribute("map", "..... ..... ..... ..... .....");
        element.setAttribute(name, example);
        await element.updateComplete;
        expect([part(element, "error"), element.playing]).to.eql([null, true]);
      });
    }

    it("names a near miss of an attribute, and leaves others' attributes alone", async () => {
      const element = await show(markup(`paused data-sead="1" x-show="a" role="group" note="b" ng-loop`));
      expect(part(element, "error")).to.equal(null);
      for (const [slip, meant] of [["sead", "seed"], ["population", "populations"], ["start_step", "start-step"]]) {
        element.setAttribute(slip, "7");
        await frames();
        expect(textOf(element, "error")).to.contain(`no attribute "${slip}"; did you mean "${meant}"?`);
        element.removeAttribute(slip);
        await frames();
        expect(part(element, "error")).to.equal(null);
      }
    });

    it("fills a box, where neither the menu nor the inspector shrinks the picture", async () => {
      const element = await show(markup(`tool="inspect" paused style="width: 600px; height: 500px"`));
      await frames();
      const heights = () => [part(element, "stage").offsetHeight, part(element, "frame").scrollHeight <= 500];
      const before = heights();
      await clickCell(element, 9, 9);
      part(element, "canvas").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      await press(element, "More");
      expect([heights(), before[0] > 250, before[1], !!part(element, "inspector")]).to.eql([before, true, true, true]);
    });

    it("gives the picture the height of a wide box, with the scoreboard beside it", async () => {
      const element = await show(markup(`paused style="flex: none; width: 1280px; height: 600px"`));
      await frames();
      const [stage, chart] = ["stage", "chart"].map((name) => part(element, name).getBoundingClientRect());
      expect([stage.height > 520, chart.left >= stage.right, element.offsetHeight]).to.eql([true, true, 600]);
      element.style.height = "";
      await until(() => part(element, "chart").offsetWidth > 1200);
    });

    it("takes curly quotes and no-break spaces", async () => {
      const typed = await show(markup(`size=“30x20” seed="5"\u00a0populations="${species}:\u00a07" paused`));
      expect(stateOf(typed)).to.eql(
        stateOf(await show(markup(`size="30x20" seed="5" populations="${species}:7" paused`))),
      );
    });

    it("goes on with one loop when moved, and leaves nothing running when removed", async () => {
      const element = await show(markup(`speed="60" populations="${species}:5"`));
      const { world, parentNode } = element;
      for (let i = 0; i < 5; i++) parentNode.append(element);
      const { steps } = element;
      await until(() => element.steps > steps);
      expect(element.world).to.equal(world);
      expect(await countWakeUps(() => frames(10))).to.be.within(19, 22);
      element.seek(1e9);
      element.remove();
      await frames(5);
      expect(await countWakeUps((wait) => wait(100))).to.equal(0);
      const reached = element.steps;
      parentNode.append(element);
      await until(() => element.steps > reached + 100);
    });

    it("draws once it is shown, and hides when hidden", async () => {
      const scene = markup(`size="3" map="... ... ..." place="${species}:1,1" view="dots" paused`);
      const slide = await show(`<div style="display: none"><details><summary>World</summary>${scene}</details></div>`);
      const element = slide.querySelector(tag);
      slide.style.display = "";
      slide.firstChild.open = true;
      await frames(5);
      expect(pixelAt(element, 1, 1)).not.to.eql(pixelAt(element, 0, 0));
      expect(part(element, "canvas").clientWidth).to.be.above(200);
      element.hidden = true;
      expect(element.offsetHeight).to.equal(0);
    });

    it("costs nothing off screen or paused, and does not catch up", async () => {
      const many = (attributes) => markup(`size="20" speed="5" ${attributes}`).repeat(15);
      const page = await show(`<div>${many("paused")}<div style="height: 200vh"></div>${many("")}</div>`);
      await countWakeUps((wait) => wait(200));
      expect(await countWakeUps((wait) => wait(1000))).to.equal(0);
      expect([...page.querySelectorAll(tag)].filter(({ steps, playing }) => steps || playing)).to.eql([]);
      const last = page.lastElementChild;
      const steps = collect(last, "world-step");
      last.scrollIntoView();
      await until(() => steps.length);
      scrollTo(0, 0);
      expect(steps[0].steps).to.be.at.most(2);
    });

    for (
      const layout of ["display: flex", "display: grid", "display: grid; grid-template-columns: 1fr", "direction: rtl"]
    ) {
      it(`fits 320 px with ${layout}, and comes to rest`, async () => {
        const parent = await show(`<div style="width: 320px; ${layout}">${markup("paused")}</div>`);
        const element = parent.firstChild;
        const { left, right } = parent.getBoundingClientRect();
        element.shadowRoot.querySelector(".More").click();
        await countWakeUps((wait) => wait(200));
        await frames();
        for (const each of element.shadowRoot.querySelectorAll("[part], button, select")) {
          const box = each.getBoundingClientRect();
          expect([box.left >= left, box.right <= right], each.outerHTML).to.eql([true, true]);
        }
        expect(element.offsetWidth).to.equal(320);
        expect(await countWakeUps((wait) => wait(100))).to.equal(0);
      });
    }

    it("shows its random seed, and shares the run with its clicks", async () => {
      const element = await show(
        markup(`map="${"......... ".repeat(9)}" populations="${species}:1" tool="${species}" paused`),
      );
      expect(textOf(element, "controls")).to.contain(`Seed ${element.world.seed}`);
      await element.step(5);
      for (const x of [2, 3]) await clickCell(element, x, 4);
      await element.step(5);
      expect(element.counts[species]).to.be.above(1);
      const copy = await show(await share(element, "Tag"));
      await until(() => copy.steps === 10);
      expect([copy.localName, stateOf(copy), copy.toCSV()]).to.eql([tag, stateOf(element), element.toCSV()]);
      await copy.seek(2);
      expect(copy.counts[species]).to.equal(1);
    });

    it("thins its history in a long run, and has it back after a rewind", async () => {
      const element = await show(markup(`size="5" populations="${species}:1" paused`));
      for (let i = 0; i < 25; i++) await element.step(10_000);
      await element.step();
      await frames();
      const rows = element.toCSV().trim().split("\n");
      expect([rows.length, rows[1], rows[2], rows.at(-1)]).to.eql([62_503, "0,1", "4,1", "250001,1"]);
      expect(part(element, "chart").querySelectorAll("polyline[points*=',']")[0].points.length).to.be.within(100, 302);
      await element.seek(2);
      expect(element.toCSV()).to.equal(`step,${species}\n0,1\n1,1\n2,1\n`);
    });

    it("keeps odd names and glyphs as text, and each glyph in its cell", async () => {
      const names = ["<b>x</b>", "=1+1", "🐢", "w".repeat(60)];
      const classes = names.map((name) => [
        name,
        class extends description.species[species] {
          toString() {
            return name;
          }
        },
      ]);
      const element = await show(
        markup(`map="${"......... ".repeat(3)}" seed="1" view="glyphs" paused style="width: 320px"`),
      );
      const place = names.map((name, i) => ({ species: name, x: 1 + 2 * i, y: 1 }));
      Object.assign(element, { species: Object.fromEntries(classes), place });
      await frames();
      expect([...element.shadowRoot.querySelectorAll("bdi")].map((each) => each.textContent)).to.have.members(names);
      expect(element.toCSV()).to.equal(`step,<b>x</b>,'=1+1,${names[3]},🐢\n0,1,1,1,1\n`);
      expect(part(element, "frame").scrollWidth).to.be.at.most(320);
      const canvas = part(element, "canvas");
      const size = canvas.width / 9;
      const emptyColumns = () => {
        const strip = (x) => canvas.getContext("2d").getImageData(x * size + 3, 0, size - 6, canvas.height).data.join();
        return [0, 2, 4, 6, 8].map(strip).join();
      };
      const besideGlyphs = emptyColumns();
      element.species = Object.fromEntries(names.map((name) => [name, description.species[species]]));
      await frames();
      expect(besideGlyphs === emptyColumns()).to.equal(true);
    });

    it("draws the same picture in right-to-left text", async () => {
      const pictures = [];
      for (const dir of ["ltr", "rtl"]) {
        const element = await show(markup(`dir="${dir}" size="4" place="${species}:1,1" seed="1" paused`));
        element.species = {
          [species]: class extends description.species[species] {
            toString() {
              return ">";
            }
          },
        };
        await frames();
        pictures.push(part(element, "canvas").toDataURL());
      }
      expect(pictures[0] === pictures[1]).to.equal(true);
    });

    it("gives the same run whether or not it is watched", async () => {
      const element = await show(markup(`seed="3" size="40" view="heat" tool="inspect" speed="200"`));
      part(element, "canvas").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      await until(() => element.steps > 30 || !element.playing);
      expect(element.world.checksum()).to.equal(
        after(new worlds[description.name]({ seed: 3, width: 40, height: 40 }), element.steps),
      );
    });
  });
}

import { expect, fixtureSync } from "@open-wc/testing";
import { all, mount, settle, share, textOf, type, until } from "./support.js";

const POND = `class Frog extends Actor {
  act() {
    const cell = this.freeCell();
    if (cell && this.random.chance(this.grid.options.spawning)) this.spawn("frog", cell);
  }
}
defineWorld({
  name: "pond",
  width: 12,
  height: 12,
  species: { frog: Frog },
  populations: { frog: 3 },
  options: { spawning: { default: 0 } },
});
`;

describe("a world of one's own in the lab", () => {
  it("runs the world that a file defines, with its options as attributes", async () => {
    const still = await mount({ "pond.js": POND }, 'seed="1"');
    const lively = await mount({ "pond.js": POND }, 'rules="pond" seed="1" spawning="1"');
    for (const lab of [still, lively]) await lab.step();
    expect([still.counts, lively.counts]).to.eql([{ frog: 3 }, { frog: 6 }]);
    expect(textOf(still, ".actions")).not.to.match(/Check|Spar/);
  });

  it("carries the world, its options and their changes in a link", async () => {
    const lab = await mount({ "pond.js": POND }, 'seed="1" spawning="0.2"');
    await lab.step(3);
    await lab.setOption("spawning", 0.5);
    await lab.step(3);
    const copy = fixtureSync(await share(lab, "Tag"));
    await settle(copy);
    expect([copy.steps, copy.toCSV(), textOf(copy, "[part=error], .problem")]).to.eql([6, lab.toCSV(), ""]);
  });

  it("marks a mistake in the definition, and one in the rules as they run", async () => {
    const refused = await mount({ "pond.js": POND.replace("spawning: {", "seed: {") }, "");
    expect(textOf(refused, ".problem")).to.match(/seed.*pond.js/);
    const failing = await mount({ "pond.js": POND.replace("const cell", 'this.neighbor("forg"); const cell') }, "");
    await failing.step();
    await until(() => /did you mean "frog".*pond.js, line/.test(textOf(failing, ".problem")));
  });

  it("completes the names of the grid", async () => {
    const lab = await mount({ "pond.js": POND }, "");
    for (
      const [typed, offer] of Object.entries({ "defineW": "defineWorld", "this.": "freeCell", "grid.": "countAround" })
    ) {
      await type(lab, ` ${typed}`);
      await until(() => textOf(lab, ".cm-completionLabel").split("\n").includes(offer), `${offer} after ${typed}`);
    }
  });

  it("gives a student the world that the exercise supplies, out of the editor and in the link", async () => {
    const support = `<script type="text/critter-support" filename="pond.js">${POND}</script>`;
    const lab = await mount(
      { "Heron.js": "class Heron extends Actor { act() {} }" },
      'populations="frog:2 heron:1"',
      support,
    );
    const copy = fixtureSync(await share(lab, "Tag"));
    await settle(copy);
    for (const each of [lab, copy]) expect([each.counts, each.files.length]).to.eql([{ frog: 2, heron: 1 }, 1]);
  });

  it("checks the student's rules", async () => {
    const checks = `<script type="text/critter-checks" filename="checks.js">
      check("rules", "a frog stays", (test) => {
        const scene = test.scene();
        scene.world.place("frog", 1, 1);
        scene.step();
        test.equal("frogs", scene.world.counts.frog, 1);
      });
    </script>`;
    const verdicts = [];
    for (const code of [POND, POND.replace("default: 0", "default: 1")]) {
      const lab = await mount({ "pond.js": code }, "", checks);
      expect(all(lab, ".actions button")[1].textContent).to.include("my rules");
      verdicts.push(...await lab.check());
    }
    expect(verdicts.map(({ passed }) => passed)).to.eql([true, false]);
  });
});

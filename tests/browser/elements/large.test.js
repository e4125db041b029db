// A large world opens after a rehearsal, which nobody may be able to tell from its run. Each world is rehearsed once.
import { expect } from "@open-wc/testing";
import { Arena, Forage, Kingdom, Zoo } from "../../../dist/index.js";
import { after, collect, part, until } from "./support.js";

const OPTIONS = { width: 600, height: 600, seed: 3 };

describe("a large world", () => {
  let element;

  function add(rules, populations, properties) {
    element = Object.assign(document.createElement("critter-world"), properties);
    for (const entry of Object.entries({ rules, populations, size: 600, seed: 3, paused: "" })) {
      element.setAttribute(...entry);
    }
    document.body.append(element);
    return collect(element, "world-reset");
  }

  afterEach(() => element.remove());

  it("opens by itself, in a later task, as the same run", async () => {
    const resets = add("zoo", "ant:900 cat:900");
    await element.updateComplete;
    expect(resets).to.have.length(0);
    expect(part(element, "stage").querySelector("progress").checkVisibility()).to.equal(true);
    await until(() => resets.length === 1);
    await element.step(3);
    const expected = after(new Zoo({ ...OPTIONS, populations: { ant: 900, cat: 900 } }), 3);
    expect([element.world.checksum(), resets.length]).to.eql([expected, 1]);
  });

  it("opens at once for a script that asks, and not again", async () => {
    const resets = add("kingdom", "bear:900");
    await element.updateComplete;
    element.step(2);
    await new Promise((resolve) => setTimeout(resolve, 300));
    const expected = after(new Kingdom({ ...OPTIONS, populations: { bear: 900 } }), 2);
    expect([element.world.checksum(), resets.length]).to.eql([expected, 1]);
  });

  it("opens only what the attributes have come to meanwhile", async () => {
    const resets = add("forage", "ant:900");
    await element.updateComplete;
    element.setAttribute("populations", "bird:800");
    await until(() => resets.length === 1);
    const expected = new Forage({ ...OPTIONS, populations: { bird: 800 } }).checksum();
    expect([element.world.checksum(), resets.length]).to.eql([expected, 1]);
  });

  it("shows a mistake that is made meanwhile, and opens once that is mended", async () => {
    const resets = add("city", "human:900");
    const errors = collect(element, "world-error");
    await element.updateComplete;
    element.setAttribute("populations", "humen:x");
    await until(() => errors.length === 1);
    element.setAttribute("populations", "human:700");
    await until(() => resets.length === 1);
    expect(element.counts).to.eql({ human: 700 });
  });

  it("builds none of a user's species for a rehearsal", async () => {
    let built = 0;
    class Ant extends Arena.species.ant {
      number = built++;
    }
    const resets = add("arena", "ant:900", { species: { ant: Ant } });
    await until(() => resets.length === 1);
    expect(built).to.equal(900);
  });
});

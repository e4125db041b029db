import { expect, oneEvent } from "@open-wc/testing";
import { sendKeys } from "@web/test-runner-commands";
import { all, coverOf, lemming, mount, press, rabbit, textOf, type, until } from "./support.js";

describe("checking", () => {
  it("passes a right stock species, and says what differs in a wrong one", async () => {
    const right = await mount({ "Lemming.js": lemming("EAST") }, 'rules="zoo"');
    const checked = oneEvent(right, "lab-check");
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

  it("takes its verdict away as soon as the code changes, until the change is undone", async () => {
    const lab = await mount({ "Lemming.js": lemming("EAST") }, 'rules="zoo"');
    await lab.check();
    await lab.run();
    await until(() => textOf(lab, ".checks").includes("passed"));
    await type(lab, " ");
    await until(() => textOf(lab, ".checks") === "The code has changed. Check it again.");
    expect(textOf(lab, ".result-tabs")).to.equal("Checks out of date");
    await sendKeys({ press: "Backspace" });
    await until(() => textOf(lab, ".checks").includes("passed"));
  });

  it("folds the results away while the code does not compile", async () => {
    const lab = await mount({ "Lemming.js": lemming("NORTH") }, 'rules="zoo"');
    await lab.check();
    await type(lab, "1 +");
    await lab.run();
    await until(() => textOf(lab, ".problem") && !textOf(lab, ".checks"));
    await type(lab, "1");
    await lab.run();
    await until(() => textOf(lab, "li.failed"));
  });

  it("shows what the code prints during the checks", async () => {
    const lab = await mount({ "Lemming.js": lemming("EAST", 'console.log("asked");') }, 'rules="zoo"');
    await lab.check();
    await until(() => textOf(lab, ".checks samp").startsWith("asked"));
  });

  it("plays a failing situation beside the expected one, and goes back to the world", async () => {
    const lab = await mount(
      { "Lemming.js": lemming("EAST", "if (++this.moves === 3) return Direction.NORTH;") },
      'rules="zoo"',
    );
    await lab.check();
    await press(lab, "Show me");
    const { shadowRoot } = await coverOf(lab);
    await until(() => shadowRoot.querySelector(".parted"));
    const sides = [...shadowRoot.querySelectorAll("figure")].map((figure) => [
      figure.querySelector("code").textContent,
      figure.querySelector(".critter").getAttribute("transform"),
    ]);
    expect(sides).to.eql([["NORTH", "translate(2 -1)"], ["EAST", "translate(3 0)"]]);
    await expect(lab).to.be.accessible();
    all(lab, "critter-lab-cover")[0].shadowRoot.querySelector("button").click();
    await until(() => !all(lab, "critter-lab-cover").length);
  });

  it("takes a published assignment's checks as data", async () => {
    const plan = { stock: false, structure: [{ species: "rabbit", rule: "private-fields" }] };
    const child = (text) => `<script type="text/critter-checks" filename="checks.json">${text}</script>`;
    const lab = await mount({ "Rabbit.ts": rabbit() }, undefined, child(JSON.stringify(plan)));
    expect((await lab.check()).map(({ id, passed }) => [id, passed])).to.eql([["rabbit.private-fields", false]]);
    const broken = await mount({ "Rabbit.ts": rabbit() }, undefined, child("{"));
    await broken.check();
    await until(() => textOf(broken, ".problem").includes("checks.json is not JSON"));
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
    await until(() => textOf(broken, ".problem").includes("checks cannot be loaded: checks.js:1"));
  });

  it("stops at a loop, and names it", async () => {
    const lab = await mount({
      "Lemming.js": lemming("EAST").replace("return Direction", "for (;;); return Direction"),
    }, 'rules="zoo"');
    const results = await lab.check();
    expect(results.find(({ problem }) => problem).problem).to.include({ method: "getMove", line: 5 });
  });
});

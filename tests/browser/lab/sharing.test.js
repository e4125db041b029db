import { expect, fixtureCleanup, fixtureSync } from "@open-wc/testing";
import {
  codeOf,
  copyLink,
  CROWDED,
  lemming,
  markup,
  mount,
  rabbit,
  RESTLESS,
  settle,
  share,
  textOf,
  type,
  until,
} from "./support.js";

const CHECKS = '<script type="text/critter-checks" filename="checks.js">check("rabbit", "hops", () => {});</script>';

/** Opens a link, or the one in an iframe, as a reader who has no drafts. */
function follow(link, ...args) {
  fixtureCleanup();
  localStorage.clear();
  history.replaceState(null, "", /#lab=[^"]*/.exec(link)[0]);
  return mount(...args);
}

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
    const link = await share(labs[1]);
    const first = labs[0].files;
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

  it("gives the editor's code and the world's options, also before that code has run", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit() }, CROWDED);
    await lab.step(3);
    await type(lab, "// mended");
    for (const link of [await share(lab), await copyLink(lab)]) {
      const copy = await follow(link, {}, "");
      expect([codeOf(copy), copy.steps, copy.counts]).to.eql([`${rabbit()}// mended`, 0, { cat: 10, rabbit: 40 }]);
      expect(textOf(copy, "[part=controls]")).to.include("Seed 7");
    }
  });

  it("gives code that has never compiled, which runs in the same world once it is mended", async () => {
    const lab = await mount({ "Rabbit.ts": `${rabbit()}1 +` }, CROWDED);
    const copy = await follow(await copyLink(lab), {}, "");
    expect(codeOf(copy)).to.equal(`${rabbit()}1 +\n`);
    expect(textOf(copy, ".problem.error")).to.include("Rabbit.ts");
    await type(copy, "1");
    await copy.run();
    expect(copy.counts).to.eql({ cat: 10, rabbit: 40 });
  });

  it("keeps the instructor's checks in an iframe and in a tag", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit() }, undefined, CHECKS);
    const tag = await share(lab, "Tag");
    const framed = await follow(await share(lab, "Iframe"), {}, "");
    for (const copy of [framed, fixtureSync(tag)]) {
      expect((await copy.check()).map(({ name }) => name)).to.eql(["hops"]);
    }
  });

  it("lets no link bring its own checks to a page's exercise", async () => {
    const link = await copyLink(await mount({ "Lemming.js": lemming("NORTH") }, 'rules="zoo"', CHECKS));
    const results = await (await follow(link, { "Lemming.js": lemming("WEST") }, 'rules="zoo"')).check();
    expect(results.filter(({ passed }) => !passed).map(({ message }) => message).join()).to.include("got NORTH");
  });

  it("leaves a link for another exercise alone", async () => {
    const link = await copyLink(await mount({ "Rabbit.ts": rabbit({ top: "// Theirs." }) }, 'id="hare" rules="zoo"'));
    expect(codeOf(await follow(link, { "Rabbit.ts": rabbit() }, 'id="rabbit" rules="zoo"'))).to.equal(rabbit());
  });
});

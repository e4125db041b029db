import { expect } from "@open-wc/testing";
import { sendKeys } from "@web/test-runner-commands";
import { all, copyLink, coverOf, drop, mount, press, revisit, select, textOf, type, until } from "./support.js";

/** In the arena, a roar beats a scratch, and anything beats a forfeit. */
const fighter = (attack, name = "Husky") =>
  `class ${name} extends ArenaCritter {
    getMoveDirection() { return this.random.direction(); }
    getAttack() { return Attack.${attack}; }
  }`;

const SMALL = 'rules="arena" size="6" populations="husky:3" match-steps="60" match-count="4"';

/** Does something that starts a round, and gives the verdict at its end. */
async function round(lab, start = () => press(lab, "Spar")) {
  const before = textOf(lab, ".sparring");
  await start();
  await until(() =>
    textOf(lab, ".sparring") !== before && !/^$|Playing|changed/.test(textOf(lab, ".sparring .verdict b"))
  );
  return textOf(lab, ".sparring .verdict b");
}

describe("sparring", function () {
  // One test plays eight hundred matches.
  this.timeout(120_000);

  it("plays a hundred matches, keeps the version, and says whether the next is better, also on a later visit", async () => {
    const files = { "Husky.js": fighter("FORFEIT") };
    let lab = await mount(files, SMALL);
    expect(await round(lab)).to.include("Kept as version 1");
    expect(all(lab, ".matches button")).to.have.length(100);
    expect(textOf(lab, ".standing")).to.match(/^0% 0 won, 0 drawn, 100 lost. Likely 0% to 4%/);
    await drop(lab, { "Husky.js": fighter("ROAR") });
    expect(textOf(lab, ".sparring .verdict")).to.include("The code has changed");
    lab = await revisit(files, SMALL);
    expect(await round(lab)).to.equal("Better than version 1, which scores 0%.");
    await type(lab, "// Only a comment.");
    expect(await round(lab)).to.equal("Too close to tell from version 2, which scores 100%.");
    await drop(lab, files);
    expect(await round(lab)).to.equal("Worse than version 3, which scores 100%.");
    expect(await round(lab, () => select(lab, "Opponent", "Version 2"))).to.equal("Worse than version 2.");
  });

  it("shows a loss exactly as it was scored, and tells the page nothing of it", async () => {
    const lab = await mount({ "Husky.js": fighter("FORFEIT") }, SMALL);
    const heard = [];
    await round(lab);
    lab.addEventListener("world-step", (event) => heard.push(event));
    await press(lab, "Watch a loss");
    const match = await coverOf(lab);
    await match.ready;
    await match.seek(match.match.steps);
    await until(() => textOf(match, "[part=outcome]").includes("Ant"));
    await expect(lab).to.be.accessible();
    const [, own, rival] = /Lost (\d+)–(\d+)/.exec(all(lab, ".matches .lost")[0].ariaLabel).map(Number);
    expect([Object.values(match.counts), textOf(match, "[part=error], [part=notice]"), heard]).to.eql([
      [own, rival],
      "",
      [],
    ]);
  });

  it("plays a friend's link whose class has the same name, and refuses a damaged one", async () => {
    const link = await copyLink(await mount({ "Husky.js": fighter("SCRATCH") }, `${SMALL} draft="friend"`));
    const lab = await revisit({ "Husky.js": fighter("POUNCE") }, SMALL);
    const invite = async (text) => {
      await press(lab, "Friend");
      await until(() => all(lab, "#friend:focus").length);
      all(lab, "#friend")[0].value = text;
      await sendKeys({ press: "Enter" });
    };
    await round(lab);
    await invite(link.slice(0, -200));
    await until(() => textOf(lab, ".sparring .fault").includes("damaged or cut short"));
    await invite(link);
    await until(() =>
      textOf(lab, "[aria-label=Opponent]").includes("Friend") && all(lab, ".matches button").length === 100
    );
    expect(textOf(lab, ".standing")).to.include("100 lost");
    expect(all(lab, "[aria-label=Opponent]")[0].selectedOptions[0].text).to.equal("Friend's Husky");
  });

  it("plays among the exercise's bystanders, and against them", async () => {
    const support = `<script type="text/critter-support" filename="Dummy.js">${fighter("FORFEIT", "Dummy")}</script>`;
    const lab = await mount({ "Husky.js": fighter("ROAR") }, `${SMALL} bystanders="dummy:2"`, support);
    await round(lab);
    expect([lab.files.length, textOf(lab, ".rate")]).to.eql([1, "100%"]);
    all(lab, ".matches button")[0].click();
    const match = await coverOf(lab);
    await match.ready;
    await match.seek(0);
    expect(match.counts).to.eql({ dummy: 2, side1: 4, side2: 4 });
  });

  it("names the code that forfeits", async () => {
    const lab = await mount({ "Husky.js": fighter("ROAR.x.y") }, SMALL);
    await round(lab);
    expect(textOf(lab, ".sparring .fault")).to.match(/Your Husky forfeited: Husky.js:3/);
  });
});

import { aTimeout, expect, oneEvent } from "@open-wc/testing";
import { sendKeys } from "@web/test-runner-commands";
import {
  all,
  choose,
  codeOf,
  drop,
  mount,
  press,
  rabbit,
  revisit,
  select,
  textOf,
  type,
  until,
  withControl,
} from "./support.js";

const FILES = { "Rabbit.ts": rabbit() };

/** The file that Download saves. */
async function download(lab) {
  const { click } = HTMLAnchorElement.prototype;
  const { promise, resolve } = Promise.withResolvers();
  HTMLAnchorElement.prototype.click = function () {
    resolve(this);
  };
  await choose(lab, "Download");
  const anchor = await promise;
  HTMLAnchorElement.prototype.click = click;
  return new File([await (await fetch(anchor.href)).blob()], anchor.download);
}

describe("editing in the lab", () => {
  it("completes constants, inherited members and what they lead to", async () => {
    const offers = {
      "Speed.": "MEDIUM",
      "this.": "getFoodType",
      "this.info.": "getHungerLevel",
      "this.random.": "chance",
      ZooC: "ZooCritter",
    };
    const lab = await mount(FILES);
    for (const [typed, offer] of Object.entries(offers)) {
      await type(lab, ` ${typed}`);
      await until(() => textOf(lab, ".cm-completionLabel").split("\n").includes(offer), `${offer} after ${typed}`);
    }
  });

  it("adds, renames and deletes files, each with its own undo history", async () => {
    const lab = await mount(FILES);
    await type(lab, "// one");
    await press(lab, "New file");
    await sendKeys({ type: "Rabbit" });
    await sendKeys({ press: "Enter" });
    await until(() => textOf(lab, ".menu").includes("already a file named Rabbit.ts"));
    await sendKeys({ type: "2" });
    await sendKeys({ press: "Enter" });
    await type(lab, "// two");
    await choose(lab, "Rename");
    await sendKeys({ type: "notes" });
    await sendKeys({ press: "Enter" });
    expect(lab.files[1]).to.eql({ name: "notes.ts", text: "// two" });
    await choose(lab, "Delete");
    await type(lab, "");
    await withControl("z");
    expect(lab.files).to.eql([{ name: "Rabbit.ts", text: rabbit() }]);
  });

  it("opens dropped files in place of the sample, however they were saved", async () => {
    const lab = await mount({}, 'rules="zoo"');
    const hare = rabbit().replace("Rabbit", "Hare");
    const changed = oneEvent(lab, "lab-change");
    await drop(lab, { "HARE.TS": `\uFEFF${hare.replaceAll("\n", "\r\n")}` });
    expect((await changed).detail.files).to.eql([{ name: "HARE.TS", text: hare }]);
    await until(() => lab.counts.hare > 0);
  });

  it("refuses what is no source file, or too large, and keeps the code", async () => {
    for (
      const [files, said] of [[{ "a.class": "x" }, "not a source file"], [{ "a.js": " ".repeat(1e6 + 1) }, "too large"]]
    ) {
      const lab = await mount(FILES);
      await drop(lab, files);
      expect([textOf(lab, ".notice").includes(said), codeOf(lab)]).to.eql([true, rabbit()]);
    }
  });

  it("downloads a single file as it is", async () => {
    const saved = await download(await mount(FILES));
    expect([saved.name, await saved.text()]).to.eql(["Rabbit.ts", rabbit()]);
  });

  it("downloads several files as a zip, which opens again whole", async () => {
    const lab = await mount({ ...FILES, "notes.js": "// Hé 🐇" });
    const { files } = lab;
    const saved = await download(lab);
    const other = await revisit({}, 'rules="zoo"');
    await drop(other, { [saved.name]: saved });
    expect([saved.name, other.files]).to.eql(["Rabbit.zip", files]);
  });

  it("opens a second copy of a file in the place of the first", async () => {
    const lab = await mount(FILES);
    await drop(lab, { "Rabbit (1).ts": rabbit({ top: "// Mine." }), "Rabbit.class": "" });
    expect(lab.files).to.eql([{ name: "Rabbit.ts", text: rabbit({ top: "// Mine." }) }]);
  });

  it("goes to the world and the language of the files that are opened, and keeps the other draft", async () => {
    const giant = "class Ogre extends KingdomCritter { getMove(): Action { return Action.HOP; } }";
    let lab = await mount({}, 'picker rules="zoo"');
    await type(lab, "// mine");
    await drop(lab, { "Ogre.ts": giant });
    lab = await revisit({}, 'picker rules="zoo"');
    expect([all(lab, ".picker select").map(({ value }) => value), codeOf(lab)]).to.eql([
      ["kingdom", "typescript"],
      giant,
    ]);
    select(lab, "World", "Zoo");
    await until(() => "rabbit" in lab.counts);
    select(lab, "Language", "JavaScript");
    await until(() => codeOf(lab).endsWith("// mine"));
  });

  it("brings a deleted file back, and keeps what was typed since", async () => {
    const lab = await mount({ "notes.js": "// Notes.", ...FILES });
    await choose(lab, "Delete");
    await type(lab, "// later");
    await press(lab, "Undo");
    expect(lab.files.map(({ text }) => text)).to.eql(["// Notes.\n", `${rabbit()}// later`]);
  });

  it("offers no Undo that would take later typing back", async () => {
    const lab = await mount(FILES);
    await type(lab, "// mine");
    await choose(lab, "Back to the starter");
    await type(lab, "// later");
    await until(() => !textOf(lab, ".notice"));
  });

  it("starts a new line on Enter after a whole name, and completes a part of one", async () => {
    const lab = await mount(FILES);
    for (const typed of ["Direction.NORTH", "Direction.SOU"]) {
      await type(lab, typed);
      await until(() => textOf(lab, "[aria-selected] .cm-completionLabel").startsWith(typed.split(".")[1]));
      // CodeMirror ignores Enter for a moment after the list opens.
      await aTimeout(200);
      await sendKeys({ press: "Enter" });
    }
    expect(codeOf(lab)).to.equal(`${rabbit()}Direction.NORTH\nDirection.SOUTH`);
  });

  it("takes no edits and no drafts while read-only", async () => {
    await type(await mount(FILES), "// mine");
    const lab = await revisit(FILES, 'rules="zoo" readonly');
    await type(lab, "x");
    expect(codeOf(lab)).to.equal(rabbit());
  });

  it("lets the student pick a world, and comes back to it", async () => {
    const lab = await mount({}, "picker");
    select(lab, "World", "City");
    await until(() => "zombie" in lab.counts);
    expect((await revisit({}, "picker")).counts).to.have.property("zombie");
  });
});

import { expect, fixtureCleanup, fixtureSync, oneEvent } from "@open-wc/testing";
import { sendKeys } from "@web/test-runner-commands";
import { all, drop, markup, mount, press, rabbit, settle, share, textOf, type, until, withControl } from "./support.js";

const FILES = { "Rabbit.ts": rabbit() };
const code = (lab) => lab.files.map(({ text }) => text).join("");

async function choose(lab, item) {
  await press(lab, "File");
  await press(lab, item);
}

/** A later visit: the same markup, in a new element. */
async function revisit(...args) {
  fixtureCleanup();
  return await mount(...args);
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
    const lab = await mount({}, 'rules="zoo"'),
      hare = rabbit().replace("Rabbit", "Hare"),
      changed = oneEvent(lab, "lab-change");
    await drop(lab, { "HARE.TS": `\uFEFF${hare.replaceAll("\n", "\r\n")}` });
    expect((await changed).detail.files).to.eql([{ name: "HARE.TS", text: hare }]);
    await until(() => lab.counts.hare === 25);
  });

  it("refuses what is no source file, or too large, and keeps the code", async () => {
    for (
      const [files, said] of [[{ "a.class": "x" }, "not a source file"], [{ "a.js": " ".repeat(1e6 + 1) }, "too large"]]
    ) {
      const lab = await mount(FILES);
      await drop(lab, files);
      expect([textOf(lab, ".notice").includes(said), code(lab)]).to.eql([true, rabbit()]);
    }
  });

  it("downloads the file in view", async () => {
    const lab = await mount(FILES), { click } = HTMLAnchorElement.prototype;
    const saved = new Promise((resolve) =>
      HTMLAnchorElement.prototype.click = function () {
        resolve(this);
      }
    );
    await choose(lab, "Download");
    const { download, href } = await saved;
    HTMLAnchorElement.prototype.click = click;
    expect([download, await (await fetch(href)).text()]).to.eql(["Rabbit.ts", rabbit()]);
  });

  it("takes no edits and no drafts while read-only", async () => {
    await type(await mount(FILES), "// mine");
    const lab = await revisit(FILES, 'rules="zoo" readonly');
    await type(lab, "x");
    expect(code(lab)).to.equal(rabbit());
  });

  it("lets the student pick a world, and comes back to it", async () => {
    const lab = await mount({}, "picker"), [world] = all(lab, ".picker select");
    world.value = "city";
    world.dispatchEvent(new Event("change"));
    await until(() => "zombie" in lab.counts);
    expect((await revisit({}, "picker")).counts).to.have.property("zombie");
  });
});

describe("the lab's drafts", () => {
  it("deletes another draft, and can undo that", async () => {
    const lab = await mount(FILES), isStored = () => Object.values(localStorage).join().includes("// mine");
    await type(lab, "// mine");
    for (const label of ["File", "Back to the starter", "File", "Delete this draft"]) await press(lab, label);
    await until(() => !textOf(lab, ".menu").includes("Other drafts"));
    expect(isStored()).to.equal(false);
    await press(lab, "Undo");
    await until(() => textOf(lab, ".menu").includes("Other drafts"));
    expect(isStored()).to.equal(true);
  });

  it("keeps two alike labs on a page apart", async () => {
    const two = async () => {
      const labs = [...fixtureSync(`<div>${markup(FILES).repeat(2)}</div>`).children];
      await Promise.all(labs.map(settle));
      return labs;
    };
    for (const [index, lab] of (await two()).entries()) await type(lab, `// ${index}`);
    fixtureCleanup();
    expect((await two()).map(code)).to.eql([`${rabbit()}// 0`, `${rabbit()}// 1`]);
  });

  it("keeps a draft when the instructor changes the starter", async () => {
    await type(await mount(FILES), "// mine");
    expect(code(await revisit({ "Rabbit.ts": rabbit({ top: "// Mended." }) }))).to.equal(`${rabbit()}// mine`);
  });

  it("undoes going back to the starter, at once or on a later visit", async () => {
    let lab = await mount(FILES);
    await type(lab, "// mine");
    await choose(lab, "Back to the starter");
    expect(code(lab)).to.equal(rabbit());
    await press(lab, "Undo");
    expect(code(lab)).to.equal(`${rabbit()}// mine`);
    await choose(lab, "Back to the starter");
    await type(lab, "// again");
    lab = await revisit(FILES);
    expect(code(lab)).to.equal(`${rabbit()}// again`);
    await press(lab, "File");
    all(lab, ".menu [role=group] button")[0].click();
    expect(code(lab)).to.equal(`${rabbit()}// mine`);
  });

  it("keeps both the draft and the edits to a link's code", async () => {
    const theirs = rabbit({ top: "// Theirs." }), link = await share(await mount({ "Rabbit.ts": theirs }));
    let lab = await revisit(FILES);
    await type(lab, "// mine");
    location.hash = new URL(link).hash;
    await until(() => code(lab) === theirs);
    await settle(lab);
    await type(lab, "// edited");
    lab = await revisit(FILES);
    expect(code(lab)).to.equal(`${theirs}// edited`);
    location.hash = "a-heading";
    await oneEvent(globalThis, "hashchange");
    await settle(lab);
    expect(code(lab)).to.equal(`${theirs}// edited`);
    await press(lab, "Back to my work");
    await settle(lab);
    expect([code(lab), location.hash]).to.eql([`${rabbit()}// mine`, ""]);
    await press(lab, "File");
    expect(textOf(lab, ".menu")).to.include("from a link");
  });

  it("opens a draft of version 1, and leaves alone what it cannot read", async () => {
    const { key, value } = await (await fetch("/tests/browser/lab/fixtures/draft-1.json")).json();
    const stored = {
      [key]: JSON.stringify(value),
      [`${key}1`]: "{",
      [`${key}2`]: JSON.stringify({ ...value, version: 2 }),
    };
    const { href } = location;
    history.replaceState(null, "", "/course/index.html");
    try {
      for (const name in stored) localStorage.setItem(name, stored[name]);
      const lab = await mount(FILES);
      expect(lab.files).to.eql(value.files);
      await type(lab, "x");
      expect([1, 2].map((n) => localStorage[key + n])).to.eql([1, 2].map((n) => stored[key + n]));
    } finally {
      history.replaceState(null, "", href);
    }
  });

  it("says so once storage is full, and not once it has room again", async () => {
    const lab = await mount(FILES), { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    await type(lab, "/").finally(() => Storage.prototype.setItem = setItem);
    await until(() => textOf(lab, ".notice").includes("Drafts are not kept"));
    expect(textOf(lab, ".actions")).not.to.include("saved");
    await type(lab, "/");
    await until(() => !textOf(lab, ".notice") && textOf(lab, ".actions").includes("Draft saved"));
  });
});

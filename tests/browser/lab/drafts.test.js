import { expect, fixtureCleanup, fixtureSync, oneEvent } from "@open-wc/testing";
import {
  all,
  choose,
  codeOf,
  copyLink,
  markup,
  mount,
  press,
  rabbit,
  revisit,
  select,
  settle,
  share,
  textOf,
  type,
  until,
} from "./support.js";

const FILES = { "Rabbit.ts": rabbit() };

/** Does something while storage refuses every entry. */
async function withFullStorage(work) {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  try {
    await work();
  } finally {
    Storage.prototype.setItem = setItem;
  }
}

function asksBeforeLeaving() {
  return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
}

/** A visit in a new tab, at this query or hash. */
function visitInNewTab(rest, ...args) {
  fixtureCleanup();
  sessionStorage.clear();
  history.replaceState(null, "", location.pathname + rest);
  return mount(...args);
}

describe("the lab's drafts", () => {
  it("deletes another draft, and can undo that", async () => {
    const lab = await mount(FILES);
    const isStored = () => Object.values(localStorage).join().includes("// mine");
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
    expect((await two()).map(codeOf)).to.eql([`${rabbit()}// 0`, `${rabbit()}// 1`]);
  });

  it("keeps a draft when the instructor changes the starter", async () => {
    await type(await mount(FILES), "// mine");
    expect(codeOf(await revisit({ "Rabbit.ts": rabbit({ top: "// Mended." }) }))).to.equal(`${rabbit()}// mine`);
  });

  it("undoes going back to the starter, at once or on a later visit", async () => {
    let lab = await mount(FILES);
    await type(lab, "// mine");
    await choose(lab, "Back to the starter");
    expect(codeOf(lab)).to.equal(rabbit());
    await press(lab, "Undo");
    expect(codeOf(lab)).to.equal(`${rabbit()}// mine`);
    await choose(lab, "Back to the starter");
    await type(lab, "// again");
    lab = await revisit(FILES);
    expect(codeOf(lab)).to.equal(`${rabbit()}// again`);
    await press(lab, "File");
    all(lab, ".menu [role=group] button")[0].click();
    expect(codeOf(lab)).to.equal(`${rabbit()}// mine`);
  });

  it("keeps both the draft and the edits to a link's code", async () => {
    const theirs = rabbit({ top: "// Theirs." });
    const link = await share(await mount({ "Rabbit.ts": theirs }));
    let lab = await revisit(FILES);
    await type(lab, "// mine");
    location.hash = new URL(link).hash;
    await until(() => codeOf(lab) === theirs);
    await settle(lab);
    await type(lab, "// edited");
    lab = await revisit(FILES);
    expect(codeOf(lab)).to.equal(`${theirs}// edited`);
    location.hash = "a-heading";
    await oneEvent(globalThis, "hashchange");
    await settle(lab);
    expect(codeOf(lab)).to.equal(`${theirs}// edited`);
    await press(lab, "Back to my work");
    await settle(lab);
    expect([codeOf(lab), location.hash]).to.eql([`${rabbit()}// mine`, ""]);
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

  it("says so while storage is full, keeps the text for this page, and asks before it is left", async () => {
    let lab = await mount(FILES);
    await withFullStorage(async () => {
      await type(lab, "/");
      await until(() => textOf(lab, ".notice").includes("Drafts are not kept"));
      expect([textOf(lab, ".status"), asksBeforeLeaving()]).to.eql(["Not saved", true]);
      lab = await revisit(FILES);
    });
    await type(lab, "/");
    await until(() => !textOf(lab, ".notice") && textOf(lab, ".status") === "Draft saved");
    expect([codeOf(lab), asksBeforeLeaving()]).to.eql([`${rabbit()}//`, false]);
  });

  it("has one draft, whatever tracking parameters the address has", async () => {
    await type(await visitInNewTab("?id=1", FILES), "// a");
    await type(await visitInNewTab("?utm_source=mail&id=1&fbclid=x", FILES), "b");
    const lab = await visitInNewTab("?id=1", FILES);
    expect([codeOf(lab), textOf(lab, ".notice")]).to.eql([`${rabbit()}// ab`, ""]);
  });

  it("offers newer work that was done under another address", async () => {
    await type(await visitInNewTab("", FILES), "// a");
    await type(await visitInNewTab("?from=mail", FILES), "b");
    const lab = await visitInNewTab("", FILES);
    await press(lab, "Open it");
    expect(codeOf(lab)).to.equal(`${rabbit()}// ab`);
  });

  it("shows the edits when a link is opened again, and offers them without the link", async () => {
    const { hash } = new URL(await copyLink(await mount(FILES)));
    await type(await visitInNewTab(hash, FILES), "// edited");
    let lab = await visitInNewTab(hash, FILES);
    expect(codeOf(lab)).to.equal(`${rabbit()}// edited`);
    expect(textOf(lab, ".notice")).to.include("with your changes");
    lab = await visitInNewTab("", FILES);
    await press(lab, "Open it");
    expect(codeOf(lab)).to.equal(`${rabbit()}// edited`);
  });

  it("offers no way back to work that is on another page", async () => {
    const { hash } = new URL(await copyLink(await mount(FILES)));
    const said = textOf(await visitInNewTab(hash, {}, ""), ".notice");
    expect(said).to.include("on the page where you wrote it").and.not.to.include("Back to my work");
  });

  it("keeps a tab in its world, whatever another tab picks", async () => {
    const lab = await mount({}, 'picker rules="zoo"');
    await type(lab, "// mine");
    const firstTab = Object.entries(sessionStorage);
    const second = await visitInNewTab(location.search, {}, 'picker rules="zoo"');
    select(second, "World", "City");
    await until(() => "zombie" in second.counts);
    sessionStorage.clear();
    for (const [key, text] of firstTab) if (!key.includes("running")) sessionStorage.setItem(key, text);
    expect(codeOf(await revisit({}, 'picker rules="zoo"'))).to.match(/Rabbit[^]*mine$/);
  });

  it("tells other drafts apart by their own lines", async () => {
    const lab = await mount(FILES);
    for (const text of ["// first idea", "// second idea"]) {
      await type(lab, text);
      await choose(lab, "Back to the starter");
    }
    await press(lab, "File");
    expect(textOf(lab, ".draft code")).to.equal("+ // second idea\n+ // first idea");
  });

  it("keeps its drafts when a site's generator puts the files of src into the page", async () => {
    const src = "/tests/browser/lab/fixtures/way.js";
    await type(await mount(FILES, `rules="zoo" src="${src}"`), "// mine");
    const inlined = `<script type="text/critter" filename="way.js" data-src="${src}">export const WAY = 1;</script>`;
    expect(codeOf(await revisit(FILES, 'rules="zoo"', inlined))).to.include("// mine");
  });
});

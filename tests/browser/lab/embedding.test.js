import { aTimeout, expect, fixtureSync, oneEvent } from "@open-wc/testing";
import { sendKeys } from "@web/test-runner-commands";
import { all, markup, mount, pane, press, rabbit, settle, textOf, type, until } from "./support.js";

const FILES = { "Rabbit.ts": rabbit() };
const sandboxes = () => document.querySelectorAll("iframe[sandbox]").length;

describe("the lab in a page", () => {
  it("is a fresh lab after an attribute changes, but goes on if only the look does", async () => {
    const lab = await mount({}, 'rules="zoo" seed="1"');
    await lab.step(3);
    lab.setAttribute("speed", "5");
    lab.setAttribute("view", "dots");
    await settle(lab);
    expect(lab.steps).to.equal(3);
    lab.setAttribute("rules", "Kingdom");
    await settle(lab);
    const fresh = await mount({}, 'rules="kingdom" seed="1"');
    expect([lab.steps, lab.counts, lab.files]).to.eql([0, fresh.counts, fresh.files]);
  });

  const wrong = {
    rules: ["zoe", "zoo", /rules.*did you mean "zoo"/],
    populations: ["rabit:3", "rabbit:3", /populations.*did you mean "rabbit"/],
    src: ["/missing.ts", "", /src.*missing.ts.*404/],
    replay: ["c9.x.y", "", /replay.*newer/],
  };
  for (const [name, [bad, good, pattern]] of Object.entries(wrong)) {
    it(`says that ${name} is wrong, and recovers once it is mended`, async () => {
      const lab = await mount(FILES);
      const failed = oneEvent(lab, "world-error");
      lab.setAttribute(name, bad);
      await failed;
      await until(() => pattern.test(textOf(lab, "[part=error]")));
      lab.setAttribute(name, good);
      await lab.step(2);
      await settle(lab);
      expect([lab.steps, textOf(lab, "[part=error]")]).to.eql([2, ""]);
    });
  }

  it("takes flags as React writes them, curly quotes, and children that come later", async () => {
    const lab = await mount({}, 'rules=“zoo” readonly="false" hide-editor="false"');
    lab.innerHTML = `<script type="text/critter" filename=“Hare.ts”>\n    ${
      rabbit().replace("Rabbit", "Hare")
    }</script>`;
    await until(() => lab.counts.hare > 0);
    expect(lab.files[0].name).to.equal("Hare.ts");
    await type(lab, "x");
    expect(lab.files[0].text.at(-1)).to.equal("x");
  });

  it("names a near miss of one of its attributes", async () => {
    const lab = await mount(FILES, 'rules="zoo" langauge="java"');
    expect(textOf(lab, "[part=error]")).to.include('did you mean "language"');
  });

  it("keeps its exercise when a site's navigation strips the scripts' attributes", async () => {
    // The bare copy runs on the page, so it holds only a comment.
    const lab = fixtureSync(markup({ "Rabbit.ts": "// To do." }));
    const bare = document.createElement("script");
    bare.textContent = lab.firstChild.textContent;
    lab.firstChild.replaceWith(bare);
    await settle(lab);
    expect(lab.files.map(({ name }) => name)).to.eql(["Rabbit.ts"]);
  });

  it("says so, and opens no other exercise, if they were stripped before it could look", async () => {
    const lab = await mount({}, 'rules="zoo"', `<script>${rabbit()}</script>`);
    expect([lab.files, textOf(lab, "[part=error]").includes("has no type")]).to.eql([[], true]);
  });

  it("takes files from templates, and code that a script could not hold", async () => {
    const lab = await mount(
      { "notes.js": "// <\\/script> <\\!--" },
      'rules="zoo"',
      `<template data-critter filename="Rabbit.js">${rabbit({ top: "// a &lt; b" })}</template>`,
    );
    expect(lab.files.map(({ text }) => text)).to.eql(["// </script> <!--\n", rabbit({ top: "// a < b" })]);
  });

  it("goes on when it is moved, and leaves nothing running when it is removed", async () => {
    const lab = await mount(FILES);
    const parent = lab.parentNode;
    await lab.step(3);
    await type(lab, "// mine");
    parent.prepend(lab);
    await lab.step();
    lab.remove();
    await until(() => !sandboxes());
    parent.append(lab);
    await lab.step();
    expect(textOf(lab, ".cm-content")).to.include("// mine");
    expect([lab.steps, lab.files[0].text.endsWith("// mine"), lab.toCSV().trim().split("\n").length]).to.eql([
      5,
      true,
      7,
    ]);
  });

  it("shows the world of labs that nobody has scrolled to, and keeps no sandbox for them", async () => {
    const [spacer, ...labs] = fixtureSync(`<div><p></p>${markup(FILES).repeat(12)}</div>`).children;
    spacer.style.height = "300vh";
    await Promise.all(labs.map(settle));
    expect(labs.map(({ counts }) => counts.rabbit)).to.eql(Array(12).fill(6));
    const isDrawn = (canvas) =>
      new Set(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data).size > 4;
    await until(() => labs.every((lab) => isDrawn(all(lab, "canvas")[0])));
    await until(() => !sandboxes());
  });

  it("plays once it is shown", async () => {
    const details = fixtureSync(`<details>${markup(FILES).replace("paused", "")}</details>`);
    const lab = details.firstChild;
    await settle(lab);
    await aTimeout(200);
    expect(lab.steps).to.equal(0);
    details.open = true;
    await until(() => lab.steps > 0);
    lab.hidden = true;
    expect(lab.offsetHeight).to.equal(0);
  });

  it("keeps typing from the page's hotkeys, and lets the keyboard out of the editor", async () => {
    const lab = await mount(FILES);
    const heard = [];
    await type(lab, "");
    for (const name of ["keydown", "keypress", "keyup"]) {
      lab.parentNode.addEventListener(name, ({ key }) => heard.push(key));
    }
    await sendKeys({ type: "f s" });
    await sendKeys({ press: "ArrowLeft" });
    await sendKeys({ press: "Escape" });
    expect(heard).to.eql([]);
    await sendKeys({ press: "Tab" });
    expect(pane(lab).shadowRoot.activeElement.textContent).to.include("Run");
  });

  for (const [scheme, width, dir] of [["light", 780, "ltr"], ["dark", 320, "rtl"]]) {
    it(`fits ${width} px, and gives axe nothing to find, in ${scheme}`, async () => {
      const move = 'console.log("a".repeat(200)); null.x;';
      const name = `${"Long".repeat(20)}.ts`;
      const lab = await mount(
        { [name]: rabbit({ move }).replace("Rabbit", "Lemming"), "b.js": "" },
        'rules="zoo" picker',
      );
      Object.assign(lab.parentNode.style, {
        width: `${width}px`,
        colorScheme: scheme,
        display: "flex",
        direction: dir,
      });
      await lab.check();
      await lab.step();
      await press(lab, "File");
      await until(() => all(lab, "samp").length && all(lab, ".problem").length);
      for (const box of [lab.parentNode, ...all(lab, ".card")]) expect(box.scrollWidth).to.equal(box.clientWidth);
      await expect(lab).to.be.accessible();
    });
  }
});

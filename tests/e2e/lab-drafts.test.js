import assert from "node:assert/strict";
import { root } from "../../scripts/paths.ts";
import { serve } from "../support/browser.js";
import { rabbit } from "../support/lab.js";
import { inBrowsers, inline, page, stateOf, type } from "./lab-support.js";

inBrowsers("the lab's drafts survive", async (test, open, browser) => {
  const names = ["reload", "tabs", "query", "loop", "crash"];
  const host = serve(root("dist"), Object.fromEntries(names.map((name) => [`/${name}.html`, page(inline(rabbit()))])));
  const firstLine = async (tab) => (await stateOf(tab)).code.split("//")[0];
  try {
    await test.step("a reload, and a closed tab", async () => {
      const tab = await open(`${host.url}/reload.html`);
      await type(tab, "1;");
      await tab.reload();
      assert.equal(await firstLine(tab), "1;");
      await tab.close();
      assert.equal(await firstLine(await open(`${host.url}/reload.html?from=mail`)), "1;");
    });

    await test.step("two tabs", async () => {
      const first = await open(`${host.url}/tabs.html`);
      await type(first, "0;");
      const second = await open(`${host.url}/tabs.html`);
      await type(second, "2;");
      await type(first, "1;");
      for (const tab of [first, second]) await tab.reload();
      assert.deepEqual([await firstLine(first), await firstLine(second)], ["0;1;", "2;0;"]);
    });

    await test.step("two exercises that differ only in their query", async () => {
      const tab = await open(`${host.url}/query.html?id=1`);
      await type(tab, "1;");
      await tab.goto(`${host.url}/query.html?id=2`);
      await type(tab, "2;");
      await tab.goto(`${host.url}/query.html?id=1`);
      assert.equal(await firstLine(tab), "1;");
    });

    await test.step("a saved loop, which can be mended", async () => {
      const tab = await open(`${host.url}/loop.html`);
      await type(tab, "for (;;);");
      await tab.reload();
      assert.match((await stateOf(tab)).said, /ran for too long.*line 1/);
      await type(tab, "// ");
      await tab.$eval("critter-lab", (lab) => lab.run());
      assert.equal((await stateOf(tab, 2)).steps, 2);
    });

    // Only Chromium can be told to crash a tab.
    await test.step({
      name: "a crash, after which the code waits for Run",
      ignore: browser !== "chrome",
      fn: async () => {
        const tab = await open(`${host.url}/crash.html`);
        const session = await tab.createCDPSession();
        await type(tab, "1;");
        await tab.$eval("critter-lab", (lab) => lab.run());
        const crashed = new Promise((resolve) => tab.once("error", resolve));
        session.send("Page.crash").catch(() => {});
        await crashed;
        await session.send("Page.reload");
        await tab.waitForNavigation();
        assert.equal(await firstLine(tab), "1;");
        assert.match((await stateOf(tab)).hint, /Press Run/);
      },
    });
  } finally {
    await host.close();
  }
});

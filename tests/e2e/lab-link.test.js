import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { root } from "../../scripts/paths.ts";
import { serve } from "../support/browser.js";
import { inBrowsers, page, stateOf } from "./lab-support.js";

const stored = JSON.parse(readFileSync(new URL("fixtures/lab-link-1.json", import.meta.url), "utf8"));

inBrowsers("a lab's link of version 1 opens as the same run", async (_, open) => {
  const host = serve(root("dist"), { "/index.html": page("<critter-lab readonly></critter-lab>") });
  try {
    const { steps, counts, said } = await stateOf(await open(`${host.url}/#lab=${stored.link}`));
    assert.deepEqual({ steps, counts, said }, { steps: stored.steps, counts: stored.counts, said: "" });
  } finally {
    await host.close();
  }
});

inBrowsers("a link to a lab far down a page opens with that lab in view", async (_, open) => {
  const labs = '<critter-lab></critter-lab><p style="height: 300vh"></p><critter-lab id="far" readonly></critter-lab>';
  const host = serve(root("dist"), { "/index.html": page(labs) });
  try {
    const tab = await open(`${host.url}/#lab=${stored.link}&for=far`);
    await tab.waitForFunction(() => document.querySelector("#far").getBoundingClientRect().top < innerHeight);
    assert.ok(await tab.evaluate(() => scrollY > innerHeight));
  } finally {
    await host.close();
  }
});

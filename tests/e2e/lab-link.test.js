import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import * as fc from "fast-check";
import { isLabLink, readLabLink, writeLabLink } from "../../components/critter-lab/link.ts";
import { Zoo } from "../../engine/mod.ts";
import { root } from "../../scripts/paths.ts";
import { serve } from "../support/browser.js";
import { inBrowsers, page, stateOf } from "./lab-support.js";

const stored = JSON.parse(readFileSync(new URL("fixtures/lab-link-1.json", import.meta.url), "utf8"));
const record = new Zoo({ seed: 1 }).record();
const withCode = (json) => `c1.${deflateSync(json).toString("base64url")}.${stored.link.split(".").slice(2).join(".")}`;

Deno.test("a lab's link keeps any files", async () => {
  const file = fc.record({ name: fc.string(), text: fc.string({ unit: "binary", size: "large" }) }, {
    noNullPrototype: true,
  });
  await fc.assert(
    fc.property(fc.uniqueArray(file, { selector: ({ name }) => name, minLength: 1 }), (files) => {
      assert.deepEqual(readLabLink(writeLabLink({ files, record })), { files, record });
    }),
    { seed: 1, numRuns: 50 },
  );
});

Deno.test("a lab's link is read from an address, a tag or an e-mail", () => {
  const { link, files } = stored;
  const forms = [
    `https://example.org/a?b#lab=${link}&for=2`,
    `<critter-lab replay="${link}">`,
    ` ${link.replace(/.{70}/g, "$&\r\n")}.`,
  ];
  for (const text of forms) assert.deepEqual([isLabLink(text), readLabLink(text).files], [true, files]);
});

Deno.test("a lab's link that is cut short, malformed, too large or too new is refused by cause", () => {
  for (let length = 0; length < stored.link.length - 1; length += 7) {
    assert.throws(() => readLabLink(stored.link.slice(0, length)), /damaged or cut short/);
  }
  for (const json of ["[]", "{}", '[["a.js", 1]]', '[["a.js", ""], ["a.js", ""]]']) {
    assert.throws(() => readLabLink(withCode(json)), /damaged/);
  }
  assert.throws(() => readLabLink(withCode(`[["a.js", "${" ".repeat(5e7)}"]]`)), /too long/);
  assert.throws(() => readLabLink(stored.link.replace("c1", "c2")), /newer/);
});

inBrowsers("a lab's link of version 1 opens as the same run", async (_, open) => {
  const host = serve(root("dist"), { "/index.html": page("<critter-lab readonly></critter-lab>") });
  try {
    const { steps, counts, said } = await stateOf(await open(`${host.url}/#lab=${stored.link}`));
    assert.deepEqual({ steps, counts, said }, { steps: stored.steps, counts: stored.counts, said: "" });
  } finally {
    await host.close();
  }
});

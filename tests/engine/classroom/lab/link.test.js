import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import * as fc from "fast-check";
import { isLabLink, readLabLink, writeLabLink } from "../../../../engine/classroom/lab/mod.ts";
import { Zoo } from "../../../../engine/mod.ts";
import { root } from "../../../../scripts/paths.ts";

const released = JSON.parse(readFileSync(root("tests/e2e/fixtures/lab-link-1.json"), "utf8"));
const record = new Zoo({ seed: 1 }).record();
const unrun = { rules: "zoo", files: released.files, checks: [], support: [], attributes: { seed: 4 } };
const links = [released.link, await writeLabLink(unrun), await writeLabLink({ ...unrun, record })];
const pack = (json) => deflateSync(json).toString("base64url");

Deno.test("a lab's link keeps any files and checks, with a run or without", async () => {
  const file = fc.record({ name: fc.string(), text: fc.string({ unit: "binary", size: "large" }) }, {
    noNullPrototype: true,
  });
  const list = (minLength) => fc.uniqueArray(file, { selector: ({ name }) => name, minLength });
  const property = fc.asyncProperty(list(1), list(0), fc.boolean(), async (files, checks, hasRun) => {
    const link = { ...unrun, files, checks, ...hasRun && { record } };
    assert.deepEqual(await readLabLink(await writeLabLink(link)), link);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

Deno.test("a lab's link is read from an address, a tag, a message or an e-mail", async () => {
  for (const link of links) {
    const forms = [
      `https://example.org/a?b#lab=${link}&for=2`,
      `<critter-lab replay="${link}">`,
      `Here is mine: https://example.org/#lab=${link} and thank you.`,
      ` ${link.replace(/.{70}/g, "$&\r\n")}.`,
    ];
    for (const text of forms) {
      const { files, rules } = await readLabLink(text);
      assert.deepEqual([isLabLink(text), files, rules], [true, released.files, "zoo"]);
    }
  }
});

Deno.test("a lab's link that is cut short is refused, unless nothing of its contents is missing", async () => {
  for (const link of links) {
    const whole = await readLabLink(link);
    for (let length = 0; length < link.length; length++) {
      await readLabLink(link.slice(0, length)).then(
        (read) => assert.deepEqual(read, whole),
        (error) => assert.match(error.message, /damaged or cut short/),
      );
    }
  }
});

Deno.test("a lab's link that is malformed, too large or too new is refused by cause", async () => {
  const run = released.link.split(".").slice(2).join(".");
  for (const json of ["[]", "{}", "null", "[null]", '[["a.js", 1]]', '[["a.js", ""], ["a.js", ""]]']) {
    for (const version of [1, 2]) await assert.rejects(readLabLink(`c${version}.${pack(json)}.${run}`), /damaged/);
  }
  await assert.rejects(readLabLink(`c1.${pack(`[["a.js", "${" ".repeat(5e7)}"]]`)}.${run}`), /too long/);
  await assert.rejects(readLabLink(released.link.replace("c1", "c3")), /newer/);
});

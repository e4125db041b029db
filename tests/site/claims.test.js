import assert from "node:assert/strict";
import { claims } from "./claims.js";
import { scenesOf, watch } from "./scenes.js";

for (const [page, ofPage] of Object.entries(claims)) {
  const scenes = scenesOf(page);
  for (const [start, check] of Object.entries(ofPage)) {
    Deno.test(`${page}: ${start}`, () => {
      const scene = scenes.find(({ name }) => name?.startsWith(start));
      const reseeded = (_, seed) => watch({ ...scene, attributes: { ...scene.attributes, seed } });
      check(watch(scene), () => Array.from({ length: 200 }, reseeded));
    });
  }
  Deno.test(`${page}: every claim is asserted`, () => {
    const claiming = scenes.filter(({ settings }) => "scene" in settings || page === "checklist.md");
    const unchecked = claiming.filter(({ name }) => !Object.keys(ofPage).some((start) => name.startsWith(start)));
    assert.deepEqual(unchecked.map(({ name }) => name), []);
  });
}

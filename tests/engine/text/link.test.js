import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Arena, replay } from "../../../engine/mod.ts";
import { decodeReplay, encodeReplay, isHeavy, MAX_REPLAY, parseProfile, parseWorld } from "../../../engine/text/mod.ts";

const fixture = (name) => Deno.readTextFileSync(new URL(`fixtures/${name}`, import.meta.url));
const record = JSON.parse(fixture("record-v1.json"));
const text = encodeReplay(record);

Deno.test("the version 1 link and record open as the run that they were", () => {
  for (const value of [fixture("link-v1.txt"), fixture("record-v1.json")]) {
    assert.equal(replay(parseWorld({ replay: value })).checksum(), "b7a814355492e266");
  }
});

Deno.test("a replay survives a tag, a link and an e-mail's line breaks", () => {
  for (
    const value of [
      `<zombie-city paused replay="${text}">`,
      `e.html#replay=${text}&paused`,
      text.replace(/.{60}/g, "$&\r\n"),
    ]
  ) {
    assert.deepEqual(decodeReplay(value), record);
  }
});

Deno.test("any seed and any species' name come back, from text that needs no escaping", async () => {
  const word = fc.string({ unit: "binary", minLength: 1 });
  await fc.assert(
    fc.property(word, word, (seed, name) => {
      const original = new Arena({ seed, species: { [name]: Arena.species.ant } }).record();
      assert.match(encodeReplay(original), /^1\.[\w-]+$/);
      assert.deepEqual(decodeReplay(encodeReplay(original)), original);
    }),
    { seed: 1, numRuns: 50 },
  );
});

Deno.test("a replay that is cut short anywhere is refused", () => {
  for (let length = 1; length < text.length; length++) {
    assert.throws(() => decodeReplay(text.slice(0, length)), /damaged/);
  }
});

Deno.test("a later version, and a replay past the limits, are refused", () => {
  assert.throws(() => decodeReplay("2.abc"), /version 2 needs a newer/);
  assert.throws(() => decodeReplay({ ...record, version: 2 }), /version 2 needs a newer/);
  assert.throws(() => decodeReplay(text.padEnd(MAX_REPLAY + 1, "A")), /length/);
  const inputs = Array(9).fill([[0, "add", "human", 1e6], [0, "clear"]]).flat();
  assert.throws(() => decodeReplay(encodeReplay({ ...record, inputs })), /agents that a replay adds/);
});

Deno.test("a link carries the revision of the rules, and any world's name", () => {
  for (const change of [{ revision: 2 }, { rules: "meadow" }]) {
    assert.deepEqual(decodeReplay(encodeReplay({ ...record, ...change })), { ...record, ...change });
  }
});

Deno.test("a replay is heavy if any one of its tasks is, and a large ordinary one is not", () => {
  const city = parseProfile({ rules: "city" });
  const weigh = (options, inputs = []) => isHeavy({ ...record, options, inputs }, city);
  const large = { width: 1000, height: 1000, populations: { human: 100_000 } };
  const strokes = Array.from({ length: 40_000 }, (_, i) => [i >> 6, "setGround", 1, 1, "wall"]);
  assert.deepEqual([weigh({}), weigh(large, strokes), weigh({ width: 1e9 })], [false, false, false]);
  for (
    const [options, inputs] of [
      [{ width: 4096, height: 4096 }],
      [{ populations: { human: 4e6 } }],
      [{ buildings: 100_000 }],
      [{ ...large, sight: 4096 }],
      [large, [[5, "setOption", "sight", 4096]]],
      [large, Array(100).fill([3, "add", "human", 1])],
      [{}, Array.from({ length: 100 }, (_, step) => [step, "add", "human", 20_000])],
    ]
  ) assert.ok(weigh(options, inputs), JSON.stringify([options, inputs?.[0]]));
});

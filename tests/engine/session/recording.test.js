import assert from "node:assert/strict";
import * as fc from "fast-check";
import { checkRecording, History, openRecording, outcomeOf, recordRun } from "../../../engine/session/mod.ts";
import { Arena, City, OptionError, worlds, Zoo } from "../../../engine/mod.ts";
import { seenIn, seenOf } from "./support.js";

const throughJSON = (value) => JSON.parse(JSON.stringify(value));

for (const [rules, World] of Object.entries(worlds)) {
  Deno.test(`a recording of the ${rules} shows every step as it was, in any order`, () => {
    const options = { seed: 3, width: 30, height: 20 };
    const playback = openRecording(throughJSON(recordRun(new World(options), { steps: 140 })));
    const world = new World(options);
    const history = new History();
    for (const step of [0, 1, 63, 64, 65, 140, 139, 7]) {
      const frame = playback.frameAt(step);
      history.gather(frame);
      world.seek(step);
      assert.deepEqual(seenIn(frame), seenOf(world));
      const [, ...counts] = history.sample(Infinity)[step];
      assert.deepEqual(counts, world.speciesNames.map((name) => world.countOf(name)));
    }
  });
}

Deno.test("a recording tells each step's events, and follows an agent to its last fight", () => {
  const world = new Arena({ seed: 1 });
  const playback = openRecording(recordRun(new Arena({ seed: 1 }), { steps: 20 }));
  const events = [];
  world.onEvent = (event) => events.push(event);
  world.step(20);
  const played = Array.from({ length: 21 }, (_, step) => playback.frameAt(step).events).flat();
  assert.deepEqual(throughJSON(played), throughJSON(events));

  const fight = events.findLast(({ kind }) => kind === "fight");
  const { x, y } = new Arena({ seed: 1 }).agent(fight.otherId);
  playback.frameAt(0);
  const { subject } = playback.answer({ choose: [x, y, 1], goal: 20 });
  assert.deepEqual([subject.alive, subject.fate.by, subject.fight.detail], [false, fight.species, fight.detail]);
});

Deno.test("a recorded match gives nothing away before its end, and holds no code", () => {
  class Secret extends Arena.species.ant {
    static sprite = "🐢";
    hiddenPlan = "the cunning plan";
  }
  const species = { secret: Secret };
  const world = new Arena({ seed: 1, species, populations: { secret: 5, bird: 60 } });
  const recording = recordRun(world, { steps: 30, species, contest: { sides: ["secret", "bird"], steps: 30 } });
  const playback = openRecording(recording);
  const early = playback.frameAt(3);
  assert.deepEqual([outcomeOf(early), early.news.length], [undefined, 4 * (early.standings.length + 1)]);
  assert.deepEqual(outcomeOf(playback.frameAt(99)).winners, ["bird"]);
  assert.equal(early.standings.find(({ name }) => name === "secret").sprite, "🐢");
  const bytes = recording.segments.map(([, text]) => atob(text.replaceAll("-", "+").replaceAll("_", "/")));
  assert.doesNotMatch(JSON.stringify(recording) + bytes, /hiddenPlan|cunning/);
  assert.throws(() => playback.answer({ changes: [["clear"]] }), /only be watched/);
});

Deno.test("a recording takes about a byte for each agent and step", () => {
  const size = JSON.stringify(recordRun(new City({ seed: 1 }), { steps: 200 })).length;
  assert.ok(size < 200 * 1000 * 3, `${size} characters`);
});

Deno.test("a run that is too large to record is refused", () => {
  assert.throws(() => recordRun(new Arena({ width: 4096, height: 4096, populations: {} }), { steps: 1 }), /too large/);
  assert.throws(() => recordRun(new Arena(), { steps: 100_001 }), /steps of a recording/);
});

Deno.test("a recording that is damaged anywhere plays as something, or is refused as damaged", () => {
  const recording = recordRun(new Zoo({ seed: 1, width: 12, height: 9 }), { steps: 5 });
  const [[length, text]] = recording.segments;
  const letter = fc.constantFrom(..."AQgw_-9z");
  const property = fc.property(fc.nat(text.length - 1), fc.array(letter, { maxLength: 6 }), (at, letters) => {
    const segments = [[length, text.slice(0, at) + letters.join("") + text.slice(at + 4)]];
    try {
      const { scene } = openRecording({ ...recording, segments }).frameAt(5);
      assert.ok(scene.cells.every((cell) => cell >= 0 && cell < 12 * 9));
    } catch (error) {
      assert.ok(error instanceof OptionError && /damaged/.test(error.message), error.stack);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  for (const change of [{ steps: 9 }, { width: 1e9 }, { counts: 5 }, { segments: [[1e9, text]] }, { species: {} }]) {
    assert.throws(() => checkRecording({ ...recording, ...change }), /damaged/);
  }
  assert.throws(() => checkRecording({ ...recording, version: 2 }), /needs a newer/);
});

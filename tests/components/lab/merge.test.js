import assert from "node:assert/strict";
import { mergeFiles } from "../../../components/critter-lab/work/merge.ts";
import { loadLanguages } from "../../../engine/languages/mod.ts";

await loadLanguages();

const file = (name, text) => ({ name, text });
const bird = (name) => file(name, "export class Bird {}");
const notes = file("notes.ts", "// Notes.");
const namesAfter = (old, ...opened) => mergeFiles(old, opened).files.map(({ name }) => name);

Deno.test("an opened file replaces its old copy, whatever its name has become", () => {
  const names = ["Bird (1).ts", "Bird(2) (1).ts", "Bird copy 2.ts", "Bird - Copy.ts", "Bird-1.ts", "bird.ts", "hw4.ts"];
  for (const name of names) assert.deepEqual(namesAfter([bird("Bird.ts"), notes], bird(name)), ["notes.ts", "Bird.ts"]);
  assert.deepEqual(namesAfter([bird("Bird.ts"), notes], bird("Bird (1).js")), ["notes.ts", "Bird.js"]);
  assert.deepEqual(namesAfter([notes], file("notes (3).ts", "")), ["notes.ts"]);
});

Deno.test("copies that are opened together are all kept", () => {
  const opened = [bird("Bird (1).ts"), bird("Bird (2).ts"), bird("Bird.ts")];
  assert.deepEqual(namesAfter([bird("Bird.ts")], ...opened), opened.map(({ name }) => name));
});

Deno.test("species in another language make way, but a world does not", () => {
  const world = file("pond.js", 'defineWorld({ name: "pond" });');
  const ant = file("Ant.java", "public class Ant extends Critter {}");
  assert.deepEqual(mergeFiles([bird("Bird.ts")], [ant]).displaced, [bird("Bird.ts")]);
  assert.deepEqual(namesAfter([world], ant), ["pond.js", "Ant.java"]);
  assert.deepEqual(namesAfter([ant], world), ["Ant.java", "pond.js"]);
});

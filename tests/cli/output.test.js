import assert from "node:assert/strict";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { OutputFolder } from "../../scripts/cli/output/folder.ts";
import { readClassAt } from "../../scripts/cli/submissions/disk.ts";
import { testWith, write } from "./support.js";

function outputIn(folder) {
  return {
    put: (files, command = "grade") => new OutputFolder(folder, command).write(new Map(Object.entries(files))),
    read: (path) => existsSync(join(folder, path)) ? readFileSync(join(folder, path), "utf8") : undefined,
  };
}

testWith("somebody else's file is never replaced, and then nothing is written", { "b.csv": "mine" }, ({ folder }) => {
  const { put, read } = outputIn(folder);
  assert.throws(() => put({ "a.csv": "1", "b.csv": "2" }), /b.csv is not from this command/);
  assert.throws(() => new OutputFolder(folder, "grade").reserve(["b.csv"]), /b.csv is not from this command/);
  assert.deepEqual([read("a.csv"), read("b.csv")], [undefined, "mine"]);
});

testWith("a run replaces and removes its own files only", { "same.txt": "s", "f/notes.txt": "mine" }, ({ folder }) => {
  const { put, read } = outputIn(folder);
  put({ "a.csv": "1", "f/gone.txt": "1", "g/h/gone.txt": "1", "same.txt": "s" });
  put({ "standings.csv": "1" }, "tournament");
  put({ "a.csv": "2" });
  assert.deepEqual(["a.csv", "f/gone.txt", "g", "f/notes.txt", "same.txt", "standings.csv"].map(read), [
    "2",
    undefined,
    undefined,
    "mine",
    "s",
    "1",
  ]);
});

testWith("an edited file stays, and stops a run only if that has something new for it", {}, ({ folder }) => {
  const { put, read } = outputIn(folder);
  put({ "ada.txt": "3", "bob.txt": "4" });
  write(folder, { "ada.txt": "3, well done", "bob.txt": "4, see me" });
  put({ "ada.txt": "3", "cy.txt": "5" });
  assert.throws(() => put({ "ada.txt": "4" }), /ada.txt has been edited since/);
  assert.deepEqual(["ada.txt", "bob.txt", "cy.txt"].map(read), ["3, well done", "4, see me", "5"]);
});

testWith("--out is not the input, by any path, nor a student's folder", { "s/ada/A.ts": "" }, async ({ folder }) => {
  const input = join(folder, "s");
  symlinkSync(input, join(folder, "link"));
  for (const out of ["s", "s/../s/", "link", "s/ada"]) {
    assert.throws(() => new OutputFolder(join(folder, out), "grade", [input]), /a folder of its own/);
  }
  for (const text of ["1", "2"]) new OutputFolder(join(input, "marks"), "grade", [input]).write(new Map([["a", text]]));
  assert.deepEqual((await readClassAt(input)).map(({ name }) => name), ["ada"]);
});

testWith("a link within a submission is not followed", { "ada.ts": "", "bob/": "" }, async ({ folder }) => {
  symlinkSync(join(folder, "ada.ts"), join(folder, "bob", "mine.ts"));
  assert.equal((await readClassAt(folder))[1].fault, "It is empty.");
});

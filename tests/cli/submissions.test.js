import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { readSubmissions } from "../../scripts/cli/submissions/read.ts";
import { testWith, zip } from "./support.js";

/** Each submission's fault, or else the names of its files. */
function read(folder) {
  const entries = readSubmissions(folder).map((
    { name, files, fault },
  ) => [name, fault ?? files.map((file) => file.name)]);
  return Object.fromEntries(entries);
}

const code = "class A {}\n";

const usual = {
  ".DS_Store": "",
  "__MACOSX/._ada.ts": "",
  "ada.ts": code,
  "ada.pdf": "%PDF",
  "j.smith/hw 5/src/A.java": code,
  "j.smith/hw 5/bin/A.java": code,
  "j.smith/hw 5/doc/script.js": code,
  "j.smith/hw 5/.git/hook.js": code,
  "Zoe\u0308 Brandt.ZIP": zip({
    "hw/A.ts": code,
    "__MACOSX/hw/._A.ts": "\0",
    "hw/node_modules/x/x.js": code,
    "hw/": "",
  }),
  "windows.zip": zip({ "hw\\src\\A.js": code, "../../B.js": code }),
  "moodle_123_assignsubmission_file_/hw.zip": zip({ "inner.zip": zip({ "A.ts": code }) }),
  "built/dist/A.js": code,
  "twice.js": code,
  "twice.ts": code,
  "empty/": "",
  "essay/notes.docx": "",
  "cut.zip": zip({ "A.ts": code }).slice(0, 40),
};
testWith("submissions are read as students and course platforms make them", usual, ({ folder }) => {
  assert.deepEqual(read(folder), {
    "ada": ["ada.ts"],
    "ada.pdf": "It has no .java, .ts or .js file, only ada.pdf.",
    "j.smith": ["hw 5/src/A.java"],
    "Zoë Brandt": ["hw/A.ts"],
    "windows": ["B.js", "hw/src/A.js"],
    "moodle_123_assignsubmission_file_": ["A.ts"],
    "built": ["dist/A.js"],
    "twice.js": ["twice.js"],
    "twice.ts": ["twice.ts"],
    "empty": "It is empty.",
    "essay": "It has no .java, .ts or .js file, only notes.docx.",
    "cut": "It could not be read: cut.zip is damaged, has a password, or is not a zip archive.",
  });
});

testWith("a BOM and CRLF leave no trace", { "a.ts": "\ufeffclass A {}\r\n" }, ({ folder }) => {
  assert.equal(readSubmissions(folder)[0].files[0].text, code);
});

testWith("a link within a submission is not followed", { "ada.ts": code, "bob/": "" }, ({ folder }) => {
  symlinkSync(join(folder, "ada.ts"), join(folder, "bob", "mine.ts"));
  assert.equal(read(folder).bob, "It is empty.");
});

/** An archive whose directory understates the size of its one entry. */
function understated(bytes) {
  const view = new DataView(bytes.buffer), directory = view.getUint32(bytes.length - 6, true);
  view.setUint32(directory + 24, 100, true);
  return bytes;
}

const large = new Uint8Array(5 * 2 ** 20);
const excessive = {
  "large.zip": zip({ "A.ts": large }),
  "lying.zip": understated(zip({ "A.ts": large })),
  "many.zip": zip(Object.fromEntries(Array.from({ length: 501 }, (_, i) => [`${i}.js`, ""]))),
  "deep.zip": zip({ "b.zip": zip({ "c.zip": zip({ "d.zip": zip({ "A.ts": code }) }) }) }),
  "video.zip": zip({ "demo.mp4": large, "A.ts": code }),
};
testWith("an archive past a limit is refused, and what is not code does not count", excessive, ({ folder }) => {
  const { large, lying, many, deep, video } = read(folder);
  assert.match(large, /more than 4 MB of source code/);
  assert.match(lying, /damaged/);
  assert.match(many, /more than 500 source files/);
  assert.match(deep, /nested more than 3 deep/);
  assert.deepEqual(video, ["A.ts"]);
});

const canvas = {
  "lovelaceada_1234_50001_Cat-1.js": "export const WAY = Direction.EAST;",
  "lovelaceada_1234_50002_Lemming.js": `import { WAY } from "./Cat.js";
    class Lemming extends ZooCritter {
      getMove() { return WAY; }
      getFoodType() { return FoodType.GRASS; }
      getSpeed() { return Speed.FAST; }
      getColor() { return "blue"; }
      toString() { return "e"; }
    }`,
  "hoppergrace_LATE_2345_50003_hw.zip": zip({ "A.ts": code }),
  "hoppergrace_LATE_2345_50004_notes.pdf": "%PDF",
  "turingalan_3456_50005_Ant.java": new Uint8Array([0xff, 0xfe, ...[...code].flatMap((c) => [c.charCodeAt(0), 0])]),
};
testWith(
  "the files that Canvas gives one by one are a submission for each student",
  canvas,
  async ({ folder, json }) => {
    assert.deepEqual(read(folder), {
      "lovelaceada_1234": ["Cat-1.js", "Lemming.js"],
      "hoppergrace_2345": ["A.ts"],
      "turingalan_3456_50005_Ant": ["turingalan_3456_50005_Ant.java"],
    });
    const [, ada, alan] = await json("grade . --rules zoo");
    assert.equal(ada.passed, true);
    assert.match(alan.fault, /Save the file as UTF-8/);
  },
);

for (
  const names of [
    ["hw_2027_1_ada", "hw_2027_2_bob", "hw_2028_3_cy"],
    ["mon_2027_1_ada", "mon_2027_2_bob", "tue_2027_3_cy"],
    ["mon_1_2027_ada", "mon_1_2027_bob", "tue_2_2027_cy"],
  ]
) {
  const files = Object.fromEntries(names.map((name) => [`${name}.ts`, code]));
  testWith(`names such as ${names[0]} only look like Canvas's`, files, ({ folder }) => {
    assert.deepEqual(Object.keys(read(folder)), names);
  });
}

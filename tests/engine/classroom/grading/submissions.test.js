import assert from "node:assert/strict";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import * as fc from "fast-check";
import { writeLabLink } from "../../../../engine/classroom/lab/mod.ts";
import {
  distinctNames,
  holdsClass,
  readSubmission,
  readSubmissions,
} from "../../../../engine/classroom/submissions/mod.ts";
import { file, folder, within, zip } from "./support.js";

const code = "class A {}\n";

/** Each submission's fault, or else the names of its files. */
async function read(files) {
  const submissions = await readSubmissions(folder(files));
  return Object.fromEntries(
    submissions.map(({ name, files, fault }) => [name, fault ?? files.map(({ name }) => name)]),
  );
}

/** Changes a number in both headers of an archive's one entry. `offset` is its place in the directory's header. */
function patched(bytes, offset, value) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  view.setUint16(view.getUint32(bytes.length - 6, true) + offset, value, true);
  view.setUint16(offset - 2, value, true);
  return bytes;
}
const METHOD = 10;
const SIZE_HIGH_HALF = 26;

async function zipWith(options, files) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, text] of Object.entries(files)) await writer.add(name, new TextReader(text));
  return await writer.close();
}

Deno.test("submissions are read as students make them", async () => {
  const found = await read({
    ".DS_Store": "",
    "__MACOSX/._ada.ts": "",
    "ada.ts": code,
    "ada.pdf": "%PDF",
    "j.smith/hw 5/src/A.java": code,
    "j.smith/hw 5/bin/A.java": code,
    "j.smith/hw 5/doc/script.js": code,
    "j.smith/hw 5/.git/hook.js": code,
    "Zoe\u0308 Brandt.ZIP": await zip({ "hw/A.ts": code, "__MACOSX/hw/._A.ts": "\0", "hw/node_modules/x/x.js": code }),
    "windows.zip": await zip({ "hw\\src\\A.js": code, "../../B.js": code }),
    "nested/hw.zip": await zip({ "inner.zip": await zip({ "A.ts": code }) }),
    "built/dist/A.js": code,
    "twice.js": code,
    "twice.ts": code,
    "empty/": "",
    "essay/notes.docx": "",
    "cut.zip": (await zip({ "A.ts": code })).slice(0, 40),
  });
  assert.deepEqual(found, {
    "ada": ["ada.ts"],
    "ada.pdf": "It has no .js, .ts or .java file and no lab link, only ada.pdf.",
    "j.smith": ["hw 5/src/A.java"],
    "Zoë Brandt": ["hw/A.ts"],
    "windows": ["B.js", "hw/src/A.js"],
    "nested": ["A.ts"],
    "built": ["dist/A.js"],
    "twice.js": ["twice.js"],
    "twice.ts": ["twice.ts"],
    "empty": "It is empty.",
    "essay": "It has no .js, .ts or .java file and no lab link, only notes.docx.",
    "cut": "It could not be read: cut.zip is damaged, or is not a zip archive.",
  });
});

Deno.test("a BOM and CRLF leave no trace", async () => {
  assert.equal((await readSubmission(file("a.ts", "\ufeffclass A {}\r\n"))).files[0].text, code);
});

Deno.test("an archive past a limit is refused, and what is not code does not count", async () => {
  const bulk = new Uint8Array(5 * 2 ** 20);
  const { large, lying, many, deep, tunnel, video } = await read({
    "large.zip": await zip({ "A.ts": bulk }),
    "lying.zip": patched(await zip({ "A.ts": bulk }), SIZE_HIGH_HALF, 1),
    "many.zip": await zipWith({ level: 0 }, Object.fromEntries(Array.from({ length: 501 }, (_, i) => [`${i}.js`, ""]))),
    "deep.zip": await zip({ "b.zip": await zip({ "c.zip": await zip({ "d.zip": await zip({ "A.ts": code }) }) }) }),
    "tunnel.zip": await zip({ [`${"a/".repeat(30_000)}A.ts`]: code }),
    "video.zip": await zip({ "demo.mp4": bulk, "A.ts": code }),
  });
  assert.match(large, /more than 4 MB of source code/);
  assert.match(lying, /damaged/);
  assert.match(many, /more than 500 source files/);
  assert.match(deep, /nested more than 3 deep/);
  assert.match(tunnel, /folders are nested more than 50 deep/);
  assert.deepEqual(video, ["A.ts"]);
});

Deno.test("Deflate64 is read, and LZMA and a password are refused by name", async () => {
  const { deflate64, lzma, locked } = await read({
    // Without a long repeat, a Deflate stream is also one of Deflate64.
    "deflate64.zip": patched(await zip({ "A.ts": code }), METHOD, 9),
    "lzma.zip": patched(await zip({ "A.ts": code }), METHOD, 14),
    "locked.zip": await zipWith({ password: "secret", zipCrypto: true }, { "A.ts": code }),
  });
  assert.deepEqual(deflate64, ["A.ts"]);
  assert.match(lzma, /lzma.zip is compressed with LZMA/);
  assert.match(locked, /locked.zip has a password/);
});

Deno.test("a stray archive beside good files costs nothing", async () => {
  const strays = [
    "",
    "not a zip",
    await zip({}),
    await zip({ "hw/A.ts": "old" }),
    await zip({ "A (1).ts": "old" }),
    await zip({ "Huge.ts": new Uint8Array(5 * 2 ** 20) }),
  ];
  for (const stray of strays) {
    const { files, fault } = await readSubmission(folder({ "0.zip": stray, "src/A.ts": code }));
    assert.deepEqual([files, fault], [[{ name: "src/A.ts", text: code }], undefined]);
  }
});

Deno.test("of two archives the newer counts, and the other's further files are spare", async () => {
  const older = await zipWith({ lastModDate: new Date(2026, 8, 1) }, { "A.ts": "old", "B.ts": code });
  const newer = await zipWith({ lastModDate: new Date(2026, 9, 1) }, { "A.ts": code });
  for (const [first, second] of [["a.zip", "b.zip"], ["b.zip", "a.zip"]]) {
    const { files, spare, notes } = await readSubmission(folder({ [first]: older, [second]: newer }));
    assert.deepEqual(files, [{ name: "A.ts", text: code }, { name: "B.ts", text: code }]);
    assert.deepEqual([spare, notes], [["B.ts"], [`Another version of A.ts, in ${first}, was passed over.`]]);
  }
});

const contents = { rules: "zoo", files: [{ name: "Cat.ts", text: code }], checks: [], support: [], attributes: {} };
const address = `https://example.edu/lab.html#lab=${await writeLabLink(contents)}`;

const DOWNLOADS = {
  Canvas: [{
    "lovelaceada_1234_50001_Ant-1.java": code,
    "lovelaceada_1234_50002_Bird.java": code,
    "team7_LATE_2345_50003_hw.zip": await zip({ "A.ts": code }),
    "team7_LATE_2345_50004_notes.pdf": "%PDF",
    "lovelaceada_99_link.html": `<meta http-equiv="Refresh" content="0; url=${address}" />`,
  }, [
    ["lovelaceada", "1234", false, ["Ant-1.java", "Bird.java"]],
    ["lovelaceada (2)", "99", false, ["Cat.ts"]],
    ["team7", "2345", true, ["A.ts"]],
  ]],
  "Canvas, anonymous": [{
    "anon_LATE_aB3xZ_501_Ant.java": code,
    "anon_LATE_aB3xZ_502_Bird.java": code,
    "LATE_anon_k9PqR_503_Ant.java": code,
    "anon_12345_504_Ant.java": code,
  }, [
    ["anon", "12345", false, ["Ant.java"]],
    ["anon (2)", "aB3xZ", true, ["Ant.java", "Bird.java"]],
    ["anon (3)", "k9PqR", true, ["Ant.java"]],
  ]],
  "Canvas, one student": [{ "lovelaceada_12_5001_Ant.java": code, "lovelaceada_12_5002_Bird.java": code }, [
    ["lovelaceada", "12", false, ["Ant.java", "Bird.java"]],
  ]],
  Moodle: [{
    "Ada Lovelace_17_assignsubmission_file_Ant.java": code,
    "Ada Lovelace_17_assignsubmission_file_my_helper.java": code,
    "Grace Hopper_18_assignsubmission_file/src/Ant.java": code,
    "Grace Hopper_18_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry!</p>",
    "Alan Turing_19_assignsubmission_onlinetext_/onlinetext.html": `<a href="${address}">mine</a>`,
  }, [
    ["Ada Lovelace", "17", undefined, ["Ant.java", "my_helper.java"]],
    ["Alan Turing", "19", undefined, ["Cat.ts"]],
    ["Grace Hopper", "18", undefined, ["src/Ant.java"]],
  ]],
  Blackboard: [{
    "HW_5_a_love_attempt_2026-10-05-23-04-11_Ant.java": code,
    "HW_5_a_love_attempt_2026-10-05-23-04-11_Bird.java": code,
    "HW_5_a_love_attempt_2026-10-05-23-04-11.txt": "Name: Ada Lovelace (a_love)\r\nAssignment: HW_5\r\n",
    "HW_5_g_hop_attempt_2026-10-04-09-00-00_Old.java": code,
    "HW_5_g_hop_attempt_2026-10-05-08-00-00_Ant.java": code,
  }, [
    ["Ada Lovelace", "a_love", undefined, ["Ant.java", "Bird.java"]],
    ["g_hop", "g_hop", undefined, ["Ant.java"]],
  ]],
  Brightspace: [{
    "index.html": "<html>",
    "11-900 - Ada Lovelace - Sep 30, 2026 1159 PM/First.java": code,
    "11-900 - Ada Lovelace - Oct 9, 2026 905 PM/Third.java": code,
    "11-900 - Ada Lovelace - Oct 9, 2026 1204 AM/Second.java": code,
    "11-900 - Ada Lovelace - Oct 9, 2026 1104 PM/Last.java": code,
    "12-900 - Mary Smith-Jones - 10 October 2026 2304 - Ant - final.java": code,
    "12-900 - Mary Smith-Jones - 10 October 2026 2304 - Bird.java": code,
    "12-900 - Mary Smith-Jones - 9 October 2026 2310 - Old.java": code,
  }, [
    ["Ada Lovelace", "11", undefined, ["Last.java"]],
    ["Mary Smith-Jones", "12", undefined, ["Ant - final.java", "Bird.java"]],
  ]],
};

for (const [title, [files, expected]] of Object.entries(DOWNLOADS)) {
  Deno.test(`a download is a submission for each student, zipped or not: ${title}`, async () => {
    const archive = await zip(files);
    const rezipped = await zip(within("unpacked", files));
    const forms = [folder(files), file("a.zip", archive), file("b.zip", rezipped), folder({ "a.zip": archive })];
    for (const form of forms) {
      const submissions = await readSubmissions(form);
      const rows = submissions.map((
        { name, student, files },
      ) => [name, student.id, student.late, files.map((f) => f.name)]);
      assert.deepEqual(rows, expected);
      assert.equal(submissions[0].student.platform, title.split(",")[0]);
      assert.equal(await holdsClass(form), true);
    }
  });
}

Deno.test("work that was mailed in stands beside a download", async () => {
  const found = await read({ "Ada Lovelace_17_assignsubmission_file_Ant.java": code, "grace.ts": code });
  assert.deepEqual(found, { "Ada Lovelace": ["Ant.java"], "grace": ["grace.ts"] });
});

Deno.test("a folder may hold several downloads, and one beside its own unpacked files", async () => {
  const section = (...names) => Object.fromEntries(names.map((name) => [`${name}_assignsubmission_file_A.ts`, code]));
  const found = await read({
    "monday.zip": await zip(section("Ada_1", "Bob_2")),
    ...section("Ada_1", "Bob_2"),
    ...within("tuesday", section("Cy_3", "Di_4")),
    ...within("sorted by hand", section("Ed_5")),
  });
  const each = ["A.ts"];
  const sorted = ["Ed_5_assignsubmission_file_A.ts"];
  assert.deepEqual(found, { "Ada": each, "Bob": each, "Cy": each, "Di": each, "sorted by hand": sorted });
});

Deno.test("attempts whose order is unknown are not guessed at", async () => {
  const found = await read({ "1-9 - Ada - 9.10.2026 2304/A.ts": code, "1-9 - Ada - 10.9.2026 2304/A.ts": code });
  assert.match(found.Ada, /dates of its attempts cannot be read/);
});

Deno.test("names that only look like Canvas's stay apart", async () => {
  const classes = [
    ["hw_2027_1_ada", "hw_2027_2_bob", "hw_2028_3_cy"],
    ["hw_2027_10001_ada", "hw_2027_10002_bob"],
    ["hw_5_1_ada", "hw_5_2_bob"],
    ["mon_2027_1_ada", "mon_2027_2_bob", "tue_2027_3_cy"],
    ["mon_1_2027_ada", "mon_1_2027_bob", "tue_2_2027_cy"],
  ];
  for (const names of classes) {
    assert.deepEqual(Object.keys(await read(Object.fromEntries(names.map((name) => [`${name}.ts`, code])))), names);
  }
});

Deno.test("a lab link that was cut short is a fault that says so", async () => {
  const found = await read({ "ada.txt": address, "bob.txt": address.slice(0, -20) });
  assert.deepEqual(found.ada, ["Cat.ts"]);
  assert.match(found.bob, /cut short/);
});

Deno.test("an archive is a class's if it has the same files over again", async () => {
  const isClass = async (files) => await holdsClass(file("a.zip", await zip(files)));
  assert.equal(await isClass({ "all/ada/Ant.java": code, "all/bob/Ant.java": code }), true);
  assert.equal(
    await isClass({ "hw/src/Ant.java": code, "hw/bin/Ant.java": code, "hw/test/AntTest.java": code }),
    false,
  );
  assert.equal(await isClass({ "Ant.java": code, "old/Ant.java": code }), false);
});

Deno.test("names are made to differ, and the first of each stays", () => {
  const lower = (name) => name.toLowerCase();
  fc.assert(
    fc.property(fc.array(fc.constantFrom("a", "A", "a (2)", "A (3)", "a (2) (2)", "b")), (names) => {
      const made = distinctNames(names, lower);
      assert.equal(new Set(made.map(lower)).size, names.length);
      for (const [index, name] of names.entries()) {
        if (names.map(lower).indexOf(lower(name)) === index) assert.equal(made[index], name);
      }
    }),
    { seed: 1 },
  );
});

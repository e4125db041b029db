import assert from "node:assert/strict";
import { cpSync, existsSync, rmSync } from "node:fs";
import { root } from "../../scripts/paths.ts";
import { deno, scratch } from "./support.js";

const site = (folder, ...args) =>
  deno(["task", "--quiet", "--config", root("deno.json"), "site", ...args], {
    cwd: folder.path(),
    env: { INIT_CWD: folder.path() },
  });

Deno.test("deno task site builds a course site, again and again, with the output inside the source", async () => {
  using folder = scratch({
    "my notes/index.md": "# CS 1\n\n<zombie-city></zombie-city>",
    "my notes/old/a.md": "[x](a.pdf)",
    "my notes/old/a.pdf": "",
  });
  const build = () => site(folder, "my notes", "--out", "my notes/public");
  assert.deepEqual(await build(), { code: 0, stdout: "Wrote 2 pages to my notes/public\n", stderr: "" });
  for (const file of ["critter-world.min.js", "embed.html", "site.css", "search/pagefind.js"]) {
    assert.ok(existsSync(folder.path("my notes/public/critter-world", file)), file);
  }
  assert.match(folder.read("my notes/public/old/a.html"), /<title>A · CS 1<\/title>/);
  rmSync(folder.path("my notes/old"), { recursive: true });
  assert.equal((await build()).stdout, "Wrote 1 page to my notes/public\n");
  assert.ok(!existsSync(folder.path("my notes/public/old")));
});

Deno.test("deno task site says what is wrong, and writes nothing", async () => {
  using folder = scratch({ "notes/a.md": "\n[x](b.md)" });
  const broken = await site(folder, "notes", "--out", "out");
  assert.deepEqual([broken.code, broken.stderr.split("\n")[0]], [
    1,
    'notes/a.md:2: broken link: "b.md" does not exist',
  ]);
  assert.equal((await site(folder, "notes")).code, 2);
  assert.match((await site(folder, "notes", "--out", "notes/")).stderr, /a folder of its own/);
  assert.ok(!existsSync(folder.path("out")));
});

Deno.test("deno task site stops at someone else's file before it changes anything", async () => {
  using folder = scratch({ "notes/index.md": "", "notes/a.md": "", "out/index.html": "mine" });
  const { code, stderr } = await site(folder, "notes", "--out", "out");
  assert.equal(code, 1);
  assert.match(stderr, /index.html is not from this command/);
  assert.deepEqual([folder.read("out/index.html"), existsSync(folder.path("out/a.html"))], ["mine", false]);
});

Deno.test("an output folder of version 1 is still recognised", async () => {
  using folder = scratch({ "notes/index.md": "New" });
  cpSync(root("tests/site/fixtures/output-v1"), folder.path("out"), { recursive: true });
  assert.equal((await site(folder, "notes", "--out", "out")).code, 0);
  assert.match(folder.read("out/index.html"), /New/);
  assert.ok(!existsSync(folder.path("out/old.html")));
});

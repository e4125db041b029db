import assert from "node:assert/strict";
import { problemsOf, render } from "./support.js";

const demo = (html) => ({ "a.md": `---\ntitle: A\n---\n\n\`\`\`html demo\n${html}\n\`\`\`\n` });

Deno.test("a broken link or anchor is reported with its file and line", async () => {
  const lines = [
    "---\r\ntitle: A\r\n---",
    "[fine](b.md#there) and",
    "then [lost](c.md)",
    "",
    "| a |\n| - |\n| [x](b.md#nowhere) |",
    "",
    '<div>\n<img src="gone.png">\n</div>',
    "",
    "[up](../secret.txt) [draft](d.md) [disk](file:///notes.pdf) [100%](100%.md)",
    "```js include=gone.js\n```",
    "```js include=../secret.txt\n```",
  ];
  assert.deepEqual(await problemsOf({ "a.md": lines.join("\n"), "b.md": "## There", "d.md": "---\ndraft: yes\n---" }), [
    'a.md:5: broken link: "c.md" does not exist',
    'a.md:9: broken link: b.md has no "#nowhere"',
    'a.md:12: broken link: "gone.png" does not exist',
    'a.md:15: broken link: "../secret.txt" is outside the site\'s folder',
    'a.md:15: broken link: "d.md" is a draft',
    'a.md:15: broken link: "100%.md" does not exist',
    'a.md:16: cannot include "gone.js": there is no such file',
    'a.md:18: cannot include "../secret.txt": it is outside the site',
  ]);
});

Deno.test("a page that was meant as a draft is left out, or stops the build", async () => {
  for (
    const line of ["draft:true", "Draft:\u00a0Yes", "draft: on", "draft: 1", "published: false", "title: A\ndraft:true"]
  ) {
    assert.equal((await render({ "index.md": "", "a.md": `---\n${line}\n---\nExam` })).has("a.html"), false, line);
  }
  for (
    const start of ["---\ndraft: “true”\n---", "+++\ndraft = true\n+++", "---\ndraft: true", "----\ndraft: true\n----"]
  ) {
    assert.match((await problemsOf({ "a.md": `${start}\nExam` })).join(), /^a\.md:1: .*draft/, start);
  }
  for (
    const text of ["---\ndraft: false\n---", "---\ndraft:\n---", "Draft: due on Monday", "Write\n\n    draft: true"]
  ) {
    assert.ok((await render({ "index.md": "", "a.md": text })).has("a.html"), text);
  }
});

Deno.test("a world without its end tag, which would hide the rest of the page, is reported", async () => {
  const fine = '<critter-world></critter-world>\n\n<zombie-city size="30">\n\n</zombie-city>\n\n';
  assert.deepEqual(await problemsOf({ "a.md": fine }), []);
  for (
    const tag of [
      "<critter-world />",
      "<critter-world>",
      "See <critter-world seed=1>",
      "```html demo\n<critter-world/>\n```",
    ]
  ) {
    const line = tag.includes("\n") ? 8 : 7;
    assert.deepEqual(await problemsOf({ "a.md": `${fine}${tag}\n\nHomework` }), [
      `a.md:${line}: <critter-world> needs its end tag, </critter-world>`,
    ]);
  }
});

Deno.test("a demo with a wrong attribute is reported at that attribute's line", async () => {
  const cases = [
    [
      '<critter-world\n  sise="9"></critter-world>',
      /^a.md:7: <critter-world> has no attribute "sise"; did you mean "size"/,
    ],
    [
      '<critter-world seed="1"\n\n  size="0"></critter-world>',
      /^a.md:8: <critter-world>: .*size.*for example size="70x50"/,
    ],
    ['<p></p>\n<critter-world populations="lion:5"></critter-world>', /^a.md:7: .*rules="zoo"/],
    ['<critter-world size="2x2" populations="ant:5"></critter-world>', /^a.md:6: .*to fit/],
    ['<zombie-city rules="zoo"></zombie-city>', /^a.md:6: <zombie-city> has no attribute "rules"/],
    ['<zombie-city controls="play stp"></zombie-city>', /^a.md:6: .*did you mean "step"/],
    ['<critter-lab speed="fast"></critter-lab>', /^a.md:6: <critter-lab>: speed/],
  ];
  for (const [html, expected] of cases) {
    const problems = await problemsOf(demo(html));
    assert.equal(problems.length, 1, html);
    assert.match(problems[0], expected);
  }
});

Deno.test("a tag in the text is checked like a demo", async () => {
  assert.match((await problemsOf({ "a.md": 'One\ntwo <critter-world rules="zo"></critter-world>' }))[0], /^a.md:2: /);
});

Deno.test("users' own species, HTML's own attributes and a demo of an error are no problem", async () => {
  for (
    const sources of [
      demo('<critter-lab rules="zoo" populations="rabbit:20 lion:5" hide-editor></critter-lab>'),
      demo(
        '<critter-world populations="fox:5" id="a" data-x="1" style="width: 9em"></critter-world><script>a.species = {}</script>',
      ),
      { "a.md": '```html demo wrong\n<critter-world size="big"></critter-world>\n```' },
    ]
  ) assert.deepEqual(await problemsOf(sources), []);
});

Deno.test("a file that cannot be read as meant is named", async () => {
  assert.deepEqual(
    await problemsOf({ "a.md": Uint8Array.of(0x63, 0x61, 0x66, 0xe9), "b.md": "---\norder: first\n---" }),
    [
      "a.md:1: the file is not UTF-8 text; save it again as UTF-8",
      "b.md:1: order must be a number, such as 3",
    ],
  );
  assert.match((await problemsOf({ "a.md": "---\norder: 1\norder: 2\n---" }))[0], /^a.md:3: front matter: /);
  assert.match((await problemsOf({ "a.md": "", "a.markdown": "" }))[0], /would both be a.html/);
});

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { articleOf, render } from "./support.js";

const CLEAN =
  '---\ntitle: Week 1: ants\norder: 2\n---\n\n## Café\n\n```html demo\n<critter-world\n  size="9x9"></critter-world>\n```\n';
const pageOf = async (text) => (await render({ "index.md": text })).get("index.html");
const linksOf = (html) => [...html.matchAll(/ (?:href|src)="([^"]*)"/g)].map(([, link]) => link);

Deno.test("a page is the same however it was saved", async () => {
  const clean = await pageOf(CLEAN);
  assert.match(clean, /<h1 id="week-1-ants">Week 1: ants<\/h1>/);
  const variants = [
    CLEAN.replaceAll("\n", "\r\n"),
    CLEAN.replaceAll("\n", "\r"),
    "\uFEFF" + CLEAN,
    "\n\n" + CLEAN + "\n\n",
    CLEAN.trimEnd(),
    CLEAN.replaceAll("---", "---  "),
    CLEAN.replace("title: ", "Title:"),
    CLEAN.replace("Week 1: ants", '"Week 1: ants"'),
    CLEAN.replace("html demo", " HTML  Demo "),
    CLEAN.replace("## Café", "# Week 1: ants\n\n## Café"),
  ];
  for (const variant of variants) assert.equal(await pageOf(variant), clean, JSON.stringify(variant));
});

Deno.test("without front matter, the title is the first heading or the file's name", async () => {
  const files = await render({ "a.md": "# Hello `you`\n\nText", "week_2-notes.md": "---\n\nText\n\n---\n" });
  assert.match(files.get("a.html"), /<title>Hello you · Course<\/title>/);
  assert.equal(files.get("a.html").match(/<h1/g).length, 1);
  assert.match(files.get("week_2-notes.html"), /<title>Week 2 notes · Course<\/title>[^]*<hr>\n<p>Text/);
  assert.deepEqual(linksOf(articleOf(files.get("index.html"))), ["a.html", "week_2-notes.html"]);
});

Deno.test("links and images work across sub-folders, spaces, accents and capitals", async () => {
  const files = await render({
    "README.md": "[a](Semaine 1/Été.md#ça-va) [b](<semaine 1/été.md>) [c](Semaine%201/) ![d](Semaine 1\\Map.png)",
    "Semaine 1/index.md": "[a](../README.md) [b](/README.md) <img src='map.PNG' alt=''> [c](embed.html?rules=zoo)",
    ["Semaine 1/Été.md".normalize("NFD")]:
      "## Ça va\n[a](#ça-va) [b](https://example.edu/x.md) [c](mailto:a@example.edu)",
    "Semaine 1/map.PNG": "picture",
  });
  const links = (url) => linksOf(articleOf(files.get(url)));
  const summer = "Semaine%201/%C3%89t%C3%A9.html";
  assert.deepEqual(links("index.html"), [
    `${summer}#%C3%A7a-va`,
    summer,
    "Semaine%201/index.html",
    "Semaine%201/map.PNG",
  ]);
  assert.deepEqual(links("Semaine 1/index.html"), [
    "../index.html",
    "../index.html",
    "map.PNG",
    "../critter-world/embed.html?rules=zoo",
  ]);
  assert.deepEqual(links("Semaine 1/Été.html").slice(2), ["https://example.edu/x.md", "mailto:a@example.edu"]);
  assert.equal(`${files.get("Semaine 1/map.PNG")}`, "picture");
});

Deno.test("every file that HTML refers to is published, and only a full address becomes a link", async () => {
  const files = await render({
    "index.md": '<img srcset="a.png, b.png 2x"> <object data="c.pdf"></object> notes.md https://example.edu/a',
    ...Object.fromEntries(["a.png", "b.png", "c.pdf"].map((name) => [name, ""])),
  });
  assert.ok(["a.png", "b.png", "c.pdf"].every((name) => files.has(name)));
  assert.deepEqual(linksOf(articleOf(files.get("index.html"))), ["https://example.edu/a"]);
});

Deno.test("drafts, hidden files and files that no page links to are not published", async () => {
  const files = await render({
    "index.md": '[handout](handout.pdf)\n\n<critter-lab src="Starter.java"></critter-lab>',
    "handout.pdf": "",
    "Starter.java": "",
    "Solution.java": "",
    "exam.md": "---\ndraft: true\n---\n",
    ".private/notes.md": "",
  });
  assert.deepEqual([...files.keys()].sort(), ["Starter.java", "critter-world/embed.html", "handout.pdf", "index.html"]);
});

Deno.test("pages come in order of section, order and natural name", async () => {
  const files = await render({ "10.md": "", "2.md": "", "z.md": "---\norder: 1\n---", "a/b.md": "", "a/index.md": "" });
  assert.deepEqual(linksOf(articleOf(files.get("index.html"))), [
    "z.html",
    "2.html",
    "10.html",
    "a/index.html",
    "a/b.html",
  ]);
});

Deno.test("a page of a large site does not grow with the site", async () => {
  const site = (count) =>
    render(Object.fromEntries(Array.from({ length: count }, (_, i) => [`${100 + i}.md`, "Text"])));
  const [small, large] = [await site(100), await site(400)];
  assert.equal(large.get("150.html"), small.get("150.html"));
  assert.equal(linksOf(articleOf(large.get("index.html"))).length, 400);
});

Deno.test("a demo shows the live element and its source, and only its page loads the elements", async () => {
  const files = await render({
    "demo.md": '```html demo\n<zombie-city seed="7"></zombie-city>\n```',
    "lab.md": "<critter-lab></critter-lab>",
    "code.md": "```html\n<zombie-city></zombie-city>\n```",
    "lesson.md": '```html species=zoo/lion exercise\n<critter-world rules="zoo"></critter-world>\n```',
  });
  const scripts = (url) => linksOf(files.get(url)).filter((link) => link.endsWith(".min.js"));
  assert.deepEqual(["demo", "lab", "code", "lesson"].map((name) => scripts(`${name}.html`)), [
    ["critter-world/critter-world.min.js"],
    ["critter-world/critter-lab.min.js"],
    [],
    ["critter-world/critter-world.min.js"],
  ]);
  const article = articleOf(files.get("demo.html"));
  assert.ok(article.includes('<zombie-city seed="7"></zombie-city>'));
  assert.ok(article.replace(/<.*?>/g, "").includes("&lt;zombie-city seed=&quot;7&quot;&gt;&lt;/zombie-city&gt;"));
});

Deno.test("the code of a lab in the text stays as it is written", async () => {
  const lab =
    '<critter-lab><script type="text/critter">\nclass A {\n\n    n = a * b * c;\n\n}\n</script>\n</critter-lab>\n';
  const html = await pageOf(`Try this:\n${lab}*Then* this.`);
  assert.ok(html.includes(`<p>Try this:</p>\n${lab}<p><em>Then</em>`));
  assert.match(html, /critter-lab.min.js" defer/);
});

Deno.test("an include shows the file, from the folder or from beside the page", async () => {
  const files = await render({
    "a/page.md": '```text include=a/One.java\n```\n```text include="My Two.java"\n```',
    "a/One.java": "\uFEFFone<b>\r\n",
    "a/My Two.java": "two",
  });
  assert.match(files.get("a/page.html"), /<code>one&lt;b&gt;<\/code>[^]*<code>two<\/code>/);
});

Deno.test("titles, descriptions and sections stay text", async () => {
  const text = fc.string({ unit: fc.constantFrom("<x>", '"', "'", "&", " ", "a", ": ", "#", "\\") });
  await fc.assert(
    fc.asyncProperty(text, async (text) => {
      const html = await pageOf(`---\ntitle: a${text}\ndescription: a${text}\nsection: a${text}\n---\n`);
      assert.doesNotMatch(html, /<x>/);
      assert.match(html, /<meta name="description" content="a[^"<]*">\n/);
    }),
    { seed: 1, numRuns: 40 },
  );
});

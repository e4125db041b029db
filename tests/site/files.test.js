// Which of an author's files end up in a site, and where.
import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { articleOf, problemsOf, render, renderFolder, scratch } from "./support.js";

const include = (path) => `\`\`\`text include=${path}\n\`\`\``;
const BOTH = { "Ant.java": "the solution", "week/Ant.java": "the starter" };

Deno.test("an include with ./ takes the file beside the page, and one with / the folder's", async () => {
  const cases = {
    "./Ant.java": "the starter",
    ".\\ant.java": "the starter",
    "week/Ant.java": "the starter",
    "../Ant.java": "the solution",
    "/Ant.java": "the solution",
  };
  for (const [path, expected] of Object.entries(cases)) {
    const files = await render({ ...BOTH, "week/page.md": include(path) });
    assert.equal(/<code>(.*)<\/code>/.exec(files.get("week/page.html"))[1], expected, path);
  }
});

Deno.test("an include never takes the root's file in place of one beside the page", async () => {
  assert.match((await problemsOf({ ...BOTH, "week/page.md": include("Ant.java") })).join(), /there are two/);
  const missing = await problemsOf({ "Ant.java": "the solution", "week/page.md": include("./Ant.java") });
  assert.match(missing.join(), /no such file/);
});

Deno.test("a file's name may hold spaces and brackets", async () => {
  for (const name of ["shot (1).svg", "a (b) c (2).png", "old (copy)/map 2.png", "plain(1).svg"]) {
    for (const title of ["", ' "A title"']) {
      const files = await render({ "index.md": `(See ![s](${name}${title}) and a.b)`, [name]: "" });
      assert.ok(files.has(name), name);
      assert.match(articleOf(files.get("index.html")), /<p>\(See <img [^>]*> and a\.b\)<\/p>/);
    }
  }
});

Deno.test("angle brackets in prose stay, and HTML stays HTML", async () => {
  const prose = ["ArrayList<Critter>", "List<List<T>>", "Box<B>", "List<Object>", "<T extends Ant>", "<your name>"];
  for (const text of prose) {
    const files = await render({ "index.md": `## ${text}\n\nUse ${text} or <b>bold</b>,<br><kbd>K</kbd>.` });
    const escaped = text.replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    assert.ok(files.get("index.html").includes(`<p>Use ${escaped} or <b>bold</b>,<br><kbd>K</kbd>.</p>`), text);
    assert.ok(files.get("index.html").includes(`">${escaped}<a class="anchor"`), text);
  }
});

Deno.test("a linked folder is part of the site, unless it leads back", async () => {
  using folder = scratch({ "notes/index.md": "[a](week/a.md)", "shared/a.md": "![](m.png)", "shared/m.png": "" });
  folder.write("solutions.md", "");
  symlinkSync(folder.path("shared"), folder.path("notes/week"), "junction");
  symlinkSync(folder.path("notes"), folder.path("shared/back"), "junction");
  symlinkSync(folder.path(), folder.path("notes/up"), "junction");
  const files = await renderFolder(folder.path("notes"));
  assert.deepEqual([...files.keys()].sort(), ["critter-world/embed.html", "index.html", "week/a.html", "week/m.png"]);
});

Deno.test("a link to a folder leads to its front page, or says that there is none", async () => {
  const files = await render({ "index.md": "[a](my api/)", "my api/index.html": "" });
  assert.match(files.get("index.html"), /href="my%20api\/index.html"/);
  assert.match((await problemsOf({ "index.md": "[a](code/)", "code/A.java": "" })).join(), /is a folder with no index/);
});

Deno.test("what CSS and linked HTML load is published, and what they only mention is not", async () => {
  const needed = ["a.png", "b c.png", "css/more.css", "css/font.woff2", "d.png", "demo/run.js"];
  const files = await render({
    "index.md": [
      '<div style="background: url(A.png)"></div>',
      '<style>\n/* url(secret.txt) */ p { mask: url(#m), url("data:,"); background: url( "b c.png" ) }\n</style>',
      '<link rel="stylesheet" href="css/main.css">',
      "[demo](demo/page.html)",
    ].join("\n\n"),
    "css/main.css": "@import 'more.css'; @font-face { src: url(font.woff2?v=2), url(font.ttf) }",
    "demo/page.html": '<script src="run.js"></script><a href="../secret.txt">',
    "secret.txt": "",
    ...Object.fromEntries(needed.map((name) => [name, ""])),
    "css/more.css": "@import url(main.css); a { background: url(../d.png) }",
  });
  assert.deepEqual(needed.filter((name) => !files.has(name)), []);
  assert.ok(!files.has("secret.txt"));
  assert.match(files.get("index.html"), /url\(&quot;a.png&quot;\)[^]*url\( "b%20c.png" \) }\n<\/style>/);
  assert.deepEqual(await problemsOf({ "a.md": "<style>\n\np { background: url(gone.png) }\n</style>" }), [
    'a.md:3: broken link: "gone.png" does not exist',
  ]);
});

Deno.test("a lab's files are in its page, so that it works from disk", async () => {
  const files = await render({
    "week/a.md": '<critter-lab src="Ant.java, ../Bird.java" rules="zoo" checks="c.js"></critter-lab>',
    "week/Ant.java": "\uFEFFant </script> <!--\r\n",
    "Bird.java": "bird",
    "week/c.js": "checks",
  });
  assert.ok(
    files.get("week/a.html").includes(
      '<critter-lab  rules="zoo" >' +
        '<script type="text/critter" filename="Ant.java" data-src="Ant.java">ant <\\/script> <\\!--\n</script>' +
        '<script type="text/critter" filename="Bird.java" data-src="../Bird.java">bird</script>' +
        '<script type="text/critter-checks" filename="c.js" data-src="c.js">checks</script></critter-lab>',
    ),
  );
  const remote = '<critter-lab src="https://example.edu/Ant.java"></critter-lab>';
  assert.ok((await render({ "a.md": remote })).get("a.html").includes(remote));
  assert.match((await problemsOf({ "a.md": '<critter-lab src="../Ant.java"></critter-lab>' })).join(), /outside/);
});

Deno.test("an author's own world is left to the element, and a misspelt stock one is not", async () => {
  const tag = '<critter-world rules="meadow" breeding="0.2"></critter-world>';
  const meadow = { "meadow.js": 'defineWorld({ name: "meadow" })' };
  assert.deepEqual(await problemsOf({ ...meadow, "a.md": `<script src="meadow.js"></script>\n\n${tag}` }), []);
  const lab = '<critter-lab src="meadow.js" breeding="0.2"></critter-lab>';
  assert.deepEqual(await problemsOf({ ...meadow, "a.md": lab }), []);
  assert.match((await problemsOf({ "a.md": tag })).join(), /meadow/);
});

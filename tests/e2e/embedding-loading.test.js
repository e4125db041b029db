// However the script gets onto a page.
// deno-lint-ignore-file no-window
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { root } from "../../scripts/paths.ts";
import { documentOf, frames, partOf, SCRIPT, situations } from "./embedding-support.js";

const moves = (page) => page.waitForFunction(() => w.steps > 2);
const checksum = (page) => page.evaluate(() => w.world.checksum());

Deno.test("the entries load without a DOM", async () => {
  for (const file of ["index.js", "engine.js", "critter-world.min.js"]) await import(pathToFileURL(root("dist", file)));
  const { Zoo, CritterWorldElement } = await import(pathToFileURL(root("dist/index.js")));
  assert.deepEqual([new Zoo().width, typeof CritterWorldElement], [50, "function"]);
  const code = `import("${pathToFileURL(root("dist/index.js"))}").then(({ Zoo }) => console.log(new Zoo().width + ""))`;
  assert.equal(execFileSync("node", ["-e", code], { encoding: "utf8" }), "50\n");
});

/** Some code with all that it imports, as a user's bundler would make it. */
async function bundle(contents, format, alias = {}) {
  const options = { stdin: { contents, resolveDir: root() }, absWorkingDir: root(), alias };
  const { outputFiles } = await esbuild.build({ ...options, bundle: true, format, minify: true, write: false });
  await esbuild.stop();
  return outputFiles[0].text;
}

/** A script that gives the page `render(tag, props)`. */
function bundleReact(suffix) {
  const contents = `import { createElement } from "react"; import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.querySelector("main"));
    window.render = (tag, props) => flushSync(() => root.render(createElement(tag, props)));`;
  return bundle(contents, "iife", suffix ? { "react": `react${suffix}`, "react-dom": `react-dom${suffix}` } : {});
}

const underReact = (suffix) => async ({ page, visit, pages, tag, species }) => {
  pages["/react.js"] = await bundleReact(suffix);
  await visit(`${SCRIPT}<script src="/react.js"></script>`);
  const render = (count, paused) =>
    page.evaluate((tag, props) => (render(tag, props), [w.playing, w.world.width, w.counts, w.steps > 0]), tag, {
      id: "w",
      size: 30,
      paused,
      loop: false,
      populations: { [species]: count },
    });
  assert.deepEqual(await render(7, false), [true, 30, { [species]: 7 }, false]);
  await moves(page);
  assert.deepEqual(await render(7, true), [false, 30, { [species]: 7 }, true]);
  assert.deepEqual(await render(8, false), [true, 30, { [species]: 8 }, false]);
};

/** Calls the embed in the page's iframe, and returns its reply. */
function call(page, method, ...args) {
  return page.evaluate(
    (method, args) =>
      new Promise((resolve) => {
        const id = Math.random();
        addEventListener("message", ({ data }) => data.id === id && resolve(data));
        window[0].postMessage({ type: "world-call", id, method, args }, "*");
      }),
    method,
    args,
  );
}

/** Presses share buttons, and returns the text that each offers. */
async function shares(page, ...forms) {
  const offered = () => w.shadowRoot.querySelector("[readonly]")?.value;
  const texts = {};
  for (const form of forms) {
    await (await partOf(page, "More")).click();
    await (await partOf(page, form)).click();
    texts[form] = await (await page.waitForFunction(offered)).jsonValue();
    await (await partOf(page, "More")).click();
  }
  return texts;
}

const LISTENER = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`;

situations("loading", {
  async "twice, and as both builds"({ page, visit, pages, markup }) {
    pages["/module.js"] = await bundle(
      `import { Actor, defineWorld, registerWorld } from "./dist/index.js";
      registerWorld(defineWorld({ name: "pond", species: { frog: class extends Actor { act() {} } } }));`,
      "esm",
    );
    const pond = `<critter-world id="pond" rules="pond"></critter-world>`;
    await visit(`${SCRIPT}${markup("")}${SCRIPT}${pond}<script type="module" src="/module.js"></script>`);
    await moves(page);
    const state = await page.evaluate(() => pond.step(2).then(() => [new CritterWorld.Zoo().width, pond.counts]));
    assert.deepEqual(state, [50, { frog: 25 }]);
  },

  async "after its properties were set"({ page, visit, markup, species }) {
    await visit(markup(`size="30" seed="4" populations="${species}:9" paused`) + SCRIPT);
    const expected = await checksum(page);
    const properties = `{ populations: { ${species}: 9 }, paused: true, seed: 4, size: 30 }`;
    await visit(`${markup("")}<script>Object.assign(w, ${properties})</script>${SCRIPT}`);
    assert.deepEqual([await checksum(page), await page.evaluate(() => w.playing)], [expected, false]);
  },

  "under React 18": underReact("-18"),
  "under React 19": underReact(""),

  async "under a strict policy with Trusted Types"({ page, visit, pages, markup }) {
    pages["/watch.js"] =
      `violations = []; document.addEventListener("securitypolicyviolation", (e) => violations.push(e.violatedDirective))`;
    const policy = "default-src 'self'; require-trusted-types-for 'script'";
    await visit(`<script src="/watch.js"></script>${SCRIPT}${markup('tool="inspect"')}`, {
      "content-security-policy": policy,
    });
    for (const name of ["canvas", "More", "Link"]) await (await partOf(page, name)).click();
    await frames(page, 20);
    const state = await page.evaluate(() => [violations, w.steps > 0, getComputedStyle(w).display]);
    assert.deepEqual(state, [[], true, "flex"]);
  },

  async "from a file, and from another origin"({ page, visit, markup, otherOrigin }) {
    await visit(`<script src="${otherOrigin}/critter-world.min.js"></script>${markup("")}`);
    await moves(page);
    const file = await Deno.makeTempFile({ suffix: ".html" });
    await Deno.writeTextFile(
      file,
      documentOf(`<script src="${pathToFileURL(root("dist/critter-world.min.js"))}"></script>${markup("")}`),
    );
    await page.goto(pathToFileURL(file).href);
    await moves(page);
    await Deno.remove(file);
  },

  async "a share link works on a page that has no embed.html, for the element that made it"(
    { page, visit, pages, markup, species },
  ) {
    pages["/alone/world.js"] = await Deno.readFile(root("dist/critter-world.min.js"));
    const other = markup('seed="1" paused').replace(' id="w"', "");
    await visit(`<script src="/alone/world.js"></script>${other}${other.replace('seed="1"', "")}`);
    const findSecond = () => page.evaluate(() => void (window.w = document.querySelector("main").lastElementChild));
    await findSecond();
    await page.evaluate((species) => w.step(9).then(() => w.add(species, 4)), species);
    const expected = await checksum(page);
    await page.goto((await shares(page, "Link")).Link);
    await findSecond();
    await page.waitForFunction(() => w.steps === 9 && scrollY > 0);
    assert.equal(await checksum(page), expected);
    assert.deepEqual(await page.evaluate(() => [w.playing, w.previousSibling.steps]), [false, 0]);
    assert.equal(await page.evaluate(() => Object.assign(w, { seed: 5 }).world.seed), 5);
  },

  async "with a world that is registered further down the page"({ page, visit }) {
    await visit(`${SCRIPT}<script>errors = 0; document.addEventListener("world-error", () => errors++)</script>
      <critter-world id="w" rules="pond" depth="3"></critter-world>
      <script type="module">
        const { Actor, defineWorld, registerWorld } = CritterWorld;
        class Frog extends Actor { act() {} }
        registerWorld(defineWorld({ name: "pond", species: { frog: Frog }, options: { depth: { default: 1, max: 9 } } }));
      </script>`);
    await moves(page);
    assert.deepEqual(await page.evaluate(() => [errors, w.world.options.depth]), [0, 3]);
  },

  async "as embed.html, which names a misspelt parameter"({ page, tag, otherOrigin }) {
    const rules = tag === "zombie-city" ? "city" : "zoo";
    for (
      const [parameter, expected] of [["sead=7", /mean "seed"/], ["them=dark", /mean "theme"/], ["utm_source=x", /^$/]]
    ) {
      await page.goto(`${otherOrigin}/embed.html?rules=${rules}&${parameter}`);
      await frames(page);
      const shown = await page.evaluate(() => {
        return document.querySelector("main > *").shadowRoot.querySelector("[part=error]")?.textContent ?? "";
      });
      assert.match(shown, expected);
    }
  },

  async "as a shared link and iframe, without storage, driven by its parent"(
    { page, visit, markup, species, otherOrigin },
  ) {
    await visit(SCRIPT + markup("paused"));
    await page.evaluate((species) => w.step(9).then(() => w.add(species, 4)), species);
    const counts = await page.evaluate(() => w.counts);
    const expected = await checksum(page);
    assert.match((await shares(page, "Link")).Link, /\/embed\.html\?/);
    await page.evaluate((embed) => void (w.embed = embed), `${otherOrigin}/embed.html`);
    const shared = await shares(page, "Iframe", "Link");
    assert.match(shared.Iframe, /allow="fullscreen; clipboard-write"/);
    await page.goto(shared.Link);
    await page.waitForFunction(() => (window.w = document.querySelector("main > *"))?.steps === 9);
    assert.equal(await checksum(page), expected);

    // Without allow-same-origin, storage throws.
    await visit(LISTENER + shared.Iframe.replace("<iframe", '<iframe sandbox="allow-scripts"'));
    await page.waitForFunction(() => heard.some(({ steps }) => steps === 9));
    assert.deepEqual((await call(page)).counts, counts);
    assert.equal((await call(page, "step", 3)).steps, 12);
    assert.equal((await call(page, "toCSV")).result.split("\n").length, 15);
    assert.match((await call(page, "add", "dragon")).error, /must be one of/);
    assert.match((await call(page, "setAttribute", "onclick", "1")).error, /method must be one of/);
    assert.equal((await call(page, "play")).playing, true);
  },

  async "as embed.html, whose parameters stay text"({ page, tag, otherOrigin }) {
    const markup = "<img src=x onerror=hit=1>";
    const rules = tag === "zombie-city" ? "city" : "zoo";
    const query = new URLSearchParams({
      rules,
      seed: markup,
      onfocus: "hit=1",
      style: "color:red",
      labels: `{"Pause":"${markup}"}`,
    });
    await page.goto(`${otherOrigin}/embed.html?${query}`);
    await page.waitForFunction(() => (window.w = document.querySelector("main > *"))?.steps > 1);
    const state = await page.evaluate(() => {
      const { scrollHeight, clientHeight } = document.documentElement;
      return [
        w.localName,
        w.getAttributeNames(),
        w.world.seed,
        !!w.shadowRoot.querySelector("img"),
        scrollHeight === clientHeight,
      ];
    });
    assert.deepEqual(state, [tag, ["rules", "seed", "labels"], markup, false, true]);
  },
});

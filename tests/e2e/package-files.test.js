// The built files against what the source and the type declarations say of them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { gzippedSize } from "../../scripts/build/build.ts";
import { importFolder, root } from "../../scripts/paths.ts";
import { readDocs } from "../../site/generator/reference/docs.ts";
import { launch, serve } from "../support/browser.js";

const ONE_WORLD_ALARM_KB = 12;
const { exports } = JSON.parse(readFileSync(root("package.json"), "utf8"));
const ENTRIES = Object.values(exports).filter(({ types }) => types);
const ESBUILD = { sanitizeResources: false, sanitizeOps: false };

async function bundle(contents, options = {}) {
  const stdin = { contents, resolveDir: root() };
  const built = await esbuild.build({ stdin, bundle: true, format: "esm", write: false, ...options });
  return built.outputFiles[0].text;
}

/** The values that a declaration file promises: for each, its members, if it is a class. */
async function promisesOf(types) {
  const [symbols] = (await readDocs([types])).values();
  const values = symbols.filter(({ kind }) => ["class", "function", "variable"].includes(kind));
  return Object.fromEntries(values.map(({ name, kind, def }) => {
    const members = kind === "class" ? def.methods ?? [] : [];
    const usable = members.filter(({ isAbstract, optional, accessibility }) =>
      !isAbstract && !optional && accessibility !== "private"
    );
    return [name, usable.map(({ name, isStatic }) => ({ name, isStatic }))];
  }));
}

for (const { types, default: file } of ENTRIES) {
  Deno.test(`${file} has every name that its declarations promise`, async () => {
    const built = await import(pathToFileURL(root(file)));
    const promises = await promisesOf(types);
    assert.ok(Object.values(promises).flat().length > 3, "the declarations were read");
    const missing = Object.entries(promises).flatMap(([name, members]) => {
      if (!(name in built)) return [name];
      const lost = members.filter((member) => !(member.name in (member.isStatic ? built[name] : built[name].prototype)));
      return lost.map((member) => `${name}.${member.name}`);
    });
    assert.deepEqual(missing, []);
  });
}

Deno.test("a world from the built engine has the members of one from the source", async () => {
  const [source, built] = await Promise.all([import("../../engine/mod.ts"), import("../../dist/engine.js")]);
  const namesOf = (object) =>
    object ? [...Object.getOwnPropertyNames(object), ...namesOf(Object.getPrototypeOf(object))] : [];
  const shapeOf = (World) => [
    namesOf(new World({ seed: 1 })),
    Object.keys(World.description),
    Object.values(World.description.species).map(({ prototype }) => namesOf(prototype)),
  ];
  for (const name of Object.keys(source.worlds)) {
    assert.deepEqual(shapeOf(built.worlds[name]), shapeOf(source.worlds[name]));
  }
});

Deno.test("the ES modules hold no copy of Lit or of the engine", () => {
  for (const file of ["index.js", "lab.js", "lab-java.js"]) {
    const { sources } = JSON.parse(readFileSync(root("dist", `${file}.map`), "utf8"));
    const copies = sources.filter((path) => /engine\/(core|worlds)\/|\/(lit|lit-html)\//.test(path));
    assert.deepEqual(copies.filter((path) => !/\/course(s\.ts|\/)/.test(path)), [], file);
  }
  assert.doesNotMatch(readFileSync(root("dist/engine.js"), "utf8"), /^import\b/m);
});

Deno.test("a subclass of our element is a Lit element like any other", ESBUILD, async () => {
  const app = await bundle(`
    import { CritterWorldElement } from "./dist/index.js";
    import { LitElement } from "lit";
    globalThis.calls = new Set();
    customElements.define("my-world", class extends CritterWorldElement {
      constructor() { super(); this.addController({ hostUpdated: () => calls.add("controller") }); }
      willUpdate(changes) { super.willUpdate(changes); calls.add("willUpdate"); }
      firstUpdated(changes) { super.firstUpdated(changes); calls.add(this instanceof LitElement && "firstUpdated"); }
    });`);
  const server = serve(root("dist"), {
    "/app.js": app,
    "/index.html": '<my-world paused></my-world><script type="module" src="app.js"></script>',
  });
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}/`);
    await page.waitForFunction(() => globalThis.calls?.size >= 3);
    assert.deepEqual(await page.evaluate(() => [...globalThis.calls].sort()), [
      "controller",
      "firstUpdated",
      "willUpdate",
    ]);
  } finally {
    await browser.close();
    await server.close();
  }
});

Deno.test("no file is past its size alarm", ESBUILD, async () => {
  const targets = await importFolder("scripts/build/targets");
  const sizes = [...targets.values()].flatMap(({ alarms = {} }) => Object.entries(alarms))
    .map(([file, alarm]) => ({ file, alarm, size: gzippedSize(readFileSync(root("dist", file))) }));
  for (const world of ["Arena", "Zoo", "City", "Forage", "Kingdom"]) {
    const code = await bundle(`export { ${world} } from "./dist/engine.js";`, { minify: true });
    sizes.push({ file: `${world} alone`, alarm: ONE_WORLD_ALARM_KB, size: gzippedSize(code) });
  }
  assert.deepEqual(sizes.filter(({ size, alarm }) => size > alarm), []);
});

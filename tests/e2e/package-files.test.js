// The built files against what the source and the type declarations say of them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ts } from "@custom-elements-manifest/analyzer";
import * as esbuild from "esbuild";
import { gzippedSize } from "../../scripts/build/build.ts";
import { importFolder, root } from "../../scripts/paths.ts";
import { launch, serve } from "../support/browser.js";

const ONE_WORLD_ALARM_KB = 23;
const { exports } = JSON.parse(readFileSync(root("package.json"), "utf8"));
const ENTRIES = Object.values(exports).filter(({ types }) => types);
const ESBUILD = { sanitizeResources: false, sanitizeOps: false };

async function bundle(contents, options = {}) {
  const stdin = { contents, resolveDir: root() };
  const built = await esbuild.build({ stdin, bundle: true, format: "esm", write: false, ...options });
  return built.outputFiles[0].text;
}

/** What a declaration file promises, as paths such as `Direction.NORTH` and `Zoo.prototype.step`. */
function promisesOf(file) {
  const program = ts.createProgram([file], {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  const isPromised = ({ flags, declarations = [] }) =>
    !(flags & ts.SymbolFlags.Optional) &&
    declarations.some((declaration) =>
      declaration.getSourceFile().fileName.includes("dist/types/") &&
      !(ts.getCombinedModifierFlags(declaration) & (ts.ModifierFlags.Abstract | ts.ModifierFlags.Private))
    );
  const membersOf = (type) => checker.getPropertiesOfType(type).filter(isPromised);
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (!(symbol.flags & ts.SymbolFlags.Value) || exported.declarations.some(ts.isTypeOnlyImportOrExportDeclaration)) {
      return [];
    }
    const type = checker.getTypeOfSymbol(symbol);
    const instanceMembers = type.getConstructSignatures().flatMap((signature) => membersOf(signature.getReturnType()));
    // A field is on an instance only, and a private one has no name to look for.
    const inherited = instanceMembers.filter(({ flags }) => flags & (ts.SymbolFlags.Method | ts.SymbolFlags.Accessor));
    return [
      [exported.name],
      ...membersOf(type).map(({ name }) => [exported.name, name]),
      ...inherited.map(({ name }) => [exported.name, "prototype", name]),
    ].filter((path) => !/^(#|__@)/.test(path.at(-1)));
  });
}

function has(object, [name, ...rest]) {
  return name in object && (!rest.length || has(object[name], rest));
}

for (const { types, default: file } of ENTRIES) {
  Deno.test(`${file} has every name that its declarations promise`, async () => {
    const built = await import(pathToFileURL(root(file)));
    const promises = promisesOf(root(types));
    assert.ok(promises.length > 10, "the declarations were read");
    assert.deepEqual(promises.filter((path) => !has(built, path)).map((path) => path.join(".")), []);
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

// The direction of imports, as the architecture page gives it. Imports of types count too.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { root } from "../scripts/paths.ts";

/** Each may import only from those before it. */
const LAYERS = [
  "engine/core/",
  "engine/worlds/",
  "engine/mod.ts",
  "engine/text/",
  "engine/session/",
  "engine/languages/",
  "engine/classroom/",
  "components/",
  "site/",
  "scripts/",
];

const files = ["engine", "components", "site", "scripts"].flatMap((folder) =>
  readdirSync(root(folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts") && !path.startsWith("assignments"))
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
);

function importsOf(file) {
  const statements = readFileSync(root(file), "utf8").matchAll(
    /(?:^(?:import|export|\}) [^;`]*?|\bimport\()"(\.[^"]+\.ts)"/gm,
  );
  const targets = Array.from(statements, ([, path]) => posix.join(posix.dirname(file), path));
  return targets.filter((target) => files.includes(target));
}

const graph = new Map(files.map((file) => [file, importsOf(file)]));
const edges = [...graph].flatMap(([file, targets]) => targets.map((target) => [file, target]));
const layerOf = (file) => LAYERS.findIndex((layer) => file.startsWith(layer));
const offenders = (isWrong) => edges.filter(([file, target]) => isWrong(file, target)).map((edge) => edge.join(" → "));

function reachableFrom(entry) {
  const reached = new Set([entry]);
  for (const file of reached) for (const target of graph.get(file)) reached.add(target);
  return [...reached];
}

Deno.test("imports: every file is in a layer, and imports only from its own and earlier ones", () => {
  assert.ok(edges.length > 1000);
  assert.deepEqual(files.filter((file) => layerOf(file) < 0), []);
  assert.deepEqual(offenders((file, target) => layerOf(target) > layerOf(file)), []);
});

Deno.test("imports: from outside, the engine's folders are reached only through a mod.ts", () => {
  const isSideDoor = (target) => target.startsWith("engine/") && !/\/(mod|courses)\.ts$/.test(target);
  assert.deepEqual(offenders((file, target) => layerOf(file) !== layerOf(target) && isSideDoor(target)), []);
});

Deno.test("imports: the elements never reach into the core, and a stock world uses only its public names", () => {
  assert.deepEqual(
    offenders((file, target) => file.startsWith("components/") && target.startsWith("engine/core/")),
    [],
  );
  const isPrivate = (target) => target.startsWith("engine/core/") && target !== "engine/core/public/mod.ts";
  const isRules = (file) => file.startsWith("engine/worlds/") && !file.includes("/course");
  assert.deepEqual(offenders((file, target) => isRules(file) && isPrivate(target)), []);
});

Deno.test("imports: the tiny module holds the core and the worlds, and no course", () => {
  assert.deepEqual(reachableFrom("engine/mod.ts").filter((file) => layerOf(file) > 2 || file.includes("/course")), []);
});

Deno.test("imports: there is no circle", () => {
  const done = new Set();
  const circles = [];
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (done.has(file) || path.includes(file)) return;
    for (const target of graph.get(file)) visit(target, [...path, file]);
    done.add(file);
  }
  for (const file of files) visit(file, []);
  assert.deepEqual(circles, []);
});

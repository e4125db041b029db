import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import { root } from "../../paths.ts";
import { bundleTightly } from "../bundle.ts";
import { ELEMENT_OPTIONS } from "../elements.ts";
import { SHORTEN_INTERNALS } from "../internals.ts";

export const needs = ["engine"];
export const budgets = { "index.js": 23, "critter-world.min.js": 34 };

// Properties that only the viewer and its session use. None is public, the platform's, Lit's or the engine's.
const OWN = "camera palette picture settings say revise notice warning snippet heatOf isOn canMove isMenuOpen spot " +
  "showsSpot firstX firstY columns lines fitInto zoomBy reveal startOver layOut paint readTheme inkOf terrain " +
  "groundColor accent pixel tint standings isListed furthest endedAt changedAt news scene subject facts fields trail " +
  "horizon fate goal patience reseed choose wantsRecord shades chosen hear answer gather sample interrupt report " +
  "problem pending invalidate attach isStale seen loops tools frame history send change player pressSpace ask " +
  "ownSpecies readAttributes renderProblem heat live scale zoom element rgb inks isPlain";
// Lit's own, for those who write elements with it. This copy of Lit serves only ours.
const LIT = "addInitializer createProperty getPropertyDescriptor getPropertyOptions finalizeStyles elementStyles " +
  "enableUpdating renderBefore creationScope setConnected noAccessor useDefault wrapped createRenderRoot renderOptions " +
  "shadowRootOptions scheduleUpdate shouldUpdate getUpdateComplete isUpdatePending hostUpdate hostUpdated " +
  "hostConnected hostDisconnected addController removeController fromAttribute toAttribute hasChanged converter " +
  "firstUpdated willUpdate performUpdate styleSheet strings nativeShadow";
// What the viewer reads of the engine's raw state, which can be shortened where both are in one file.
const RAW = "^(watched|nextId|points|glyphs|colors|ids|way)$";
const SHORTEN_OWN = `^(${`${OWN} ${LIT}`.replaceAll(" ", "|")})$`;

/** Leaves the engine to its own file, so that both entries give the same classes. */
const sharedEngine: Plugin = {
  name: "shared engine",
  setup(build): void {
    build.onResolve({ filter: /\/mod\.ts$/ }, ({ path, resolveDir }) => {
      if (resolve(resolveDir, path) === root("engine/mod.ts")) return { path: "./engine.js", external: true };
    });
    // The checks of arguments are small and get copied, but what they throw must be the engine's own class.
    build.onLoad({ filter: /core[\\/]errors\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8"))
        .replace(/export class OptionError[^]*?\n\}/, 'import { OptionError } from "../mod.ts";'),
      loader: "ts",
    }));
  },
};

/** Our copy of Lit needs no hooks for polyfills, and should not list itself among the page's own copies. */
const privateLit: Plugin = {
  name: "private Lit",
  setup(build): void {
    build.onLoad({ filter: /(reactive-element|lit-html|lit-element)\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8"))
        .replace(/\w+\.\w+(Polyfill|Hydrate)Support|\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g, "undefined"),
    }));
  },
};

export async function build(): Promise<void> {
  await bundleTightly("components/index.ts", "index.js", {
    ...ELEMENT_OPTIONS,
    mangleProps: RegExp(SHORTEN_OWN),
    plugins: [...ELEMENT_OPTIONS.plugins!, privateLit, sharedEngine],
  });
  await bundleTightly("components/classic.ts", "critter-world.min.js", {
    ...ELEMENT_OPTIONS,
    mangleProps: RegExp(`${SHORTEN_OWN}|${RAW}|${SHORTEN_INTERNALS.mangleProps!.source}`),
    plugins: [...ELEMENT_OPTIONS.plugins!, privateLit],
    format: "iife",
  });
}

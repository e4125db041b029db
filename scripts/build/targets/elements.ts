import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import { root } from "../../paths.ts";
import { bundleTightly } from "../bundle.ts";
import { ELEMENT_OPTIONS } from "../elements.ts";
import { SHORTEN_INTERNALS } from "../internals.ts";

export const needs = ["engine"];
export const budgets = { "index.js": 24, "critter-world.min.js": 35 };

/** Leaves the engine to its own file, so that both entries give the same classes. */
const sharedEngine: Plugin = {
  name: "shared engine",
  setup(build): void {
    build.onResolve({ filter: /\/mod\.ts$/ }, ({ path, resolveDir }) => {
      if (resolve(resolveDir, path) === root("engine/mod.ts")) return { path: "./engine.js", external: true };
    });
  },
};

export async function build(): Promise<void> {
  await bundleTightly("components/index.ts", "index.js", {
    ...ELEMENT_OPTIONS,
    plugins: [...ELEMENT_OPTIONS.plugins!, sharedEngine],
  });
  await bundleTightly("components/index.ts", "critter-world.min.js", {
    ...ELEMENT_OPTIONS,
    ...SHORTEN_INTERNALS,
    format: "iife",
    globalName: "CritterWorld",
  });
}

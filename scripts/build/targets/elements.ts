import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import { root } from "../../paths.ts";
import { bundle } from "../bundle.ts";
import { ELEMENT_OPTIONS } from "../elements.ts";

export const needs = ["engine"];
export const budgets = { "critter-world.min.js": 56 };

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

export async function build(): Promise<void> {
  await bundle("components/index.ts", "index.js", {
    ...ELEMENT_OPTIONS,
    plugins: [sharedEngine],
  });
  await bundle("components/classic.ts", "critter-world.min.js", {
    ...ELEMENT_OPTIONS,
    format: "iife",
  });
}

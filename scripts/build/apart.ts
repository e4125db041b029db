import { relative, resolve } from "node:path";
import * as esbuild from "esbuild";
import { root } from "../paths.ts";

/**
 * Bundles each lazy import by itself, with its own copy of what it needs. esbuild would otherwise set up all that they
 * share lazily too, the engine included, and V8 would take none of the engine's names for a constant.
 */
export const lazyImportsApart: esbuild.Plugin = {
  name: "lazy imports apart",
  setup(build): void {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") return { path: relative(root(), resolve(resolveDir, path)), namespace: "apart" };
    });
    build.onLoad({ filter: /./, namespace: "apart" }, async ({ path }) => {
      const { absWorkingDir, define } = build.initialOptions;
      const options = { absWorkingDir, define, entryPoints: [root(path)], bundle: true };
      const { outputFiles } = await esbuild.build({ ...options, format: "esm", write: false });
      return { contents: outputFiles[0].text };
    });
  },
};

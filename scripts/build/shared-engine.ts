// The ES modules take the engine from `engine.js`, so that all of them have the same classes and the same running code.
import { relative, resolve } from "node:path";
import type { Plugin, StdinOptions } from "esbuild";
import * as core from "../../engine/core/mod.ts";
import { root } from "../paths.ts";

const CORE = "engine/core/mod.ts";
/** `engine/mod.ts` exports all that the others of these do. */
const PUBLIC = /^engine\/(|core\/public\/|worlds\/|worlds\/(?!course\/)\w+\/)mod\.ts$/;
const CORE_NAMES = Object.keys(core).join(", ");

/** The entry of `engine.js`: the public names, and under `_core` what our other modules need. A bundler drops that. */
export const ENGINE_ENTRY: StdinOptions = {
  resolveDir: root(),
  contents: `export * from "./engine/mod.ts";
    import { ${CORE_NAMES} } from "./${CORE}";
    export const _core = { ${CORE_NAMES} };`,
};

/** Links a bundle to `engine.js`, in place of a copy of the engine. */
export const sharedEngine: Plugin = {
  name: "shared engine",
  setup(build): void {
    build.onResolve({ filter: /^\.\/engine\.js$/ }, ({ path }) => ({ path, external: true }));
    build.onResolve({ filter: /\/mod\.ts$/ }, ({ path, resolveDir }) => {
      const file = relative(root(), resolve(resolveDir, path)).replaceAll("\\", "/");
      if (PUBLIC.test(file)) return { path: "./engine.js", external: true };
      return file === CORE ? { path: "core", namespace: "engine" } : undefined;
    });
    build.onLoad({ filter: /^core$/, namespace: "engine" }, () => ({
      contents: `import { _core } from "./engine.js"; export const { ${CORE_NAMES} } = _core;`,
    }));
  },
};

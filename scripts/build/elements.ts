import type { BuildOptions } from "esbuild";
import { root } from "../paths.ts";

/** The esbuild settings for a bundle with elements in it: it loads without a DOM. */
export const ELEMENT_OPTIONS: BuildOptions = {
  inject: [root("scripts/build/no-dom.ts")],
  // In a classic script `import.meta` is empty, and `document.currentScript` serves instead.
  logOverride: { "empty-import-meta": "silent" },
};

import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import * as esbuild from "esbuild";
import { root } from "../paths.ts";
import { sharedEngine } from "./shared-engine.ts";

/** The esbuild settings that every bundle shares. */
export const SHARED: esbuild.BuildOptions = {
  absWorkingDir: root(),
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "none",
  logLevel: "warning",
  // In a classic script `import.meta` is empty, and `document.currentScript` serves instead.
  logOverride: { "empty-import-meta": "silent" },
};

/** Bundles `entry` into `dist/<file>`, with a source map. */
export async function bundle(entry: string, file: string, options: esbuild.BuildOptions = {}): Promise<void> {
  await esbuild.build({ ...SHARED, entryPoints: [entry], outfile: root("dist", file), sourcemap: true, ...options });
}

/** An ES module of the package. It imports Lit, and the engine from `engine.js`. */
export function bundleModule(entry: string, file: string, options: esbuild.BuildOptions = {}): Promise<void> {
  const plugins = [...options.plugins ?? [], sharedEngine];
  return bundle(entry, file, { ...options, external: ["lit"], plugins });
}

/** A script for a page, which holds all that it needs. Imported on a server, it does nothing. */
export function bundleClassic(entry: string, file: string, options: esbuild.BuildOptions = {}): Promise<void> {
  return bundle(entry, file, {
    format: "iife",
    banner: { js: '"use strict";if(globalThis.document){' },
    footer: { js: "}" },
    ...options,
  });
}

/** The text of a classic script, to be carried inside another file. */
export async function bundleText(entry: string, options: esbuild.BuildOptions = {}): Promise<string> {
  const built = await esbuild.build({ ...SHARED, entryPoints: [entry], format: "iife", ...options, write: false });
  return built.outputFiles[0].text;
}

/** Copies an HTML page into `dist/`, with the bundle of `entry` in its empty `<script>`. */
export async function bundlePage(page: string, entry: string, options: esbuild.BuildOptions = {}): Promise<void> {
  // esbuild sees to `</script`, but a comment's start would also lead the HTML parser astray.
  const script = (await bundleText(entry, options)).trim().replaceAll("<!--", "\\x3c!--");
  const html = await readFile(root(page), "utf8");
  await writeFile(root("dist", basename(page)), html.replace("<script>", () => `<script>${script}`));
}

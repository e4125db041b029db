// What every site carries: the theme, and its own copy of the elements.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import * as esbuild from "esbuild";
import { ASSETS, type Files } from "../../site/generator/mod.ts";
import { LAB_SCRIPTS } from "../cli/assets.ts";
import { root } from "../paths.ts";
import { build, isStale } from "./build.ts";
import { SHARED } from "./bundle.ts";

/** The build targets whose files every site needs. */
const SITE_TARGETS = ["elements", "embed", "lab", "manifest", "licenses"];
export const MANUAL_TARGETS = [...SITE_TARGETS, "staff"];
/** What a page with a demo may load, from `dist/`, and the notices of the libraries in it. */
const ELEMENTS = [
  "critter-world.min.js",
  ...LAB_SCRIPTS,
  "embed.html",
  "licenses.txt",
];
const FONTS = ["bricolage-grotesque", "jetbrains-mono"];
const THEME = ["site/theme/scripts/site.ts", "site/theme/scripts/builder.ts", "site/theme/styles/site.css"];

/** Builds the elements in a fresh or updated checkout. */
export async function ensureBuilt(): Promise<void> {
  if (isStale([...ELEMENTS, "custom-elements.json"])) await build(SITE_TARGETS);
}

/** The theme and the elements, by their paths within a site. */
export async function siteAssets(theme = THEME): Promise<Files> {
  const { outputFiles } = await esbuild.build({
    ...SHARED,
    entryPoints: theme,
    alias: { "critter-world/engine": "./site/theme/scripts/global-engine.ts" },
    format: "iife",
    loader: { ".woff2": "file" },
    entryNames: "[name]",
    assetNames: "[name]",
    outdir: ASSETS,
    write: false,
  });
  const files: Files = new Map();
  for (const { path, contents } of outputFiles) files.set(`${ASSETS}/${basename(path)}`, contents);
  for (const font of FONTS) {
    files.set(
      `${ASSETS}/${font}-license.txt`,
      readFileSync(root("node_modules/@fontsource-variable", font, "LICENSE")),
    );
  }
  files.set(`${ASSETS}/logo.svg`, readFileSync(root("site/theme/logo.svg")));
  for (const name of ELEMENTS) files.set(`${ASSETS}/${name}`, readFileSync(root("dist", name)));
  return files;
}

/** The manual also has the staff page, and its home page's world. */
export async function manualAssets(): Promise<Files> {
  const files = await siteAssets([...THEME, "site/theme/scripts/meadow.ts"]);
  return files.set(`${ASSETS}/staff.html`, readFileSync(root("dist/staff.html")));
}

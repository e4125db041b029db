import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { build as buildTargets, isStale } from "../../scripts/build/build.ts";
import { SHARED } from "../../scripts/build/bundle.ts";
import { root } from "../../scripts/paths.ts";
import { ASSETS, type Files } from "./context.ts";

/** The build targets whose files every site carries. */
export const TARGETS = ["elements", "embed", "lab", "manifest", "licenses"];
/** What a page with a demo may load, from `dist/`, and the notices of the libraries in it. */
const ELEMENTS = [
  "critter-world.min.js",
  "critter-lab.min.js",
  "critter-lab-java.min.js",
  "embed.html",
  "licenses.txt",
];
const FONTS = ["bricolage-grotesque", "jetbrains-mono"];

/** Builds the elements in a fresh or updated checkout. */
export async function ensureBuilt(): Promise<void> {
  if (isStale([...ELEMENTS, "custom-elements.json"])) await buildTargets(TARGETS);
}

/** The theme and the elements. */
export async function assets(): Promise<Files> {
  const { outputFiles } = await build({
    ...SHARED,
    entryPoints: {
      site: "site/theme/scripts/site.ts",
      builder: "site/theme/scripts/builder.ts",
    },
    format: "iife",
    outdir: ASSETS,
    write: false,
  });
  const styles = await build({
    ...SHARED,
    entryPoints: ["site/theme/styles/site.css"],
    loader: { ".woff2": "file" },
    assetNames: "[name]",
    outdir: ASSETS,
    write: false,
  });
  const files: Files = new Map();
  const add = (name: string, content: Uint8Array): unknown => files.set(`${ASSETS}/${name}`, content);
  for (const { path, contents } of [...outputFiles, ...styles.outputFiles]) add(basename(path), contents);
  for (const font of FONTS) {
    add(`${font}-license.txt`, readFileSync(root("node_modules/@fontsource-variable", font, "LICENSE")));
  }
  add("logo.svg", readFileSync(root("site/theme/logo.svg")));
  for (const name of ELEMENTS) add(name, readFileSync(root("dist", name)));
  return files;
}

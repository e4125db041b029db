import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { build as buildTargets } from "../../scripts/build/build.ts";
import { SHARED } from "../../scripts/build/bundle.ts";
import { root } from "../../scripts/paths.ts";
import { ASSETS, type Files } from "./context.ts";

/** The build targets whose files every site carries. */
export const TARGETS = ["elements", "embed", "manifest"];
const NEEDED = ["critter-world.min.js", "critter-lab.min.js", "embed.html", "custom-elements.json"];
const FONTS = ["bricolage-grotesque", "jetbrains-mono"];

/** Builds the elements in a fresh checkout. */
export async function ensureBuilt(): Promise<void> {
  if (!NEEDED.every((file) => existsSync(root("dist", file)))) {
    await buildTargets(TARGETS);
  }
}

/** The theme, and the files in `dist/` that run in a browser. */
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
  for (const name of readdirSync(root("dist"))) {
    if (/\.(js|html)(\.map)?$/.test(name) && !name.startsWith("cli")) add(name, readFileSync(root("dist", name)));
  }
  return files;
}

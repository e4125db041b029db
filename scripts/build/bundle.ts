import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { root } from "../paths.ts";

/** The esbuild settings that every bundle shares. */
export const SHARED: esbuild.BuildOptions = {
  absWorkingDir: root(),
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "none",
  logLevel: "warning",
};

/** Bundles `entry` into `dist/<file>`, with a source map. */
export async function bundle(entry: string, file: string, options: esbuild.BuildOptions = {}): Promise<void> {
  await esbuild.build({ ...SHARED, entryPoints: [entry], outfile: root("dist", file), sourcemap: true, ...options });
}

/** As `bundle`, then through terser, which is slow but saves a few percent: for what every visitor downloads. */
export async function bundleTightly(entry: string, file: string, options: esbuild.BuildOptions = {}): Promise<void> {
  const outfile = root("dist", file), module = (options.format ?? "esm") === "esm";
  const { outputFiles } = await esbuild.build({
    ...SHARED,
    entryPoints: [entry],
    outfile,
    sourcemap: "inline",
    // Terser takes the white space out, and keeps the marks that let a user's bundler drop unused worlds.
    minify: false,
    minifySyntax: true,
    minifyIdentifiers: true,
    ...options,
    write: false,
  });
  const { code, map } = await minify(outputFiles[0].text, {
    ecma: 2020,
    module,
    // Moving a function into its caller would make a new closure for each call.
    compress: { passes: 3, reduce_funcs: false, inline: 1, hoist_funs: true, lhs_constants: false, keep_fargs: false },
    // A module is always read as UTF-8; a classic script may be read in the page's encoding.
    format: { ascii_only: !module, preserve_annotations: module },
    sourceMap: { content: "inline", url: `${basename(file)}.map`, includeSources: true },
  });
  await mkdir(dirname(outfile), { recursive: true });
  await Promise.all([writeFile(outfile, code!), writeFile(`${outfile}.map`, map as string)]);
}

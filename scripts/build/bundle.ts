import * as esbuild from "esbuild";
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

import * as esbuild from "esbuild";
import { root } from "../../paths.ts";
import { SHARED } from "../bundle.ts";
import { ENGINE_ENTRY } from "../shared-engine.ts";

export const alarms = { "engine.js": 20 };

export async function build(): Promise<void> {
  // With its white space esbuild would drop the marks by which a user's bundler leaves out the other worlds.
  const minify = { minify: false, minifySyntax: true, minifyIdentifiers: true };
  await esbuild.build({ ...SHARED, ...minify, stdin: ENGINE_ENTRY, outfile: root("dist/engine.js"), sourcemap: true });
}

import * as esbuild from "esbuild";
import { root } from "../../paths.ts";
import { SHARED } from "../bundle.ts";
import { ENGINE_ENTRY } from "../shared-engine.ts";

export const alarms = { "engine.js": 20 };

export async function build(): Promise<void> {
  await esbuild.build({ ...SHARED, stdin: ENGINE_ENTRY, outfile: root("dist/engine.js"), sourcemap: true });
}

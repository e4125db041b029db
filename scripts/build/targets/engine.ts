import * as esbuild from "esbuild";
import { root } from "../../paths.ts";
import { SHARED } from "../bundle.ts";
import { ENGINE_ENTRY } from "../shared-engine.ts";

export const alarms = { "engine.js": 28 };

export async function build(): Promise<void> {
  // The only such comments mark the functions without side effects, so that a user's bundler can leave worlds out.
  const legalComments = "inline";
  await esbuild.build({
    ...SHARED,
    legalComments,
    stdin: ENGINE_ENTRY,
    outfile: root("dist/engine.js"),
    sourcemap: true,
  });
}

// The executor's workers, which travel as text inside the scripts that start them. Each function gives a `define`.
import type * as esbuild from "esbuild";
import { lazyImportsApart } from "./apart.ts";
import { bundleText } from "./bundle.ts";

const WORKER: esbuild.BuildOptions = {
  banner: { js: '"use strict";' },
  // The Java parser looks for a debugging switch there.
  define: { "process.env": "{}" },
  plugins: [lazyImportsApart],
};

export async function labWorker(): Promise<Record<string, string>> {
  return { WORKER_CODE: JSON.stringify(await bundleText("components/executor/worker.ts", WORKER)) };
}

export async function staffWorker(): Promise<Record<string, string>> {
  return { STAFF_WORKER_CODE: JSON.stringify(await bundleText("components/executor/staff/worker.ts", WORKER)) };
}

/** The text that an executor's `runtimeOf` gives for a language. */
export function runtimeText(language: string): Promise<string> {
  return bundleText(`engine/languages/${language}/runtime/mod.ts`, { globalName: "runtime" });
}

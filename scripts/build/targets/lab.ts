import type * as esbuild from "esbuild";
import * as shared from "../../../components/critter-lab/java/shared.ts";
import { bundleClassic, bundleModule, bundleText } from "../bundle.ts";
import { readApi } from "../lab/api.ts";

export const needs = ["engine"];
export const alarms = { "critter-lab.min.js": 380 };

const FOLDER = "components/critter-lab";

/** Leaves Java to its own file, which a user's bundler then splits off too. */
const lazyJava: esbuild.Plugin = {
  name: "lazy Java",
  setup(build): void {
    build.onResolve({ filter: /^\.\/java\/mod\.ts$/ }, () => ({ path: "./lab-java.js", external: true }));
  },
};

/** Makes Java's runtime use the engine that is already in the worker. */
const workersEngine: esbuild.Plugin = {
  name: "the worker's engine",
  setup(build): void {
    build.onLoad({ filter: /engine.(core|worlds).[\w\\/]+\.ts$/ }, () => ({
      contents: `export const { ${Object.keys(shared)} } = $engine;`,
    }));
  },
};

async function buildLab(): Promise<void> {
  const worker = await bundleText("components/executor/worker.ts", {
    banner: { js: '"use strict";' },
  });
  const options: esbuild.BuildOptions = {
    plugins: [lazyJava],
    define: { WORKER_CODE: JSON.stringify(worker), ENGINE_API: JSON.stringify(readApi()) },
  };
  await bundleModule(`${FOLDER}/mod.ts`, "lab.js", options);
  await bundleClassic(`${FOLDER}/classic.ts`, "critter-lab.min.js", {
    ...options,
    globalName: "CritterLab",
  });
}

async function buildJava(): Promise<void> {
  const runtime = await bundleText("engine/languages/java/runtime/mod.ts", {
    globalName: "runtime",
    plugins: [workersEngine],
  });
  const link = `($engine) => { "use strict"; ${runtime}; return runtime.createJavaRuntime; }`;
  const define = { JAVA_RUNTIME: JSON.stringify(link) };
  await bundleModule(`${FOLDER}/java/mod.ts`, "lab-java.js", { define });
  await bundleClassic(`${FOLDER}/java/mod.ts`, "critter-lab-java.min.js", {
    define,
    globalName: "CritterLabJava",
  });
}

export async function build(): Promise<void> {
  await Promise.all([buildLab(), buildJava()]);
}

import * as esbuild from "esbuild";
import * as shared from "../../../components/critter-lab/java/shared.ts";
import { bundle, SHARED } from "../bundle.ts";
import { ELEMENT_OPTIONS } from "../elements.ts";
import { readApi } from "../lab/api.ts";

export const budgets = { "critter-lab.min.js": 380 };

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

/** A classic script, to be carried inside another as text. */
async function inline(entry: string, options: esbuild.BuildOptions = {}): Promise<string> {
  const built = await esbuild.build({ ...SHARED, entryPoints: [entry], format: "iife", ...options, write: false });
  return built.outputFiles[0].text;
}

async function buildLab(): Promise<void> {
  const worker = await inline("components/executor/worker.ts", {
    banner: { js: '"use strict";' },
  });
  const options: esbuild.BuildOptions = {
    ...ELEMENT_OPTIONS,
    inject: ["./scripts/build/lab/no-dom.ts"],
    plugins: [lazyJava],
    define: { WORKER_CODE: JSON.stringify(worker), ENGINE_API: JSON.stringify(readApi()) },
  };
  await bundle(`${FOLDER}/mod.ts`, "lab.js", options);
  await bundle(`${FOLDER}/classic.ts`, "critter-lab.min.js", {
    ...options,
    format: "iife",
    globalName: "CritterLab",
  });
}

async function buildJava(): Promise<void> {
  const runtime = await inline("engine/languages/java/runtime/mod.ts", {
    globalName: "runtime",
    plugins: [workersEngine],
  });
  const link = `($engine) => { "use strict"; ${runtime}; return runtime.createJavaRuntime; }`;
  const define = { JAVA_RUNTIME: JSON.stringify(link) };
  await bundle(`${FOLDER}/java/mod.ts`, "lab-java.js", { define });
  await bundle(`${FOLDER}/java/mod.ts`, "critter-lab-java.min.js", {
    define,
    format: "iife",
    globalName: "CritterLabJava",
  });
}

export async function build(): Promise<void> {
  await Promise.all([buildLab(), buildJava()]);
}

import { chmod, mkdir, writeFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import * as esbuild from "esbuild";
import { RESULTS_SCRIPT, SANDBOX_SCRIPT } from "../../cli/assets.ts";
import { root } from "../../paths.ts";
import { lazyImportsApart } from "../apart.ts";
import { bundle, SHARED } from "../bundle.ts";

const HELPERS: Record<string, esbuild.BuildOptions> = {
  [SANDBOX_SCRIPT]: {
    entryPoints: ["scripts/cli/sandbox/main.ts"],
    external: ["node:*"],
    // Users see the names of the engine's classes.
    minify: false,
    // The Java parser looks for a debugging switch there, and the sandbox may not.
    define: { "process.env": "{}" },
    plugins: [lazyImportsApart],
  },
  [RESULTS_SCRIPT]: {
    entryPoints: ["components/results/main.ts"],
    format: "iife",
    // In a classic script `import.meta` is empty, and `document.currentScript` serves instead.
    logOverride: { "empty-import-meta": "silent" },
  },
};

// A CommonJS dependency needs `require` for Node's own modules.
const PREAMBLE = `#!/usr/bin/env node
import { createRequire } from "node:module";
const require = createRequire(import.meta.url);`;

/** An old Deno cannot import "fs" for "node:fs", and would fail before the command could say that it is too old. */
const prefixedBuiltIns: esbuild.Plugin = {
  name: "prefixed built-ins",
  setup(build): void {
    build.onResolve(
      { filter: /^[a-z_/]+$/ },
      ({ path }) => isBuiltin(path) ? { path: `node:${path}`, external: true } : null,
    );
  },
};

/** The code of one of the scripts that the command starts or hands out. */
export async function bundleHelper(name: string): Promise<string> {
  const { outputFiles } = await esbuild.build({ ...SHARED, ...HELPERS[name], write: false });
  return outputFiles[0].text;
}

export async function build(): Promise<void> {
  await mkdir(root("dist"), { recursive: true });
  for (const name in HELPERS) await writeFile(root("dist", name), await bundleHelper(name));
  await bundle("scripts/cli/packaged.ts", "cli.js", {
    platform: "node",
    plugins: [prefixedBuiltIns],
    banner: { js: PREAMBLE },
    sourcemap: false,
  });
  await chmod(root("dist", "cli.js"), 0o755);
}

import type * as esbuild from "esbuild";
import { LANGUAGES } from "../../../engine/languages/mod.ts";
import { root } from "../../paths.ts";
import { bundleClassic, bundleModule } from "../bundle.ts";
import { readApi } from "../lab/api.ts";
import { labWorker, runtimeText } from "../workers.ts";

export const needs = ["engine"];
export const alarms = { "critter-lab.min.js": 560 };

const FOLDER = "components/critter-lab";
/** Each of these languages is a file of its own, which the lab fetches when it meets that language. */
const LAZY = LANGUAGES.filter(({ isLazy }) => isLazy).map(({ name }) => name);

/** A module that exists only in the build. */
function generated(name: string, contents: string): esbuild.Plugin {
  return {
    name,
    setup(build): void {
      build.onResolve({ filter: RegExp(`^${name}$`) }, () => ({ path: name, namespace: name }));
      build.onLoad({ filter: /./, namespace: name }, () => ({ contents, resolveDir: root() }));
    },
  };
}

/** Turns each import of a lazy language into one of its own file, which a user's bundler then splits off too. */
const lazyLanguages: esbuild.Plugin = {
  name: "lazy languages",
  setup(build): void {
    for (const name of LAZY) {
      const filter = RegExp(`^\\./${name}/(runtime/)?mod\\.ts$`);
      build.onResolve({ filter }, () => ({ path: `./lab-${name}.js`, external: true }));
    }
  },
};

async function buildLab(): Promise<void> {
  const imports = LAZY.map((name) => `${name}: () => import("./${name}/mod.ts")`);
  const options: esbuild.BuildOptions = {
    define: { ...await labWorker(), ENGINE_API: JSON.stringify(readApi()) },
    inject: ["imports"],
    plugins: [lazyLanguages, generated("imports", `export const LANGUAGE_IMPORTS = { ${imports} };`)],
  };
  await bundleModule(`${FOLDER}/mod.ts`, "lab.js", options);
  await bundleClassic(`${FOLDER}/classic.ts`, "critter-lab.min.js", { ...options, globalName: "CritterLab" });
}

async function buildLanguage(name: string): Promise<void> {
  const contents = `export { language } from "./engine/languages/${name}/mod.ts";
    export const runtime = ${JSON.stringify(await runtimeText(name))};`;
  const plugins = [generated("language", contents)];
  await bundleModule("language", `lab-${name}.js`, { plugins });
  await bundleClassic("language", `critter-lab-${name}.min.js`, { plugins, globalName: "CritterLabLanguage" });
}

export async function build(): Promise<void> {
  await Promise.all([buildLab(), ...LAZY.map(buildLanguage)]);
}

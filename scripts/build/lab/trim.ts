// What the lab imports but never calls, and tree shaking cannot drop.
import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";

/** Replaces the modules at these paths with empty functions of the same names. */
function hollow(...paths: string[]): Plugin {
  return {
    name: "hollow",
    setup(build): void {
      build.onLoad({ filter: RegExp(`(${paths.join("|").replaceAll("/", ".")})\\.[jt]s$`) }, async ({ path }) => {
        const exported = (await readFile(path, "utf8")).matchAll(/^export (default )?(?:function|class|const) (\w+)/gm);
        const empty = Array.from(exported, ([, usual = "", name]) => `export ${usual}function ${name}() {}`);
        return { contents: empty.join("\n") };
      });
    },
  };
}

export const trimPage: Plugin = hollow(
  // The compiler only strips types, so it needs nothing of sucrase's for JSX, Flow, CommonJS, old syntax or maps.
  "sucrase/dist/esm/(CJSImportProcessor|computeSourceMap|Options|formatTokens|parser/plugins/(flow|jsx/index))",
  "sucrase/dist/esm/transformers/(CJSImport|Flow|JestHoist|JSX|NumericSeparator|Optional\\w+|React\\w+)Transformer",
  // The page reads the worlds' descriptions, and only the worker runs them.
  "engine/rules/\\w+/rules",
  "engine/core/(start|inputs|life|checksum|snapshot)",
  "components/session/session",
);

/** Compartments load no modules here, and the real console is left as it is. */
export const trimWorker: Plugin = hollow("ses/src/(module-(load|link|instance)|error/(console|unhandled-rejection))");

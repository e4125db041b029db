import { readFile } from "node:fs/promises";
import { type BuildOptions, type Plugin, transformSync } from "esbuild";
import { root } from "../paths.ts";

function minifyStyles(source: string): string {
  return source.replace(/\bcss`([^`$\\]*)`/g, (_, rules) => {
    const { code } = transformSync(rules, { loader: "css", minify: true });
    // esbuild keeps the spaces in custom properties.
    return `css\`${code.trim().replace(/(?<=,|--[\w-]+:) (?![^"{};]*")/g, "").replaceAll("\\", "\\\\")}\``;
  });
}

/** Drops the line breaks and indentation beside the tags of templates. A space on one line stays. */
function minifyTemplates(source: string): string {
  return source
    .replace(/(html`|(?<!=)>|\})\n\s*(?=<[a-z/]|\$\{|`[;,)\s])/g, "$1")
    .replace(/(["}])\n\s+(?=[.@?]?[a-z][\w-]*=["$])/gi, "$1 ");
}

const tighten: Plugin = {
  name: "tighten",
  setup(build): void {
    build.onLoad({ filter: /critter-lab[\\/].*styles\.ts$/ }, async ({ path }) => ({
      contents: minifyStyles(await readFile(path, "utf8")),
      loader: "ts",
    }));
    build.onLoad({ filter: /components[\\/]view(er)?[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: minifyTemplates(minifyStyles(await readFile(path, "utf8"))),
      loader: "ts",
    }));
  },
};

/** The esbuild settings for a bundle with elements in it: it loads without a DOM, and the viewer's markup is minified. */
export const ELEMENT_OPTIONS: BuildOptions = {
  inject: [root("scripts/build/no-dom.ts")],
  plugins: [tighten],
  // In a classic script `import.meta` is empty, and `document.currentScript` serves instead.
  logOverride: { "empty-import-meta": "silent" },
};

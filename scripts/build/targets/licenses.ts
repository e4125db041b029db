// dist/licenses.txt: the notices of the libraries that are bundled into the other files.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { root } from "../../paths.ts";
import { SHARED } from "../bundle.ts";

/** All the source that ships. */
const ENTRIES = ["engine/**/mod.ts", "components/**/*.ts", "scripts/cli/packaged.ts"];
const PACKAGE_FOLDER = /.*node_modules\/(?:@[^/]+\/)?[^/]+/;

export async function build(): Promise<void> {
  const { metafile } = await esbuild.build({
    ...SHARED,
    entryPoints: ENTRIES,
    outdir: "dist",
    platform: "node",
    minify: false,
    splitting: true,
    metafile: true,
    write: false,
    logLevel: "error",
  });
  const folders = new Set(Object.keys(metafile.inputs).flatMap((path) => path.match(PACKAGE_FOLDER) ?? []));
  const notices = [...folders].map(noticeOf).sort();
  writeFileSync(root("dist", "licenses.txt"), notices.join(`\n${"-".repeat(80)}\n\n`));
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(root(folder, "package.json"), "utf8"));
  const file = readdirSync(root(folder)).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(root(folder, file), "utf8").trim() : "";
  return `${name} ${version} (${license})\n\n${text}\n`;
}

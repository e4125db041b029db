// dist/licenses.txt: the notices of the libraries that are bundled into the other files.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { root } from "../../paths.ts";
import { SHARED } from "../bundle.ts";

const ENTRIES = [
  "components/index.ts",
  "components/critter-lab/mod.ts",
  "components/executor/worker.ts",
  "scripts/cli/packaged.ts",
  "scripts/cli/sandbox/main.ts",
];

export async function build(): Promise<void> {
  const options = { entryPoints: ENTRIES, outdir: "dist", platform: "node", minify: false } as const;
  const { metafile } = await esbuild.build({ ...SHARED, ...options, metafile: true, write: false });
  const folders = Object.keys(metafile.inputs).flatMap((path) =>
    path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []
  );
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(root(folder, "package.json"), "utf8"));
    const file = readdirSync(root(folder)).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(root(folder, file), "utf8").trim() : ""}\n`;
  });
  mkdirSync(root("dist"), { recursive: true });
  writeFileSync(root("dist", "licenses.txt"), notices.sort().join(`\n${"-".repeat(80)}\n\n`));
}

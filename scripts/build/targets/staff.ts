// dist/staff.html: one file that holds all its code, so that it works from disk.
import { readFileSync } from "node:fs";
import { root } from "../../paths.ts";
import { bundlePage, bundleText } from "../bundle.ts";
import { staffWorker } from "../workers.ts";

export const needs = ["licenses"];

export async function build(): Promise<void> {
  const [worker, results] = await Promise.all([staffWorker(), bundleText("components/results/main.ts")]);
  const licenses = readFileSync(root("dist/licenses.txt"), "utf8");
  const define = {
    ...worker,
    "LICENSES_TEXT": JSON.stringify(licenses),
    "RESULTS_CODE": JSON.stringify(results),
    "process.env": "{}",
  };
  await bundlePage("components/staff/staff.html", "components/staff/main.ts", { define });
}

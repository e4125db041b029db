// dist/staff.html: one file that holds all its code, so that it works from disk.
import { bundlePage, bundleText } from "../bundle.ts";
import { staffWorker } from "../workers.ts";

export async function build(): Promise<void> {
  const [worker, results] = await Promise.all([staffWorker(), bundleText("components/results/main.ts")]);
  const define = { ...worker, "RESULTS_CODE": JSON.stringify(results), "process.env": "{}" };
  await bundlePage("components/staff/staff.html", "components/staff/main.ts", { define });
}

// deno task test: builds everything, runs the Deno tests and the browser tests, and prints the totals.
import { rmSync } from "node:fs";
import { chosenBrowsers, launchOptions } from "./browsers.ts";
import { root } from "./paths.ts";

async function deno(...args: string[]): Promise<boolean> {
  return (await new Deno.Command(Deno.execPath(), { args, cwd: root() }).spawn().status).success;
}

/** The text that a test run leaves in a file, or "" if it broke off before that. */
async function reportOf(file: string, run: () => Promise<boolean>): Promise<{ success: boolean; text: string }> {
  rmSync(file, { force: true });
  const success = await run();
  return { success, text: await Deno.readTextFile(file).catch(() => "") };
}

for (const name of chosenBrowsers()) await launchOptions(name);
const built = await deno("task", "build");
let passed = 0, failed = built ? 0 : 1;
if (built) {
  await Deno.mkdir(root(".cache"), { recursive: true });
  const junit = root(".cache", "deno-tests.xml");
  const inDeno = await reportOf(junit, () => deno("test", "-A", "--no-check", "--parallel", `--junit-path=${junit}`));
  const count = (tag: string): number => inDeno.text.split(`<${tag}`).length - 1;
  const failures = count("failure") + count("error");
  passed += count("testcase") - failures - count("skipped");
  failed += Math.max(failures, inDeno.success ? 0 : 1);

  const inBrowser = await reportOf(root(".cache", "browser-totals.json"), () => deno("task", "test:browser"));
  const totals: { passed?: number; failed?: number } = JSON.parse(inBrowser.text || "{}");
  passed += totals.passed ?? 0;
  failed += Math.max(totals.failed ?? 0, inBrowser.success ? 0 : 1);
}
console.log(`${passed} passed, ${failed} failed`);
Deno.exit(failed ? 1 : 0);

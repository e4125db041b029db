// @web/test-runner's settings. The tests import the built files in dist/, so build first.
import { mkdirSync, writeFileSync } from "node:fs";
import { esbuildPlugin } from "@web/dev-server-esbuild";
import { chromeLauncher, defaultReporter } from "@web/test-runner";
import { chosenBrowsers, launchOptions } from "../../scripts/browsers.ts";
import { root } from "../../scripts/paths.ts";

const testsIn = (suite) => suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : [];

/** Leaves the totals for scripts/test.ts. */
const totals = {
  onTestRunFinished({ sessions }) {
    const tests = sessions.flatMap(({ testResults }) => testsIn(testResults)).filter(({ skipped }) => !skipped);
    const passed = tests.filter(({ passed }) => passed).length;
    const failed = tests.length - passed + sessions.filter(({ errors }) => errors.length).length;
    mkdirSync(root(".cache"), { recursive: true });
    writeFileSync(root(".cache", "browser-totals.json"), JSON.stringify({ passed, failed }));
  },
};

const browsers = [];
for (const name of chosenBrowsers()) browsers.push(chromeLauncher({ launchOptions: await launchOptions(name) }));

export default {
  rootDir: root(),
  files: "tests/browser/**/*.test.js",
  // Lit as users get it, and not its development build.
  nodeResolve: { exportConditions: ["browser", "production"] },
  plugins: [esbuildPlugin({ ts: true, target: "es2022" })],
  browsers,
  // A tab in the background gets no animation frames, so the files run one at a time.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 30_000 } },
  reporters: [defaultReporter({ reportTestProgress: false }), totals],
};

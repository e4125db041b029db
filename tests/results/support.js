// Real tournaments, and their sites as files in memory.
import { mkdirSync, writeFileSync } from "node:fs";
import { resultsSite } from "../../components/results/site/mod.ts";
import { knownStockWorld } from "../../engine/classroom/jobs/mod.ts";
import { defaultConditions, enter, hold, recordMatch } from "../../engine/classroom/tournament/mod.ts";
import { bundleText } from "../../scripts/build/bundle.ts";
import { bundleHelper } from "../../scripts/build/targets/cli.ts";
import { SANDBOX_SCRIPT } from "../../scripts/cli/assets.ts";
import { withExecutor } from "../../scripts/cli/flags.ts";
import { root } from "../../scripts/paths.ts";

const sandbox = root(".cache", `results-tests-${crypto.randomUUID()}.js`);
mkdirSync(root(".cache"), { recursive: true });
writeFileSync(sandbox, await bundleHelper(SANDBOX_SCRIPT));
addEventListener("unload", () => Deno.removeSync(sandbox));

/** A forager, with a comment and a second species that must never be published. */
export function forager({ attack = "ROAR", eats = true, move = "this.random.pick(WAYS)", glyph = "F" } = {}) {
  return `// PRIVATE_COMMENT
    const WAYS = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];
    class Husky extends ForageCritter {
      turns = 0;
      getMove() { this.turns++; return ${move}; }
      fight() { return Attack.${attack}; }
      eat() { return ${eats}; }
      toString() { return "${glyph}"; }
    }
    class Homework extends ForageCritter { toString() { return "GRADED_SOLUTION"; } }`;
}

/**
 * Holds a tournament in forage among `sources`, by name, and builds a site for each of `sites`' options.
 * Each site is a map from a path to its text.
 */
export function holdAndPublish(sources, { conditions, ...settings }, ...sites) {
  const submissions = Object.entries(sources).map(([name, text], index) => ({
    name,
    student: { platform: "canvas", name, id: `77700${index}` },
    files: [{ name: "PRIVATE_FILE.js", text }],
    spare: [],
    notes: [],
  }));
  return withExecutor({ sandbox: () => sandbox }, { timeLimit: 0.5 }, async (executor) => {
    const world = knownStockWorld("forage");
    const field = await enter(executor, world, submissions, {});
    const small = { steps: 60, count: 8, options: { width: 16, height: 12 }, ...conditions };
    const results = await hold(executor, field, defaultConditions(world, small), { seeds: [1], ...settings });
    const record = (match, stage) => recordMatch(executor, results, match, stage);
    const built = [];
    for (const options of sites) {
      const files = await Array.fromAsync(
        resultsSite(results, { scripts: { results: "", lab: "" }, record, ...options }),
      );
      built.push(new Map(files.map(({ path, text }) => [path, text])));
    }
    return { results, sites: built };
  });
}

export function resultsScript() {
  return bundleText("components/results/main.ts", { logOverride: { "empty-import-meta": "silent" } });
}

import process from "node:process";
import type { Command } from "commander";
import { knownStockWorld } from "../../../engine/classroom/jobs/mod.ts";
import { MAX_STEPS } from "../../../engine/text/mod.ts";
import type { Assets } from "../assets.ts";
import { addSandboxFlags, formatFlag, parseSeeds, wholeNumber, withExecutor } from "../flags.ts";
import { printable } from "../output/text.ts";
import { hasDeno } from "../pool/deno.ts";
import { addWorldFlags, attributesOf, isWorldFile, stockName } from "../world.ts";
import { type Finished, performHere, performInSandbox } from "./perform.ts";
import { planRuns, type RunFlags } from "./plan.ts";
import { REPORTS } from "./report.ts";
import { compileInputs, readInputs } from "./sources.ts";
import { parseVariation } from "./vary.ts";

/** Stock species need no sandbox, but from this many steps on it pays to start one for each core. */
const LONG_STEPS = 20_000;

const EXAMPLES = `
Examples:
  critter-world run --rules zoo --seed 1..100 --steps 500 --populations "ant:25 lion:5"
  critter-world run --rules zoo --seed 1..100 --populations ant:25 --vary lion=1..5 --vary regrowth=0.002,0.01
  critter-world run --rules city --seed 7 --until-end --steps 20000 --every 100
  critter-world run Rabbit.java --rules zoo --populations "rabbit:20 lion:5" --seed 7 --format json
  critter-world run --rules meadow.js --seed 1..20 --vary breeding=0.05,0.1,0.2
  critter-world run --replay record.json

What users' code prints goes to standard error.`;

export function defineRun(program: Command, assets: Assets): void {
  const command = program.command("run")
    .summary("run a world over many seeds or settings, or replay a run")
    .description("Run a world without a picture, with stock species or your own, and stock rules or your own.")
    .argument("[files...]", "your species: .java, .ts or .js files, project folders or zip archives")
    .option("--seed <seeds>", "a seed, a range such as 1..100, or a list (default: a random one)", parseSeeds)
    .option("--steps <n>", "the steps of each run (default: 1000)", wholeNumber(0, MAX_STEPS))
    .option("--until-end", "stop a run early when its world has ended")
    .option("--every <n>", "report every Nth step, not only the last", wholeNumber(1, MAX_STEPS))
    .option(
      "--vary <name=values>",
      "run with each value of an option, or each starting count of a species; may be repeated",
      parseVariation,
    )
    .option("--replay <link>", "repeat a share link or a record, or the file that holds one")
    .addOption(formatFlag(...Object.keys(REPORTS)));
  addWorldFlags(command);
  command
    .option("--populations <counts>", 'who starts, as "ant:25 lion:5" (default: the usual, and 25 of each of yours)')
    .option("--place <agents>", 'agents on chosen cells, as "bird:3,4 ant:5,4"');
  addSandboxFlags(command, "each step");
  command.addHelpText("after", EXAMPLES).action((paths, flags) => run(paths, flags, assets));
}

async function run(paths: string[], flags: RunFlags, assets: Assets): Promise<void> {
  const finished = await perform(paths, flags, assets);
  const [{ notice }] = finished;
  if (notice) process.stderr.write(`warning: ${printable(notice)}\n`);
  process.stdout.write(REPORTS[flags.format](finished));
}

async function perform(paths: string[], flags: RunFlags, assets: Assets): Promise<Finished[]> {
  const inputs = await readInputs(paths, flags);
  const { record, sources, rules } = inputs;
  if (sources.length || isWorldFile(rules)) {
    return await withExecutor(assets, flags, async (executor) => {
      const { world, programs } = await compileInputs(executor, inputs);
      const own = [...world.otherSpecies, ...programs.flatMap(({ species }) => species)];
      const attributes = { ...inputs.attributes, ...attributesOf(flags, world.profile) };
      const runs = planRuns(flags, { profile: world.profile, own, attributes, record });
      const entrants = programs.map((program) => ({ program }));
      return await performInSandbox(executor, runs, { world: world.source, entrants });
    });
  }
  const { source, profile } = knownStockWorld(stockName(rules));
  const runs = planRuns(flags, { profile, own: [], attributes: attributesOf(flags, profile), record });
  const isLong = runs.length > 1 && runs.length * runs[0].plan.steps > LONG_STEPS;
  if (!isLong || flags.jobs === 1 || !hasDeno()) return await performHere(runs);
  return await withExecutor(
    assets,
    flags,
    (executor) => performInSandbox(executor, runs, { world: source, entrants: [] }),
  );
}

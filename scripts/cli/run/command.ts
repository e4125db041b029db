import process from "node:process";
import { type Command, Option } from "commander";
import { MAX_STEPS } from "../../../engine/core/world.ts";
import { WORLD_OPTIONS } from "../../../engine/text/mod.ts";
import type { Assets } from "../assets.ts";
import { addSandboxFlags, addWorldFlags, formatFlag, parseSeeds, wholeNumber, withPool } from "../flags.ts";
import { performHere, performInSandbox } from "./perform.ts";
import { planRuns, type RunFlags } from "./plan.ts";
import { REPORTS } from "./report.ts";
import { compileSources, readInputs } from "./sources.ts";
import { parseVariation } from "./vary.ts";

const EXAMPLES = `
Examples:
  critter-world run --rules zoo --seed 1..100 --steps 500 --populations "ant:25 lion:5"
  critter-world run --rules zoo --seed 1..100 --populations ant:25 --vary lion=1..5 --vary regrowth=0.002,0.01
  critter-world run --rules city --seed 7 --until-end --steps 20000 --every 100
  critter-world run Rabbit.java --rules zoo --populations "rabbit:20 lion:5" --seed 7 --format json
  critter-world run --replay record.json

What users' code prints goes to standard error.`;

export function defineRun(program: Command, assets: Assets): void {
  const command = program.command("run")
    .summary("run a world over many seeds or settings, or replay a run")
    .description("Run a world without a picture, with stock species or your own.")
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
    .addOption(
      new Option("--replay <link>", "repeat a share link or a record, or the file that holds one")
        .conflicts([...WORLD_OPTIONS.filter((name) => name !== "replay" && name !== "rules"), "vary"]),
    )
    .addOption(formatFlag(...Object.keys(REPORTS)));
  addWorldFlags(command);
  command
    .option("--populations <counts>", 'who starts, as "ant:25 lion:5" (default: the usual, and 25 of each of yours)')
    .option("--place <agents>", 'agents on chosen cells, as "bird:3,4 ant:5,4"');
  addSandboxFlags(command, "each step");
  command.addHelpText("after", EXAMPLES).action((paths, flags) => run(paths, flags, assets));
}

async function run(paths: string[], flags: RunFlags, assets: Assets): Promise<void> {
  const { rules, sources, record } = readInputs(paths, flags);
  const finished = !sources.length
    ? performHere(planRuns(flags, [], record))
    : await withPool(assets, flags, async (pool) => {
      const programs = await compileSources(pool, rules, sources);
      const runs = planRuns(flags, programs.flatMap(({ species }) => species), record);
      return await performInSandbox(pool, runs, programs);
    });
  process.stdout.write(REPORTS[flags.format](finished));
}

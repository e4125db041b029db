import { join } from "node:path";
import process from "node:process";
import { type Command, Option } from "commander";
import { MAX_AGENTS } from "../../../engine/core/population.ts";
import { MAX_STEPS } from "../../../engine/core/world.ts";
import { csvRow } from "../../../engine/text/mod.ts";
import type { Assets } from "../assets.ts";
import { addSandboxFlags, addWorldFlags, formatFlag, parseSeeds, repeatable, wholeNumber, withPool } from "../flags.ts";
import { counted, save, saveCSV } from "../output/text.ts";
import { readSubmissions } from "../submissions/read.ts";
import { readConditions, type TournamentFlags } from "./conditions.ts";
import { hold } from "./hold.ts";
import { Journal } from "./journal.ts";
import { matchRows, REPORTS } from "./report.ts";
import { writeSite } from "./site.ts";

const EXAMPLES = `
Examples:
  critter-world tournament submissions/ --rules zoo --seed 1..10 --out results/
  critter-world tournament submissions/ --rules forage --bystanders "stone:25" --bracket 8 --out results/
  critter-world tournament submissions/ --free-for-all --species wolf --species "ada=direwolf"

With --out, the same command goes on after an interruption, and plays again only
what has changed. The site that it writes contains the students' code.`;

export function defineTournament(program: Command, assets: Assets): void {
  const command = program.command("tournament")
    .summary("let the submissions' species compete, and publish the results")
    .description("Play every submission against every other, from both sides, on each seed.")
    .argument("<submissions>", "a folder with a file, folder or zip archive for each student")
    .addOption(
      new Option("--seed <seeds>", "a seed, a range such as 1..10, or a list").argParser(parseSeeds).default([1], "1"),
    )
    .option("--steps <n>", "the most steps of a match", wholeNumber(1, MAX_STEPS), 1000)
    .option("--count <n>", "the critters that each side starts with", wholeNumber(1, MAX_AGENTS), 25)
    .option("--free-for-all", "put everyone in one world, instead of a round robin")
    .option("--bracket <n>", "finish with a knockout among the best N", wholeNumber(2, 1024))
    .option("--species <name>", 'the species to enter, or "submission=name" for one; may be repeated', repeatable)
    .option("--out <folder>", "write the standings and a site where each match can be watched")
    .option("--title <text>", "the heading of that site")
    .addOption(formatFlag(...Object.keys(REPORTS)));
  addWorldFlags(command);
  command.option("--bystanders <counts>", 'stock species in every match, as "ant:25 lion:5"')
    .addOption(new Option("--populations <counts>").hideHelp().conflicts("bystanders"));
  addSandboxFlags(command, "each side, for each 50,000 turns of a match");
  command.addHelpText("after", EXAMPLES).action((path, flags) => tournament(path, flags, assets));
}

async function tournament(path: string, flags: TournamentFlags, assets: Assets): Promise<void> {
  const { out, format, title } = flags, conditions = readConditions(flags);
  const submissions = readSubmissions(path, [out]);
  const scripts = out ? await assets.site() : [], journal = out ? new Journal(out, path) : undefined;
  const results = await withPool(assets, flags, (pool) => hold(pool, submissions, conditions, flags, journal));
  if (out) {
    saveCSV(join(out, "standings.csv"), REPORTS.csv(results));
    save(join(out, "standings.json"), REPORTS.json(results));
    saveCSV(join(out, "matches.csv"), Array.from(matchRows(results), csvRow).join(""));
    writeSite(out, results, scripts, title);
  }
  process.stdout.write(REPORTS[format](results));
  if (!out) return;
  const { added, recalled } = journal!;
  const kept = recalled ? `, and kept ${recalled.toLocaleString("en")} from before` : "";
  process.stderr.write(
    `\nPlayed ${counted(added, "match", "matches")}${kept}.\n` +
      `Open ${join(out, "index.html")} to watch. That site contains the students' code.\n`,
  );
}

import process from "node:process";
import { type Command, Option } from "commander";
import { DEFAULT_MEGABYTES } from "../../../components/results/site/mod.ts";
import {
  type Assignment,
  attributesOfAssignment,
  worldOfAssignment,
} from "../../../engine/classroom/assignment/mod.ts";
import type { Executor } from "../../../engine/classroom/executor/mod.ts";
import { counted } from "../../../engine/classroom/report/mod.ts";
import {
  choicesOf,
  DEFAULT_COUNT,
  DEFAULT_STEPS,
  enter,
  hold,
  type Journal,
  planTournament,
  type Seed,
  tournamentFiles,
  type TournamentPlan,
} from "../../../engine/classroom/tournament/mod.ts";
import type { KnownWorld } from "../../../engine/classroom/jobs/mod.ts";
import { MAX_AGENTS, MAX_STEPS } from "../../../engine/core/mod.ts";
import type { Assets } from "../assets.ts";
import { assignmentFlag, LIMIT_KEYS, readAssignmentAt, takeSettings } from "../assignment/flags.ts";
import { UsageError } from "../errors.ts";
import {
  addSandboxFlags,
  formatFlag,
  parseSeeds,
  repeatable,
  type SandboxFlags,
  wholeNumber,
  withExecutor,
  withProgress,
} from "../flags.ts";
import { OutputFolder } from "../output/folder.ts";
import { readClassAt } from "../submissions/disk.ts";
import { addWorldFlags, attributesOf, readWorld, type WorldFlags } from "../world.ts";
import { readChoices, withAdvice } from "./choices.ts";
import { openJournal } from "./journal.ts";
import { REPORTS } from "./report.ts";
import { describeSite, prepareSite, type SiteFlags } from "./site.ts";

interface TournamentFlags extends SandboxFlags, WorldFlags, SiteFlags {
  assignment?: string;
  seed: Seed[];
  steps: number;
  count: number;
  freeForAll?: boolean;
  swiss?: number;
  bracket?: number;
  species?: string[];
  bystanders?: string;
  populations?: string;
  out?: string;
  format: string;
}

const FORMAT_KEYS = ["free-for-all", "swiss"];
const ASSIGNMENT_KEYS = ["seed", "steps", "count", "bystanders", "bracket", ...LIMIT_KEYS];
const RESERVED = ["standings.csv", "standings.json", "matches.csv", "index.html", "present.html"];

const EXAMPLES = `
Examples:
  critter-world tournament submissions.zip --assignment crabs/ --out results/
  critter-world tournament submissions/ --rules zoo --seed 1..10 --out results/
  critter-world tournament submissions/ --rules forage --bystanders "stone:25" --bracket 8 --out results/
  critter-world tournament submissions/ --swiss 16 --bracket 32 --aliases aliases.csv --out results/
  critter-world tournament submissions/ --free-for-all --species wolf --species "ada=direwolf"

With --out, the same command goes on after an interruption, and plays again only
what has changed.`;

export function defineTournament(program: Command, assets: Assets): void {
  const command = program.command("tournament")
    .summary("let the submissions' species compete, and publish the results")
    .description("Play every submission against every other, from both sides, on each seed.")
    .argument("<submissions>", "a platform's download, or a folder with a file, folder or zip for each student")
    .addOption(assignmentFlag())
    .addOption(
      new Option("--seed <seeds>", "a seed, a range such as 1..10, or a list").argParser(parseSeeds).default([1], "1"),
    )
    .option("--steps <n>", "the most steps of a match", wholeNumber(1, MAX_STEPS), DEFAULT_STEPS)
    .option("--count <n>", "the critters that each side starts with", wholeNumber(1, MAX_AGENTS), DEFAULT_COUNT)
    .option("--free-for-all", "put everyone in one world, instead of a round robin")
    .option("--swiss <rounds>", "for a large class: so many rounds against equals, instead", wholeNumber(1, 1000))
    .option("--bracket <n>", "finish with a knockout among the best N", wholeNumber(2, 1024))
    .option("--species <name>", 'the species to enter, or "submission=name" for one; may be repeated', repeatable)
    .option("--out <folder>", "write the standings, and a site where matches can be watched")
    .addOption(formatFlag(...Object.keys(REPORTS)))
    .optionsGroup("The results site:")
    .option("--title <text>", "its heading")
    .option("--aliases <file>", "a CSV file of names and what to show in their place")
    .option("--site-size <MB>", `room for students' matches (default: ${DEFAULT_MEGABYTES})`, wholeNumber(0, 2000))
    .option("--with-code", "publish each entered species, so that every match can be watched")
    .option("--with-details", "show platforms' ids, and what each fault was");
  addWorldFlags(command);
  command.option("--bystanders <counts>", 'other species in every match, as "ant:25 lion:5"')
    .addOption(new Option("--populations <counts>").hideHelp().conflicts("bystanders"));
  addSandboxFlags(command, "each side, for each 50,000 turns of a match");
  command.addHelpText("after", EXAMPLES).action(async (path: string) => {
    const assignment = await assignmentOf(command);
    const flags = { title: assignment?.title, ...command.opts<TournamentFlags>() };
    await withExecutor(assets, flags, (executor) => holdTournament(executor, path, flags, assignment, assets));
  });
}

async function assignmentOf(command: Command): Promise<Assignment | undefined> {
  const { assignment: path, freeForAll, swiss } = command.opts<TournamentFlags>();
  if (path === undefined) return undefined;
  const assignment = await readAssignmentAt(path);
  takeSettings(command, assignment, freeForAll || swiss ? ASSIGNMENT_KEYS : [...ASSIGNMENT_KEYS, ...FORMAT_KEYS]);
  return assignment;
}

async function holdTournament(
  executor: Executor,
  path: string,
  flags: TournamentFlags,
  assignment: Assignment | undefined,
  assets: Assets,
): Promise<void> {
  const { world, plan } = await readPlan(executor, flags, assignment);
  const out = outputFolder(path, flags);
  const submissions = await readClassAt(path, [flags.out, flags.assignment, flags.aliases, flags.rules]);
  const makeSite = out && await prepareSite(flags, submissions, assets);
  const choices = readChoices(flags.species ?? [], choicesOf(assignment));
  const field = withAdvice(await withProgress((watch) => enter(executor, world, submissions, choices, watch)));
  out?.claim();
  const journal = out && openJournal(out.path);
  const results = await withProgress((watch) => hold(executor, field, plan.conditions, { ...plan, ...watch, journal }));
  process.stdout.write(REPORTS[flags.format](results));
  if (!out) return;
  out.write(new Map([...tournamentFiles(results), ...await makeSite!(executor, results)]));
  process.stderr.write(`\n${describeProgress(journal!)}\n${describeSite(out.path, flags)}`);
}

/** What the assignment asks for, with the flags in place of its settings. */
async function readPlan(
  executor: Executor,
  flags: TournamentFlags,
  assignment?: Assignment,
): Promise<{ world: KnownWorld; plan: TournamentPlan }> {
  const world = assignment && flags.rules === undefined
    ? await worldOfAssignment(executor, assignment)
    : await readWorld(executor, flags);
  const { profile } = world;
  const plan = await planTournament(executor, world, {
    ...flags,
    seeds: flags.seed,
    bystanders: flags.populations ?? flags.bystanders,
    support: assignment?.support,
    attributes: { ...assignment && attributesOfAssignment(assignment, profile), ...attributesOf(flags, profile) },
  });
  return { world, plan };
}

function outputFolder(path: string, flags: TournamentFlags): OutputFolder | undefined {
  if (flags.out === undefined) {
    const isForSite = flags.aliases !== undefined || flags.withCode || flags.withDetails;
    if (isForSite) {
      throw new UsageError("--aliases, --with-code and --with-details are for the site, which needs --out");
    }
    return undefined;
  }
  const out = new OutputFolder(flags.out, "tournament", [path]);
  out.reserve(RESERVED);
  return out;
}

function describeProgress({ added, recalled }: Journal): string {
  const kept = recalled ? `, and kept ${recalled.toLocaleString("en")} from before` : "";
  return `Played ${counted(added, "match", "matches")}${kept}.`;
}

// The flags that name a world and shape it. Their values are read by the elements' own parser.
import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import type { Executor } from "../../engine/classroom/executor/mod.ts";
import { compileWorld, knownStockWorld, type KnownWorld } from "../../engine/classroom/jobs/mod.ts";
import { readSubmission } from "../../engine/classroom/submissions/mod.ts";
import { closest } from "../../engine/core/mod.ts";
import type { SourceFile } from "../../engine/languages/program/mod.ts";
import type { WorldProfile } from "../../engine/mod.ts";
import { type Attributes, kebab, parseRules, rangeOf, STOCK_PROFILES, WORLD_OPTIONS } from "../../engine/text/mod.ts";
import { Failure, UsageError } from "./errors.ts";
import { readText } from "./flags.ts";
import { entryAt } from "./submissions/disk.ts";

/** What `addWorldFlags` leaves among a command's flags. */
export interface WorldFlags {
  rules?: string;
  /** In kebab case: the flags that were given and that only a user's world could know, and all that the command knows. */
  flagNames?: { strange: string[]; known: string[] };
}

const STOCK_NAMES = STOCK_PROFILES.map(({ name }) => name);

export function rulesFlag(): Option {
  const help = `${STOCK_NAMES.join(", ")}, or the file or folder of your own (default: ${STOCK_NAMES[0]})`;
  return new Option("--rules <world>", help);
}

/** Adds the flags that shape the ground, and each world's own options. Read them with `attributesOf`. */
export function addWorldFlags(command: Command): void {
  command.optionsGroup("The world:")
    .addOption(rulesFlag())
    .option("--size <size>", "width by height, as 70x50")
    .addOption(new Option("--width <cells>").hideHelp())
    .addOption(new Option("--height <cells>").hideHelp())
    .option("--map <rows>", "rows of text that set the size and the ground, or their file");
  for (const name of new Set(STOCK_PROFILES.flatMap(({ options }) => Object.keys(options)))) {
    const homes = STOCK_PROFILES.filter(({ options }) => Object.hasOwn(options, name));
    const option = homes[0].options[name];
    const usual = option.default === undefined ? "" : ` (default: ${Number(option.default.toPrecision(3))})`;
    const help = `in the ${homes.map((home) => home.name).join(" and the ")}${usual}`;
    command.option(`--${kebab(name)} <${rangeOf(option).whole ? "n" : "chance"}>`, help);
  }
  command.parent!.hook("preSubcommand", ({ args }, chosen) => {
    if (chosen === command) acceptStrangeFlags(command, args);
  });
}

/** A user's world has options of its own, which are known only once it has run in the sandbox. */
function acceptStrangeFlags(command: Command, args: string[]): void {
  const known = [...command.options.map(({ long }) => long!.slice(2)), "help"];
  const given = args.flatMap((arg) => /^--(?!no-)([a-z][a-z\d]*(?:-[a-z\d]+)*)(?:=|$)/.exec(arg)?.[1] ?? []);
  const strange = [...new Set(given)].filter((name) => !known.includes(name));
  for (const name of strange) command.addOption(new Option(`--${name} [value]`).hideHelp());
  command.setOptionValue("flagNames", { strange, known });
}

/**
 * The world's flags that were given, as the attributes of an element.
 * @throws {UsageError} for a flag that neither the command nor the world knows.
 */
export function attributesOf(flags: WorldFlags, profile: WorldProfile): Attributes {
  const { strange = [], known = [] } = flags.flagNames ?? {};
  const own = Object.keys(profile.options).map(kebab);
  const unknown = strange.find((name) => !own.includes(name));
  if (unknown) {
    const meant = closest(unknown, [...own, ...known]);
    throw new UsageError(`unknown option '--${unknown}'${meant ? `\n(Did you mean --${meant}?)` : ""}`);
  }
  const names = [...WORLD_OPTIONS.map(kebab), ...strange].filter((name) => !["rules", "seed", "replay"].includes(name));
  const given = Object.entries(flags).map(([name, value]) => [kebab(name), value])
    .filter(([name, value]) => names.includes(name) && value !== undefined);
  const [bare] = given.find(([, value]) => value === true) ?? [];
  if (bare) throw new UsageError(`option '--${bare}' needs a value`);
  const attributes = Object.fromEntries(given);
  if (/\w/.test(attributes.map ?? "")) attributes.map = readText(attributes.map);
  return attributes;
}

/** Whether the value of `--rules` is a path. The name of a stock world never is. */
export function isWorldFile(rules: string | undefined): rules is string {
  if (rules === undefined || STOCK_NAMES.includes(stockName(rules))) return false;
  return /[./\\]/.test(rules) || existsSync(rules);
}

/** The value of `--rules` as a name, which may still be misspelt. */
export function stockName(rules: string | undefined): string {
  return parseRules({ rules });
}

/** The source files at a path: a file, a folder or a zip archive. */
export async function readCode(path: string): Promise<SourceFile[]> {
  const { files, fault } = await readSubmission(entryAt(path));
  if (fault) throw new Failure(`${path}: ${fault}`);
  return files;
}

/** The world that `--rules` names. A user's is compiled and described in the sandbox. */
export async function readWorld(executor: Executor, { rules }: Pick<WorldFlags, "rules">): Promise<KnownWorld> {
  return isWorldFile(rules) ? await compileWorld(executor, await readCode(rules)) : knownStockWorld(stockName(rules));
}

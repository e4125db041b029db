// The flags that the commands share. The values of a world's options are read by the elements' own parser.
import { readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Seed } from "../../engine/classroom/tournament/match.ts";
import { worlds } from "../../engine/mod.ts";
import { type Attributes, kebab, toNumber, toSeed, WORLD_OPTIONS } from "../../engine/text/mod.ts";
import type { Assets } from "./assets.ts";
import { attempt } from "./errors.ts";
import { Pool } from "./pool/pool.ts";

const MAX_RANGE = 1_000_000, MAX_FILE_BYTES = 2 ** 25;

/** The flags of `addSandboxFlags`. */
export interface SandboxFlags {
  jobs?: number;
  timeLimit: number;
  memoryLimit: number;
}

export function rulesFlag(): Option {
  return new Option("--rules <world>", `${Object.keys(worlds).join(", ")} (default: ${Object.keys(worlds)[0]})`);
}

export function formatFlag(...formats: string[]): Option {
  const option = new Option("--format <format>", "what to print").choices(formats).default(formats[0]);
  const choose = option.parseArg!;
  return option.argParser((value) => choose(value.toLowerCase(), undefined));
}

/** Adds the flags that shape the ground, and each world's own options. */
export function addWorldFlags(command: Command): void {
  command.optionsGroup("The world:")
    .addOption(rulesFlag())
    .option("--size <size>", "width by height, as 70x50")
    .addOption(new Option("--width <cells>").hideHelp())
    .addOption(new Option("--height <cells>").hideHelp())
    .option("--map <rows>", "rows of text that set the size and the ground, or their file");
  for (const [rules, { description }] of Object.entries(worlds)) {
    for (const [name, { max, default: usual }] of Object.entries(description.options ?? {})) {
      const help = `in the ${rules}${usual === undefined ? "" : ` (default: ${Number(usual.toPrecision(3))})`}`;
      command.option(`--${kebab(name)} <${max ? "n" : "chance"}>`, help);
    }
  }
}

/** `lap` says what the time limit applies to. */
export function addSandboxFlags(command: Command, lap: string): void {
  command.optionsGroup("Users' code:")
    .option("--jobs <n>", "how many cores to use (default: all)", wholeNumber(1, 256))
    .option("--time-limit <seconds>", `processor time for ${lap}`, parseSeconds, 2)
    .option("--memory-limit <MB>", "memory for each core", wholeNumber(256, 65_536), 512)
    .optionsGroup("Options:");
}

/** Lends `work` a pool of sandboxes, and ends them after it. */
export async function withPool<Result>(assets: Assets, flags: SandboxFlags, work: (pool: Pool) => Promise<Result>) {
  const { jobs = availableParallelism(), timeLimit: seconds, memoryLimit: megabytes } = flags;
  const pool = new Pool(await assets.sandbox(), jobs, { seconds, megabytes });
  return await work(pool).finally(() => pool.close());
}

/** The world's flags, as the attributes of an element. */
export function attributesOf(flags: object): Attributes {
  const values: Record<string, unknown> = { ...flags, seed: undefined };
  if (typeof values.map === "string" && /\w/.test(values.map)) values.map = readText(values.map);
  return Object.fromEntries(WORLD_OPTIONS.map((name) => [kebab(name), values[name]]));
}

export function readText(path: string): string {
  return attempt("read", path, () => {
    if (statSync(path).size > MAX_FILE_BYTES) throw new Error("it is larger than 32 MB");
    const text = new TextDecoder().decode(readFileSync(path));
    if (!text.trim()) throw new Error("it is empty");
    return text;
  });
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = toNumber(text.trim()) as number;
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max.toLocaleString("en")}.`);
  };
}

function parseSeconds(text: string): number {
  const value = toNumber(text.trim().replace(/\s*s$/, ""));
  if (typeof value === "number" && value >= 0.1 && value <= 86_400) return value;
  throw new InvalidArgumentError("It must be from 0.1 to 86,400 seconds.");
}

/** Gathers the values of a flag that may be given more than once. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The whole numbers of "1..5". Other text stays as it is. */
export function expandRange(text: string): string[] {
  const range = /^(-?\d+)\s*(?:\.{2,3}|…)\s*(-?\d+)$/.exec(text);
  if (!range) return [text];
  const first = Number(range[1]), length = Number(range[2]) - first + 1;
  if (length >= 1 && length <= MAX_RANGE) return Array.from({ length }, (_, i) => `${first + i}`);
  throw new InvalidArgumentError(`A range goes upwards, as 1..100, and has at most 1,000,000 numbers.`);
}

/** Reads "7", "1..100", "1,2,5" or "final". */
export function parseSeeds(text: string): Seed[] {
  const quoted = /^"(.+)"$/.exec(text);
  if (quoted) return [toSeed(quoted[1]) as Seed];
  const separator = /^[\d\s,;.-]+$/.test(text) ? /[,;]|(?<=\d)\s+(?=\d)/ : /[,;]/;
  const seeds = text.split(separator).map((part) => part.trim()).filter(Boolean).flatMap(expandRange);
  if (!seeds.length || seeds.some((seed) => /^\d+\s*[-–:]\s*\d+$|\.\./.test(seed))) {
    throw new InvalidArgumentError(`Write 7, 1..100 or 1,2,5. For this very text as one seed, write '"${text}"'.`);
  }
  return [...new Set(seeds)].map((seed) => toSeed(seed) as Seed);
}

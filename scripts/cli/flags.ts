// The flags that the commands share, but for the world's, which `world.ts` has.
import { readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_LIMITS, Executor, type Watch } from "../../engine/classroom/executor/mod.ts";
import { parseSeeds as readSeeds, type Seed } from "../../engine/classroom/tournament/mod.ts";
import { toNumber } from "../../engine/text/mod.ts";
import type { Assets } from "./assets.ts";
import { attempt, UsageError } from "./errors.ts";
import { Progress } from "./output/progress.ts";
import { DenoHost } from "./pool/host.ts";

const MAX_FILE_BYTES = 2 ** 25;

/** The flags of `addSandboxFlags`. */
export interface SandboxFlags {
  jobs?: number;
  timeLimit?: number;
  memoryLimit?: number;
}

export function formatFlag(...formats: string[]): Option {
  const option = new Option("--format <format>", "what to print").choices(formats).default(formats[0]);
  const choose = option.parseArg!;
  return option.argParser((value) => choose(value.toLowerCase(), undefined));
}

/** `lap` says what the time limit applies to. */
export function addSandboxFlags(command: Command, lap: string): void {
  const { seconds, megabytes } = DEFAULT_LIMITS;
  command.optionsGroup("Users' code:")
    .option("--jobs <n>", "how many cores to use (default: all)", wholeNumber(1, 256))
    .option("--time-limit <seconds>", `processor time for ${lap} (default: ${seconds})`, parseSeconds)
    .option("--memory-limit <MB>", `memory for each program (default: ${megabytes})`, wholeNumber(256, 65_536))
    .optionsGroup("Options:");
}

/** Lends `work` an executor, and ends its sandboxes afterwards. */
export async function withExecutor<Result>(
  assets: Assets,
  flags: SandboxFlags,
  work: (executor: Executor) => Promise<Result>,
): Promise<Result> {
  const { jobs = availableParallelism(), timeLimit = DEFAULT_LIMITS.seconds, memoryLimit = DEFAULT_LIMITS.megabytes } =
    flags;
  const executor = new Executor(new DenoHost(await assets.sandbox(), jobs), {
    seconds: timeLimit,
    megabytes: memoryLimit,
  });
  try {
    return await work(executor);
  } finally {
    executor.close();
  }
}

/** A watch that draws a bar. */
export interface ProgressWatch extends Required<Pick<Watch, "onProgress">> {
  /** Takes the bar away, so that a line can be written. */
  clear(): void;
}

/** Shows the progress of `work` on standard error, with a new bar for each thing that it counts. */
export async function withProgress<Result>(work: (watch: ProgressWatch) => Result | Promise<Result>): Promise<Result> {
  let bar: Progress | undefined;
  let last = { done: 0, total: 0, noun: "" };
  const clear = (): void => bar?.clear();

  function onProgress(done: number, total: number, noun: string): void {
    const isNew = noun !== last.noun || total !== last.total || done < last.done;
    if (isNew) {
      clear();
      bar = new Progress(noun, total);
    }
    bar!.advance(isNew ? done : done - last.done);
    last = { done, total, noun };
  }

  try {
    return await work({ onProgress, clear });
  } finally {
    clear();
  }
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

export function parseSeconds(text: string): number {
  const value = toNumber(text.trim().replace(/\s*s$/, ""));
  if (typeof value === "number" && value >= 0.1 && value <= 86_400) return value;
  throw new InvalidArgumentError("It must be from 0.1 to 86,400 seconds.");
}

export function parseSeeds(text: string): Seed[] {
  return asArgument(readSeeds, text);
}

/** Reads a flag's value with one of the engine's parsers, so that an error names the flag. */
export function asArgument<Value>(parse: (text: string) => Value, text: string): Value {
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof UsageError ? new InvalidArgumentError(error.message) : error;
  }
}

/** Gathers the values of a flag that may be given more than once. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

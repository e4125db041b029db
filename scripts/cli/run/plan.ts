import { randomInt } from "node:crypto";
import type { Seed } from "../../../engine/classroom/tournament/match.ts";
import { type RunRecord, worlds } from "../../../engine/mod.ts";
import { type Attributes, kebab, parseWorld, type Start, toChance, WORLD_OPTIONS } from "../../../engine/text/mod.ts";
import { UsageError } from "../errors.ts";
import { attributesOf, type SandboxFlags } from "../flags.ts";
import type { RunPlan } from "./simulate.ts";
import { combinations, type Variation } from "./vary.ts";

export interface RunFlags extends SandboxFlags {
  rules?: string;
  seed?: Seed[];
  steps?: number;
  untilEnd?: boolean;
  every?: number;
  vary?: Variation[];
  replay?: string;
  format: string;
}

export interface Run {
  plan: RunPlan;
  /** The value of each `--vary`. Runs that differ only in their seed share this object. */
  varied: Record<string, unknown>;
}

const DEFAULT_STEPS = 1000, MAX_RUNS = 1_000_000, MAX_SAMPLES = 2_000_000;
const VARIABLE = WORLD_OPTIONS.map(kebab).filter((name) => !["rules", "seed", "replay"].includes(name));

/** All the runs that the flags ask for. `own` names the user's species. */
export function planRuns(flags: RunFlags, own: string[], record?: RunRecord): Run[] {
  const { seed: seeds = [randomInt(1e6)], steps = record?.steps ?? DEFAULT_STEPS, every, untilEnd, vary = [] } = flags;
  const total = vary.reduce((product, { values }) => product * values.length, seeds.length);
  if (total > MAX_RUNS) throw new UsageError("that is more than 1,000,000 runs; give fewer seeds or values");
  if (every && total * steps / every > MAX_SAMPLES) {
    throw new UsageError("that is more than 2,000,000 rows; give a larger --every, or fewer runs or steps");
  }
  if (record) return [{ plan: { start: record, steps, every, untilEnd }, varied: {} }];
  const attributes = attributesOf(flags);
  return combinations(vary).flatMap((chosen) => {
    const { rules, options } = startWith(attributes, chosen, own);
    const varied = Object.fromEntries(Object.entries(chosen).map(([name, value]) => [name, toChance(value)]));
    return seeds.map((seed) => ({
      plan: { start: { rules, options: { ...options, seed } }, steps, every, untilEnd },
      varied,
    }));
  });
}

function startWith(attributes: Attributes, chosen: Record<string, string>, own: string[]): Start {
  const start = parseWorld({ ...attributes, ...Object.fromEntries(Object.entries(chosen).filter(isOption)) }, own);
  const counts = Object.entries(chosen).filter((entry) => !isOption(entry));
  if (!counts.length) return start;
  const { rules, options } = start, { species, options: settings = {} } = worlds[rules].description;
  const names = [...Object.keys(species), ...own];
  for (const [name] of counts) {
    if (names.includes(name)) continue;
    const choices = ["size", "populations", ...Object.keys(settings).map(kebab), ...names].join(", ");
    throw new UsageError(`--vary takes one of ${choices}, not "${name}"`);
  }
  if (!options.populations) throw new UsageError(`to vary the count of ${counts[0][0]}, give --populations too`);
  const populations = { ...options.populations, ...Object.fromEntries(counts) };
  return { rules, options: { ...options, ...parseWorld({ rules, populations }, own).options } };
}

function isOption([name]: [string, string]): boolean {
  return VARIABLE.includes(name);
}

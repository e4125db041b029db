import { randomInt } from "node:crypto";
import type { RunPlan } from "../../../engine/classroom/jobs/mod.ts";
import type { Seed } from "../../../engine/classroom/tournament/mod.ts";
import type { WorldProfile } from "../../../engine/mod.ts";
import { type Attributes, kebab, parseWorld, type Start, toChance, WORLD_OPTIONS } from "../../../engine/text/mod.ts";
import { UsageError } from "../errors.ts";
import type { SandboxFlags } from "../flags.ts";
import type { WorldFlags } from "../world.ts";
import { combinations, type Variation } from "./vary.ts";

export interface RunFlags extends SandboxFlags, WorldFlags {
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

/** What is run, before any `--vary`. */
export interface Subject {
  profile: WorldProfile;
  /** The names of the user's species. */
  own: string[];
  attributes: Attributes;
  /** In place of the attributes. */
  record?: Start;
}

const DEFAULT_STEPS = 1000;
const MAX_RUNS = 1_000_000;
const MAX_SAMPLES = 2_000_000;
const NEVER_VARIED = ["rules", "seed", "replay"];

/** All the runs that the flags ask for. */
export function planRuns(flags: RunFlags, subject: Subject): Run[] {
  const { record } = subject;
  const { seed: seeds, steps = record?.steps ?? DEFAULT_STEPS, every, untilEnd, vary = [] } = flags;
  const total = vary.reduce((product, { values }) => product * values.length, seeds?.length ?? 1);
  if (total > MAX_RUNS) throw new UsageError("that is more than 1,000,000 runs; give fewer seeds or values");
  if (every && total * steps / every > MAX_SAMPLES) {
    throw new UsageError("that is more than 2,000,000 rows; give a larger --every, or fewer runs or steps");
  }
  if (record) return [{ plan: { start: record, steps, every, untilEnd }, varied: {} }];
  const anySeed = randomInt(1e6);
  return combinations(vary).flatMap((chosen) => {
    const { rules, options } = startWith(subject, chosen);
    const varied = Object.fromEntries(Object.entries(chosen).map(([name, value]) => [name, toChance(value)]));
    return (seeds ?? [options.seed ?? anySeed]).map((seed) => ({
      plan: { start: { rules, options: { ...options, seed } }, steps, every, untilEnd },
      varied,
    }));
  });
}

function startWith({ profile, own, attributes }: Subject, chosen: Record<string, string>): Start {
  const settings = Object.keys(profile.options).map(kebab);
  const species = [...profile.species, ...own];
  const variable = [...WORLD_OPTIONS.map(kebab), ...settings].filter((name) => !NEVER_VARIED.includes(name));
  const isCount = ([name]: [string, string]): boolean => species.includes(name) && !settings.includes(name);
  const unknown = Object.keys(chosen).find((name) => !variable.includes(name) && !species.includes(name));
  if (unknown) {
    const choices = ["size", "populations", ...settings, ...species].join(", ");
    throw new UsageError(`--vary takes one of ${choices}, not "${unknown}"`);
  }
  const others = Object.entries(chosen).filter((entry) => !isCount(entry));
  const { rules, options } = parseWorld({ ...attributes, ...Object.fromEntries(others) }, own, profile);
  const counts = Object.entries(chosen).filter(isCount);
  if (!counts.length) return { rules, options };
  if (!options.populations) throw new UsageError(`to vary the count of ${counts[0][0]}, give --populations too`);
  const populations = { ...options.populations, ...Object.fromEntries(counts) };
  return { rules, options: { ...options, ...parseWorld({ populations }, own, profile).options } };
}

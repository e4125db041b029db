import type { Conditions, Seed } from "../../../engine/classroom/tournament/match.ts";
import { worlds } from "../../../engine/mod.ts";
import { createWorld, parseWorld } from "../../../engine/text/mod.ts";
import { attributesOf, type SandboxFlags } from "../flags.ts";

export interface TournamentFlags extends SandboxFlags {
  seed: Seed[];
  steps: number;
  count: number;
  freeForAll?: boolean;
  bracket?: number;
  species?: string[];
  bystanders?: string;
  populations?: string;
  out?: string;
  title?: string;
  format: string;
}

/** @throws {OptionError} before any submission is read, if the flags make no world. */
export function readConditions(flags: TournamentFlags): Conditions {
  const { rules, options } = parseWorld({ ...attributesOf(flags), populations: flags.bystanders ?? flags.populations });
  const { bases, populations } = worlds[rules].description;
  // Where a world has camps, and not a fight of all against all, two entrants of one camp need the other camp.
  options.populations ??= Object.keys(bases).length > 1 ? populations : {};
  createWorld({ rules, options });
  return { rules, options, steps: flags.steps, count: flags.count };
}

import { stockTarget, type Target } from "../../languages/program/mod.ts";
import type { WorldProfile } from "../../mod.ts";
import { stockWorld } from "../../text/mod.ts";
import type { Executor, Job, Watch, WorldSource } from "../executor/mod.ts";

/** All that is known of a world outside a sandbox. */
export interface KnownWorld {
  source: WorldSource;
  profile: WorldProfile;
  /** What code for it is compiled against. */
  target: Target;
  /** The species that its program has beside the world's own. */
  otherSpecies: string[];
  /** Whether a species can be other than an `Actor`, and so enter a contest. */
  takesEntries: boolean;
}

export const DESCRIBE: Job<{ source: WorldSource }, Omit<KnownWorld, "source" | "profile">> = { name: "describe" };

/** @throws {TextError} if there is no stock world of that name. */
export function knownStockWorld(name: string): KnownWorld {
  const target = stockTarget(stockWorld(name).description.name);
  return { source: target.profile.name, profile: target.profile, target, otherSpecies: [], takesEntries: true };
}

/** Runs a user's world's program to learn what it defines. A stock world needs no sandbox. */
export async function describeWorld(
  executor: Executor,
  source: WorldSource,
  { signal }: Watch = {},
): Promise<KnownWorld> {
  if (typeof source === "string") return knownStockWorld(source);
  const found = await executor.run(DESCRIBE, { source }, { signal });
  return { ...found, source, profile: found.target.profile };
}

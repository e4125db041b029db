import { createWorld } from "../../text/mod.ts";
import { UsageError } from "../executor/mod.ts";
import type { KnownWorld } from "../jobs/mod.ts";
import type { Conditions } from "./match.ts";

export const DEFAULT_STEPS = 1000;
export const DEFAULT_COUNT = 25;

/**
 * The conditions of a match in this world, with the usual ones where none are chosen.
 * @throws {UsageError} if the world takes no entries, or an `OptionError` if the options make no stock world.
 */
export function defaultConditions(
  { source, profile, takesEntries }: KnownWorld,
  chosen: Partial<Pick<Conditions, "options" | "steps" | "count" | "bystanders">> = {},
): Conditions {
  const { steps = DEFAULT_STEPS, count = DEFAULT_COUNT, bystanders } = chosen;
  if (!takesEntries) {
    throw new UsageError(
      `the ${profile.name} cannot hold a contest: its species are Actors, and an Actor could simply kill its rivals. ` +
        "Entries must be species that only answer",
    );
  }
  // Where a world has camps, and not a fight of all against all, two entrants of one camp need the other camp.
  const populations = chosen.options?.populations ?? (profile.bases.length > 1 ? profile.populations : {});
  const options = { ...chosen.options, populations };
  if (typeof source === "string" && !bystanders) createWorld({ rules: source, options });
  return { world: source, rules: profile.name, options, steps, count, ...bystanders && { bystanders } };
}

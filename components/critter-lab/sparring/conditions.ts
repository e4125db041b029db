import { type Conditions, defaultConditions } from "../../../engine/classroom/tournament/mod.ts";
import { type Attributes, MAX_STEPS, parseWorld, toNumber, whole } from "../../../engine/text/mod.ts";
import { MATCH_SETTINGS } from "../attributes.ts";
import type { Build } from "../running/compiler.ts";

const MAX_COUNT = 10_000;

/**
 * The tournament's rules: its usual ones, unless the page gives some of an assignment's. The lab's size, map and
 * options are then the tournament's too.
 */
export function conditionsFor({ world, bystanders }: Build, attributes: Attributes): Conditions {
  const isGiven = (name: string): boolean => attributes[name] !== undefined && attributes[name] !== null;
  if (!MATCH_SETTINGS.some(isGiven)) return defaultConditions(world, { bystanders });
  const readNumber = (name: string, most: number): number | undefined =>
    isGiven(name) ? whole(name, toNumber(attributes[name]), 1, most) : undefined;
  const forMatches = {
    ...attributes,
    populations: attributes.bystanders,
    place: undefined,
    seed: undefined,
    replay: undefined,
  };
  const { options } = parseWorld(forMatches, [...world.otherSpecies, ...bystanders?.species ?? []], world.profile);
  const steps = readNumber("match-steps", MAX_STEPS);
  const count = readNumber("match-count", MAX_COUNT);
  return defaultConditions(world, { options, steps, count, bystanders });
}

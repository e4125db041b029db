import { type Attributes, kebab, parseWorld, rangeOf } from "../../text/mod.ts";
import type { WorldProfile } from "../../mod.ts";
import { type Executor, UsageError, type Watch } from "../executor/mod.ts";
import { type Marking, prepareMarking } from "../grading/mod.ts";
import { compileWorld, knownStockWorld, type KnownWorld } from "../jobs/mod.ts";
import { atLineOf, checkKeys, worldKeys } from "./keys.ts";
import type { Assignment } from "./read.ts";

/** These name species, which are known only once the code is compiled. */
const SPECIES_KEYS = ["populations", "place"];

/**
 * The assignment's world. A user's own is run in the sandbox, and only then can its options' keys be checked.
 * @throws {Failure} with the line of `assignment.yaml` that is at fault.
 */
export async function worldOfAssignment(
  executor: Executor,
  assignment: Assignment,
  watch?: Watch,
): Promise<KnownWorld> {
  const { world: source, flags } = assignment;
  const world = typeof source === "string" ? knownStockWorld(source) : await compileWorld(executor, source, watch);
  checkKeys(flags, world.profile);
  for (const [key, value] of Object.entries(attributesOfAssignment(assignment, world.profile))) {
    if (!SPECIES_KEYS.includes(key)) atLineOf(flags.get(key)!, () => ownOptionsOf({ [key]: value }, world.profile));
  }
  return world;
}

/** The settings that shape its world, as the attributes of an element. */
export function attributesOfAssignment({ flags }: Assignment, profile: WorldProfile): Record<string, string> {
  const given = worldKeys(profile).filter((key) => flags.get(key)?.value);
  return Object.fromEntries(given.map((key) => [key, flags.get(key)!.value]));
}

/**
 * The values that these attributes give to the world's own options. They are all that checks take from a world.
 * @throws {UsageError} or a `TextError`, if one is not allowed.
 */
export function ownOptionsOf(attributes: Attributes, profile: WorldProfile): Record<string, number> {
  const { options } = parseWorld({ ...attributes, populations: undefined, place: undefined }, [], profile);
  const own = Object.entries(options).filter(([name]) => Object.hasOwn(profile.options, name));
  for (const [name, value] of own) {
    const { min, max, whole } = rangeOf(profile.options[name]);
    if (typeof value === "number" && value >= min && value <= max && (!whole || Number.isInteger(value))) continue;
    throw new UsageError(`${kebab(name)} must be a ${whole ? "whole " : ""}number from ${min} to ${max}, not ${value}`);
  }
  return Object.fromEntries(own);
}

/** The checks of an assignment, in its world and with its points. */
export async function markingOfAssignment(executor: Executor, assignment: Assignment, watch?: Watch): Promise<Marking> {
  const world = await worldOfAssignment(executor, assignment, watch);
  const options = ownOptionsOf(attributesOfAssignment(assignment, world.profile), world.profile);
  return await prepareMarking(executor, world, { ...assignment, options }, watch);
}

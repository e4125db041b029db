// The keys of assignment.yaml, and what their values may be.
import { MAX_AGENTS, MAX_STEPS, oneOf, whole } from "../../core/mod.ts";
import { OptionError, type WorldProfile } from "../../mod.ts";
import { kebab, toNumber, WORLD_OPTIONS } from "../../text/mod.ts";
import { Failure } from "../executor/mod.ts";
import { type Located, refuseAt, refuseWord } from "../grading/mod.ts";
import { parseSeeds } from "../tournament/mod.ts";

type Flags = ReadonlyMap<string, Located<string>>;

/** The keys that `readAssignment` turns into something other than text. */
export const OWN_KEYS = [
  ["title", "rules", "species", "stock", "entry", "structure", "own", "points", "hidden"],
  ["solution", "checks", "starter", "support"],
].flat();

/** The keys that shape a world, besides its own options. */
const GROUND_KEYS = ["size", "width", "height", "map", "populations", "place"];

const wholeNumber = (min: number, max: number) => (text: string, key: string): unknown =>
  whole(key, toNumber(text), min, max);

/** The other flags that an assignment may set, each with what throws if its value is wrong. */
const COMMAND_KEYS: Record<string, (text: string, key: string) => unknown> = {
  "column": String,
  "seed": parseSeeds,
  "steps": wholeNumber(1, MAX_STEPS),
  "count": wholeNumber(1, MAX_AGENTS),
  "bystanders": String,
  "bracket": wholeNumber(2, 1024),
  "swiss": wholeNumber(1, 1000),
  "free-for-all": (text, key) => oneOf(key, text.toLowerCase(), ["true", "false", "yes", "no", "on", "off"]),
  "time-limit": toSeconds,
  "memory-limit": wholeNumber(256, 65_536),
};

function toSeconds(text: string): number {
  const seconds = toNumber(text.replace(/\s*s$/, ""));
  if (typeof seconds === "number" && seconds >= 0.1 && seconds <= 86_400) return seconds;
  throw new Failure("time-limit must be from 0.1 to 86,400 seconds");
}

/** The keys that are attributes of this world. */
export function worldKeys({ options }: WorldProfile): string[] {
  return [...GROUND_KEYS, ...Object.keys(options).map(kebab)];
}

/** @throws {Failure} for a key that neither a command nor this world knows. */
export function checkKeys(flags: Flags, profile: WorldProfile): void {
  const known = [...OWN_KEYS, ...Object.keys(COMMAND_KEYS), ...worldKeys(profile)];
  const unknown = [...flags].filter(([key]) => !known.includes(key));
  // If "rules" itself is misspelt, the options of the world that was meant are unknown too.
  const slip = unknown.find(([key]) => !WORLD_OPTIONS.map(kebab).includes(key));
  if (slip) refuseWord({ value: slip[0], where: slip[1].where }, "a setting", known);
  for (const [key, flag] of unknown) refuseAt(flag, `the ${profile.name} has no option ${key}`);
}

/** @throws {Failure} for a value that its flag would not take. */
export function checkFlags(flags: Flags): void {
  for (const [key, check] of Object.entries(COMMAND_KEYS)) {
    const flag = flags.get(key);
    if (flag?.value) atLineOf(flag, () => check(flag.value, key));
  }
}

/** Does something with a setting's value, and puts the setting's line before what that throws. */
export function atLineOf<Result>(setting: { where: string }, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    if (error instanceof Failure || error instanceof OptionError) refuseAt(setting, error.message);
    throw error;
  }
}

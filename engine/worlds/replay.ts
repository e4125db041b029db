import { fail, oneOf, shaped, whole } from "../core/errors.ts";
import { INPUTS } from "../core/inputs.ts";
import type { WorldOptions } from "../core/options.ts";
import { MAX_STEPS, type RunRecord, type World } from "../core/world.ts";
import { type WorldClass, worlds } from "./worlds.ts";

/** What `replay` needs besides the record. */
export interface ReplayOptions extends Pick<WorldOptions, "species"> {
  /** Stop at this step instead of the recorded one. The checksum is compared only at the recorded step. */
  step?: number;
  world?: WorldClass;
}

/**
 * Repeats a recorded run, and returns its world.
 * @throws {OptionError} if the record is damaged or from a later version, or if the run comes out differently.
 */
export function replay(record: RunRecord, { species, step }: ReplayOptions = {}): World {
  const { version, rules, options, inputs, steps, checksum }: RunRecord = JSON.parse(
    JSON.stringify(shaped("record", record)),
  );
  if (version !== 1) fail("record", `a record of version ${version} needs a newer critter-world, or is damaged`);
  oneOf("rules", rules, Object.keys(worlds));
  whole("steps", steps, 0, MAX_STEPS);
  let last = 0;
  for (const input of shaped("inputs", inputs, "array")) {
    last = whole("inputs", input?.[0], last, MAX_STEPS, "an input's step");
    oneOf("inputs", input[1], Object.keys(INPUTS));
  }
  const world = new worlds[rules]({ ...shaped("options", options), species }, inputs);
  world.seek(step ?? steps);
  if (world.steps === steps && world.checksum() !== checksum) {
    fail("record", "the replay misses its checksum: the record or a species has changed");
  }
  return world;
}

import { OptionError, refuse, refuseName, whole } from "../core/errors.ts";
import { plain, type WorldOptions } from "../core/options.ts";
import { MAX_STEPS, type RunRecord, type World } from "../core/world.ts";
import { worlds } from "./worlds.ts";

/** What `replay` needs besides the record. */
export interface ReplayOptions extends Pick<WorldOptions, "species"> {
  /** Stop at this step instead of the recorded one. The checksum is compared only at the recorded step. */
  step?: number;
}

/**
 * Repeats a recorded run, and returns its world.
 * @throws {OptionError} if the record is damaged or from a later version, or if the run comes out differently.
 */
export function replay(record: RunRecord, { species, step }: ReplayOptions = {}): World {
  const { version, rules, options, inputs, steps, checksum } = plain("record", record, "world.record() returns");
  if (version !== 1) refuse("record", "1 (a later one needs a newer critter-world)", version, "the record's version");
  if (!Object.hasOwn(worlds, rules)) refuseName("record", "world", rules, Object.keys(worlds));
  if (!Array.isArray(inputs)) refuse("record", "an array", inputs, "the record's inputs");
  whole("record", steps, 0, MAX_STEPS, "the record's step");
  inputs.reduce((last, input) => whole("record", input?.[0], last, MAX_STEPS, "an input's step"), 0);
  const world = new worlds[rules](
    { ...plain("options", options, "{ seed: 7 }"), species },
    JSON.parse(JSON.stringify(inputs)),
  );
  world.seek(step ?? steps);
  if (world.steps === steps && world.checksum() !== checksum) {
    throw new OptionError("record", "the replay misses the record's checksum: the record or a species has changed");
  }
  return world;
}

import type { WorldClass } from "./definition.ts";
import { fail, oneOf, shaped, whole } from "./errors.ts";
import { INPUT_KINDS } from "./inputs.ts";
import type { WorldOptions } from "./options.ts";
import { MAX_STEPS } from "./timeline.ts";
import type { RunRecord, World } from "./world.ts";

/** What `replay` needs besides the record. */
export interface ReplayOptions extends Pick<WorldOptions, "species"> {
  /** The world's class, if it is not a stock one. */
  world?: WorldClass;
  /** Stop at this step instead of the recorded one. The checksum is compared only at the recorded step. */
  step?: number;
}

/** As `replay`, in the one of `worlds` that the record names. */
export function replayAmong(
  worlds: Readonly<Record<string, WorldClass>>,
  given: RunRecord,
  { species, step }: ReplayOptions,
): World {
  const record = checkRecord(given);
  oneOf("rules", record.rules, Object.keys(worlds));
  const Class = worlds[record.rules];
  const revision = whole("record", record.revision ?? 1, 1, Infinity, "a record's revision");
  if (revision > (Class.description.amendment?.revision ?? 1)) fail("record", "this record needs newer rules");
  const world = new Class({ ...shaped("options", record.options), species }, record.inputs, revision);
  world.seek(step ?? record.steps);
  verifyReplay(world, record);
  return world;
}

/** A copy of a record, which may have come from anywhere. The world checks the options and each input's values. */
function checkRecord(given: RunRecord): RunRecord {
  const record: RunRecord = JSON.parse(JSON.stringify(shaped("record", given)));
  const { version, steps, inputs } = record;
  if (version !== 1) fail("record", `a record of version ${version} needs a newer critter-world, or is damaged`);
  whole("steps", steps, 0, MAX_STEPS);
  let last = 0;
  for (const input of shaped("inputs", inputs, "array")) {
    last = whole("inputs", input?.[0], last, MAX_STEPS, "an input's step");
    oneOf("inputs", input[1], INPUT_KINDS);
  }
  return record;
}

/**
 * Compares a world with its record, if it stands at the recorded step. Where a rule that was mended since can explain
 * a difference, the world gets a `notice`.
 * @throws {OptionError} for any other difference.
 */
export function verifyReplay(world: World, record: Pick<RunRecord, "steps" | "checksum" | "revision">): void {
  if (world.steps !== record.steps || world.checksum() === record.checksum) return;
  const { amendment } = world.description;
  const mayBeTheRules = amendment && (record.revision ?? 1) < amendment.revision && world.hasGuests;
  if (!mayBeTheRules) fail("record", "the replay misses its checksum: the record or a species has changed");
  world.notice = `This run differs from its record, which was made before the rules were mended. ${amendment.notice}`;
}

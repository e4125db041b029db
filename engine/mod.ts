/**
 * The simulations of critter-world, with no dependency and no DOM.
 * @module
 */
import { replayAmong, type ReplayOptions, type RunRecord, type World } from "./core/mod.ts";
import { worlds } from "./worlds/mod.ts";

export * from "./core/public/mod.ts";
export * from "./worlds/mod.ts";

/**
 * Repeats a recorded run, and returns its world.
 * @throws {OptionError} if the record is damaged or from a later version, or if the run comes out differently.
 */
export function replay(record: RunRecord, options: ReplayOptions = {}): World {
  const { world } = options;
  return replayAmong(world ? { ...worlds, [world.description.name]: world } : worlds, record, options);
}

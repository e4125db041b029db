import { profileOf } from "../core/mod.ts";
import {
  type OptionError,
  replay,
  type RunRecord,
  type World,
  type WorldClass,
  type WorldOptions,
  worlds,
} from "../mod.ts";
import { explain, explaining } from "./explain.ts";
import { findProfile } from "./stock.ts";
import type { Start } from "./world.ts";

/**
 * The class of a stock world.
 * @throws {TextError} if there is none of that name.
 */
export function stockWorld(rules: string): WorldClass {
  return explaining(undefined, () => worlds[findProfile(rules).name]);
}

/**
 * Builds a world at step 0. A record's inputs lie ahead of it, and happen as their steps come.
 * @throws {TextError} for a wrong option, or a `SpeciesError` if a constructor fails.
 */
export function createWorld(
  start: Start,
  species: WorldOptions["species"] = start.options.species,
  Class: WorldClass = stockWorld(start.rules),
): World {
  const isRecord = "version" in start;
  try {
    if (isRecord) return replay(start as RunRecord, { world: Class, species, step: 0 });
    return new Class({ ...start.options, species }, start.inputs);
  } catch (error) {
    const fault = error as OptionError;
    if (isRecord && fault.option) fault.option = "replay";
    throw explain(fault, profileOf(Class.description));
  }
}

import { type OptionError, replay, type RunRecord, type World, type WorldOptions, worlds } from "../mod.ts";
import { explain } from "./explain.ts";
import type { Start } from "./world.ts";

/**
 * Builds a world at step 0. A record's inputs lie ahead of it, and happen as their steps come.
 * @throws {TextError} for a wrong option, or a `SpeciesError` if a constructor fails.
 */
export function createWorld(start: Start, species: WorldOptions["species"] = start.options?.species): World {
  try {
    return "version" in start
      ? replay(start as RunRecord, { species, step: 0 })
      : new worlds[start.rules]({ ...start.options, species }, start.inputs);
  } catch (error) {
    if ("version" in start && (error as OptionError).option) (error as OptionError).option = "replay";
    throw explain(error, start.rules);
  }
}

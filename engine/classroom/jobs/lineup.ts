import type { Program } from "../../languages/program/mod.ts";
import type { WorldSource } from "../executor/mod.ts";

/** The code that one world runs. */
export interface Lineup {
  world: WorldSource;
  /** With a seated one among them, the run is a contest. */
  entrants: (Seated | { program: Program; name?: undefined })[];
  /** Whether the seated ones show only ordinary glyphs and colours: see `Outcome.hasPlainLooks`. */
  hasPlainLooks?: boolean;
}

/** One species, which plays under another name. An entrant without a name brings all its program's species. */
export interface Seated {
  name: string;
  species: string;
  /** Left out for a species that is there anyway: the world's, or an earlier entrant's. */
  program?: Program;
}

import type { WorldSource } from "../../engine/classroom/executor/mod.ts";
import type { Lineup } from "../../engine/classroom/jobs/mod.ts";
import type { Program } from "../../engine/languages/mod.ts";
import type { WorldOptions } from "../../engine/mod.ts";

/** One side of a match. */
export interface MatchSide {
  /** The name that its species has in the world. */
  name: string;
  /** The name to show for it. */
  label?: string;
  /** Which of the program's species plays. Without a program, it is one of the world's own, or a bystander. */
  species: string;
  program?: Program;
}

/** A match, to be shown exactly as it was scored. */
export interface LabMatch {
  rules: string;
  /** The program that defines the world, if it is not a stock one. */
  world?: WorldSource;
  options: Omit<WorldOptions, "species">;
  /** The step at which it was scored, and the world's checksum there. A forfeited match has none. */
  steps: number;
  checksum?: string;
  entrants: MatchSide[];
  /** The code of bystanders that are not the world's own species. */
  bystanders?: Program;
  /** Whether it was scored with the sides showing only ordinary glyphs and colours. */
  hasPlainLooks?: boolean;
  /** Words for the end in place of the winner's name, as after a forfeit. */
  verdict?: string;
}

export function lineupOfMatch({ rules, world = rules, entrants, bystanders, hasPlainLooks }: LabMatch): Lineup {
  const seated = entrants.map(({ name, species, program }) => ({ name, species, program }));
  return { world, entrants: bystanders ? [{ program: bystanders }, ...seated] : seated, hasPlainLooks };
}

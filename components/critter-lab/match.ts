import type { Program } from "../../engine/languages/program.ts";
import type { WorldOptions } from "../../engine/mod.ts";

/** One side of a match. */
export interface Entrant {
  /** The name that its species has in the world. */
  name: string;
  /** The name to show for it. */
  label?: string;
  /** Which of the program's species plays. */
  species: string;
  program: Program;
}

/** A tournament's match, to be shown exactly as it was scored. */
export interface LabMatch {
  rules: string;
  options: Omit<WorldOptions, "species">;
  /** The step at which it was scored, and the world's checksum there. A forfeited match has none. */
  steps: number;
  checksum?: string;
  entrants: Entrant[];
}

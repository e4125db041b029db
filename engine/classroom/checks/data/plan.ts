import type { Program } from "../../../languages/mod.ts";
import type { Observation } from "./observation.ts";

/** Which checks to run. It is plain data. With none of `checks` and `derived`, they are the stock ones. */
export interface CheckPlan {
  /** Whether to run the stock checks beside `checks` and `derived`; or the species whose stock checks to run. */
  stock?: boolean | readonly string[];
  /** An instructor's hand-written checks, from `compileChecks`. */
  checks?: Program;
  /** From `observeSolution`. Where several are of one species, a class may match any of them. */
  derived?: readonly Observation[];
  structure?: readonly StructureRule[];
  /**
   * The species to check. One that the program lacks fails its checks, and one that has no checks gets none.
   * Left out: the stock species that the program has, and all that the other checks name.
   */
  species?: readonly string[];
  /** The ids of checks to leave out. */
  without?: readonly string[];
  /** The values of the world's own options, for the matches of `beats`. */
  options?: Readonly<Record<string, number>>;
}

/** A check of what behaviour cannot show. Its id is the species, a dot, the rule, and a hyphen before any method. */
export type StructureRule =
  | { species: string; rule: "extends"; parent: string }
  | { species: string; rule: "private-fields" | "no-static-state" | "comment" }
  | { species: string; rule: "overrides" | "inherits"; method: string }
  | { species: string; rule: "exists" | "original" }
  | { species: string; rule: "beats"; opponents: readonly string[]; share: number; matches?: number; steps?: number };

/** As the `species` of `exists`, `original` and `beats`: any class that is not named after a species of the course. */
export const OWN_SPECIES = "own";

/** As the `species` of a check: the world that the student's program defines. */
export const RULES = "rules";

import type { Problem } from "./program/mod.ts";

export * from "./program/program.ts";

/** The verdict of one check on one species. */
export interface CheckResult {
  species: string;
  /** The rule that was checked, such as "moves 3 north, 3 east, 3 south, 3 west". */
  name: string;
  passed: boolean;
  /** What differs, such as "move 4: expected EAST, got NORTH". Empty if it passed. */
  message: string;
  /** Where the user's code went wrong, if it threw. */
  problem?: Problem;
}

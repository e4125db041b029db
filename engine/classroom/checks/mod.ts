/**
 * Lists and runs checks, and observes solutions, inside a sandbox. `data/mod.ts` has what code outside one needs.
 * @module
 */
export * from "./data/mod.ts";
export { type CheckOptions, listChecks, type PendingCheck, runChecks } from "./list.ts";
export { observeSolution } from "./solution.ts";
export { LONGEST_HORIZON } from "./lives/setup.ts";

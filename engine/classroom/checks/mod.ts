/**
 * Lists and runs checks, inside a sandbox. `data/mod.ts` has what code outside one needs.
 * @module
 */
export * from "./data/mod.ts";
export { type CheckOptions, listChecks, observeSolution, type PendingCheck, runChecks } from "./run.ts";

/**
 * Checks as plain data, for code outside the sandbox.
 * @module
 */
export * from "./observation.ts";
export { type CheckPlan, OWN_SPECIES, RULES, type StructureRule } from "./plan.ts";
export * from "./results.ts";

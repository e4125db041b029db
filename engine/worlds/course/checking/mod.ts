/**
 * Rules that the checks of several courses share.
 * @module
 */
export type * from "../test.ts";
export { drawsAtBirth, keepsLegs, wanders } from "./draws.ts";
export { asStock, beak, checksOf, countOf, follows, takes, times } from "./rules.ts";
export { isPlainObject, spell } from "./spell.ts";

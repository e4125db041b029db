export { closest } from "../core/mod.ts";
export * from "./program/words.ts";

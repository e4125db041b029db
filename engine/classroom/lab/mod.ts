/**
 * The parts of `<critter-lab>` that need no DOM, and that others read too.
 * @module
 */
export { isLabLink, type LabLink, readLabLink, writeLabLink } from "./link.ts";
export { fingerprint } from "./fingerprint.ts";
export { type CallNote, CALLS, type CallsInput, type LoggedCall } from "./calls.ts";

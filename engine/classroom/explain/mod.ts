/**
 * Turns whatever a program threw into a `Problem`. It needs no sandbox, so a host can use `explainStop`.
 * @module
 */
export { causeOf, explain, explainStop, LoadError, type StopReason, TOP_LEVEL } from "./problems.ts";
export { hideStacks, innermostOf, linesIn, noteThrow, sourceName } from "./stacks.ts";
export { findDescriptor, messageOf } from "./thrown.ts";

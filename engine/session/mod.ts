/**
 * A world and its history, as frames. It needs no DOM, so it also runs in a sandbox.
 * @module
 */
export type { Call, Command, Source } from "./command.ts";
export type { Contest, Fate, Fight, Frame, Look, Mark, Scene, Standing, Subject } from "./frame.ts";
export { SHADES } from "./frame.ts";
export { compareSides, leadersOf, type Outcome, outcomeOf } from "./outcome.ts";

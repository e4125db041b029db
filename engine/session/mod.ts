/**
 * A world and its history, as frames. It needs no DOM, so it also runs in a sandbox.
 * @module
 */
export type { Call, Command, Source } from "./command.ts";
export type { Contest, Fate, Fight, Frame, Look, Mark, Scene, Standing, Subject } from "./frame.ts";
export { SHADES } from "./frame.ts";
export { compareSides, leadersOf, type Outcome, outcomeOf } from "./outcome.ts";
export { checkFrame, checkProfile } from "./check.ts";
export { History } from "./history.ts";
export { openRecording, type Playback } from "./playback.ts";
export { checkRecording, type Recording, type RecordingOptions, recordRun } from "./recording.ts";
export { needsRehearsal, rehearse } from "./rehearsal.ts";
export { isLarge } from "./large.ts";
export { type Classes, type Loader, Session } from "./session.ts";

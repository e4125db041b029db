/**
 * What the rest of `engine/` may use of the core. `public/mod.ts` has the part that users get too.
 * @module
 */
export * from "./public/mod.ts";
export { constantWord } from "./constants.ts";
export { rangeOf } from "./description.ts";
export { fail, oneOf, refuse, show, whole } from "./errors.ts";
export { type Copier, type LookMethod, setPolicy } from "./policy.ts";
export { Grid } from "./grid.ts";
export { hashText } from "./hash.ts";
export { abandonRunningCode, type RunningCode, runningCode, withSeed } from "./hosting.ts";
export { MAX_SIDE } from "./options.ts";
export { MAX_AGENTS } from "./population.ts";
export { profileOf } from "./profile.ts";
export { random } from "./random.ts";
export { replayAmong, verifyReplay } from "./replay.ts";
export { findSpeciesFault, type SpeciesFault } from "./species-fault.ts";
export { closest } from "./spelling.ts";
export { MAX_STEPS } from "./timeline.ts";
export { Trait } from "./trait.ts";

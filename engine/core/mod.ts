/** What the rest of `engine/` may use of the core. */
export { Agent, type AgentClass } from "./agent.ts";
export { constantName, Direction } from "./constants.ts";
export { type Description, type LayerDescription, type OptionDescription, rangeOf } from "./description.ts";
export { fail, oneOf, OptionError, refuse, RulesError, show, SpeciesError, whole } from "./errors.ts";
export type { FateListener, WorldEvent } from "./events.ts";
export { hashText } from "./hash.ts";
export { MAX_SIDE, type Placement, type Traits, type WorldOptions } from "./options.ts";
export { MAX_AGENTS } from "./population.ts";
export { profileOf, type WorldProfile } from "./profile.ts";
export { type Random, random } from "./random.ts";
export { abandonRunningCode, currentGrid, type RunningCode, runningCode, verifyReplay, withSeed } from "./tooling.ts";
export type { Snapshot } from "./snapshot.ts";
export { findSpeciesFault, type SpeciesFault } from "./species-fault.ts";
export { closest } from "./spelling.ts";
export { MAX_STEPS, type RunRecord, type World } from "./world.ts";

/**
 * The jobs, as they are asked for from outside a sandbox. `inside/` has what does them.
 * @module
 */
export {
  CHECK,
  type CheckInput,
  type CheckNews,
  checkProgram,
  type CheckWatch,
  listCheckTitles,
  OBSERVE,
  observe,
  type ObserveOptions,
} from "./checks.ts";
export { COMPILE, COMPILE_WORLD, compileAll, type Compiled, compileWorld, findWorld, type Sources } from "./compile.ts";
export type { Lineup, Seated } from "./lineup.ts";
export { RECORD_RUN, type RecordRunInput } from "./record.ts";
export { RUN, type RunPlan, type RunResult, type Sample, simulate } from "./run.ts";
export { LiveSession, type Output, type Resumption, SESSION, type SessionInput } from "./session.ts";
export { DESCRIBE, describeWorld, knownStockWorld, type KnownWorld } from "./world.ts";

/**
 * Runs jobs on users' code, and answers with the result or with who was at fault. The lab, the staff page and the
 * command line share all of this, and differ only in their `Host`.
 * @module
 */
export { Executor, type RunAllOptions } from "./executor.ts";
export { Failure, failureOf, Stopped, UsageError } from "./failure.ts";
export { CALL_SHARE, DEFAULT_LIMITS, LAP_OUTPUT, LAP_TURNS, type Limits, MAX_LINES } from "./limits.ts";
export { type ProbedTopLevel, PROBES, type Probes } from "./probes.ts";
export { unpackPrograms } from "./programs.ts";
export type * from "./protocol.ts";
export type { Listeners, Task, Watch } from "./task.ts";

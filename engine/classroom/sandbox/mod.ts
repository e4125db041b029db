/**
 * Runs users' programs. The first load freezes the realm's built-ins and the engine for good, so use this module only
 * in a worker or a process of its own, which the caller can also stop.
 * @module
 */
export { explain, LoadError } from "../explain/mod.ts";
export { formatValue, MAX_LINE_LENGTH } from "./console.ts";
export type { Entry, Fault, JobContext, MeteredWorld } from "./context.ts";
export { type Around, intercept, interceptAgent } from "./intercept.ts";
export type { Watchdog } from "./meter.ts";
export { useRuntime } from "./program.ts";
export { lockDown } from "./realm.ts";
export { isActor } from "./scope.ts";
export { handle, type Handler, JobServer } from "./server.ts";
export { load, type LoadOptions, NO_ACTORS, type OpenWorld, openWorld } from "./world.ts";

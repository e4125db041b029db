/**
 * Runs users' programs. The first load freezes the realm's built-ins and the engine for good, so use this module only
 * in a worker or a process of its own, which the caller can also stop.
 * @module
 */
export { type CheckOptions, listChecks, type PendingCheck, runChecks } from "../checks/run.ts";
export { explain, explainStop, type StopReason } from "../explain/mod.ts";
export * from "../../languages/program.ts";
export { CONSOLE_LIMITS } from "./console.ts";
export { load, type LoadOptions } from "./load.ts";
export { lockDown } from "./realm.ts";
export { interrupted, type Trace } from "./trace.ts";

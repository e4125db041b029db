/**
 * An executor on all cores, whose workers hold the compilers and every language's runtime.
 * @module
 */
import { Executor, type Limits } from "../../../engine/classroom/executor/mod.ts";
import { browserHost } from "../host.ts";

/** The bundle of `worker.ts`, put here by the build. */
declare const STAFF_WORKER_CODE: string;

const MAX_CORES = 16;

export function staffExecutor(limits?: Limits): Executor {
  return new Executor(browserHost(STAFF_WORKER_CODE, Math.min(navigator.hardwareConcurrency, MAX_CORES)), limits);
}

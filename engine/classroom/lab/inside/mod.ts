/**
 * What the lab's own job does inside a sandbox.
 * @module
 */
export { CallLog } from "./call-log.ts";

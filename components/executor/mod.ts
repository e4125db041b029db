/**
 * The executor in a browser, as the lab uses it. `staff/mod.ts` has the staff page's.
 * @module
 */
export type { RuntimeOf } from "./host.ts";
export { labExecutor, type LabExecutorOptions, LabSession } from "./lab.ts";
export { trusted } from "./trusted.ts";

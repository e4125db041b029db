/**
 * What a compiler makes and a sandbox runs, without any compiler.
 * @module
 */
export { LIMITS } from "./limits.ts";
export { BUILT_INS, CONSTANTS, membersOf, speciesNames, WORLD_NAMES } from "./names.ts";
export type { ClassOutline, FieldOutline, Literals, MethodOutline } from "./outline.ts";
export {
  type Culprit,
  firstError,
  formatProblem,
  intendedSpecies,
  type Problem,
  type Program,
  publishable,
  type SourceFile,
} from "./program.ts";
export { type CreateRuntime, type Runtime, RUNTIME_ENGINE, type RuntimeEngine, type RuntimeHost } from "./runtime.ts";
export { stockTarget, type Target, targetOf } from "./target.ts";
export { capitalized, didYouMean, either } from "./words.ts";

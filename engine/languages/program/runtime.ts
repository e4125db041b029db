import { currentGrid, runningCode } from "../../core/mod.ts";
import { giveUp } from "../../mod.ts";

/** What one load gives its runtime. */
export interface RuntimeHost {
  console: { log(line: string): void };
  Math: { random(): number };
  /** Whether the load is for a check, whose many critters must each have their own luck. */
  isCheck?: boolean;
}

/**
 * The engine, as far as a runtime needs it. A runtime may be a bundle of its own, and a second copy of the engine would
 * not know whose turn it is, so it imports none and is handed this.
 */
export const RUNTIME_ENGINE = { currentGrid, runningCode, giveUp };

export type RuntimeEngine = typeof RUNTIME_ENGINE;

export interface Runtime {
  /**
   * With this, a language promises that all that a run can change lies in its programs' top-level variables, or in the
   * runtime. Once those variables have their first values again, this makes the load as good as new.
   */
  restart?(): void;
}

/** Makes the `$runtime` of one load. */
export type CreateRuntime = (host: RuntimeHost, engine: RuntimeEngine) => Runtime;

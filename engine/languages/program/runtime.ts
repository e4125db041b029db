import { currentGrid, runningCode } from "../../core/mod.ts";
import * as engine from "../../mod.ts";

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
export const RUNTIME_ENGINE = { currentGrid, runningCode, giveUp: Reflect.get(engine, "giveUp") as () => void };

export type RuntimeEngine = typeof RUNTIME_ENGINE;

/** Makes the `$runtime` of one load. */
export type CreateRuntime = (host: RuntimeHost, engine: RuntimeEngine) => object;

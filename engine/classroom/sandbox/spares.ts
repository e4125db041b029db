import type { Program } from "../../languages/program/mod.ts";
import type { Loaded } from "./loaded.ts";

/**
 * Loads that have served a match or a run, and are as good as new. Each fresh load makes new classes, whose methods V8 then
 * takes for slow, many-shaped code; a tournament that keeps them is about 1.25 times as fast.
 */
export class Spares {
  readonly #loads = new Map<Program, Loaded>();
  /** The programs whose state cannot be put back. */
  readonly #stateful = new Set<Program>();

  mayKeep(program: Program): boolean {
    return !this.#stateful.has(program);
  }

  take(program: Program): Loaded | undefined {
    const loaded = this.#loads.get(program);
    this.#loads.delete(program);
    return loaded;
  }

  give(loaded: Loaded): void {
    if (loaded.restart()) this.#loads.set(loaded.program, loaded);
    else this.#stateful.add(loaded.program);
  }
}

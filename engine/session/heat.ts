import type { Run } from "../core/run.ts";

/** The number of shades in a heat map. */
export const SHADES = 16;

/** Counts the steps that each species has spent on each cell. */
export class Heat {
  readonly #visits: Uint32Array[] = [];
  /** In a world of millions of cells, neighbours share a counter. */
  readonly #shift: number;

  constructor({ ground }: Run) {
    this.#shift = Math.max(0, 11 - Math.clz32(ground.length));
  }

  observe({ length, cells, kinds, ground }: Run): void {
    const visits = this.#visits, shift = this.#shift;
    for (let slot = 0; slot < length; slot++) {
      (visits[kinds[slot]] ??= new Uint32Array((ground.length >> shift) + 1))[cells[slot] >> shift]++;
    }
  }

  /** See `Scene.heat`. Each species is measured against its own mean, so that a rare one shows too. */
  shades({ ground }: Run, only: number): Uint16Array {
    const shades = new Uint16Array(ground.length), shift = this.#shift;
    this.#visits.forEach((visits, kind) => {
      if (only >= 0 && only !== kind) return;
      let total = 0, visited = 0;
      // The dead lie on cell 0.
      for (let i = 1; i < visits.length; i++) {
        total += visits[i];
        visited += -visits[i] >>> 31;
      }
      for (let cell = 0; cell < shades.length; cell++) {
        const count = visits[cell >> shift], warmth = count && 1 + (SHADES - 1) * count / (count + total / visited) | 0;
        if (warmth > shades[cell] % SHADES) shades[cell] = kind * SHADES + warmth;
      }
    });
    return shades;
  }
}

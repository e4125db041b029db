import { Bit } from "./grid.ts";
import { hashText, mix } from "./hash.ts";
import type { Simulation } from "./simulation.ts";

/** Sixteen hex digits that stand for the size, the ground, and each agent's id, species and cell. */
export function checksum({ grid, population }: Simulation): string {
  const { width, height, ground } = grid, { ids, cells, kinds } = population;
  const names = population.species.map(({ name }) => hashText(name, 1));
  const state = Int32Array.of(width, height);
  const absorb = (value: number): void => {
    state[0] = mix(state[0] + value + 0x9e3779b9 | 0);
    state[1] = Math.imul(state[1], 0x01000193) + state[0];
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = grid.cellAt(0, y); x < width;) {
      let bits = 0;
      for (const end = Math.min(width, x + 30); x < end; x++) {
        bits = bits << 1 | -(ground[cell++] & (Bit.Wall | Bit.Growth)) >>> 31;
      }
      absorb(bits);
    }
  }
  for (let slot = 0; slot < population.length; slot++) {
    if (!cells[slot]) continue;
    absorb(ids[slot]);
    absorb(names[kinds[slot]]);
    absorb(grid.yOf(cells[slot]) << 12 | grid.xOf(cells[slot]));
  }
  return Array.from(state, (half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

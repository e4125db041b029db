import { Bit, cellAt, xOf, yOf } from "./grid.ts";
import { hashText, mix } from "./hash.ts";
import type { Run } from "./run.ts";

/** Sixteen hex digits that stand for the size, the ground, and each agent's id, species and cell. */
export function checksum(run: Run): string {
  const { width, height, ground, ids, cells, kinds } = run, names = run.species.map(({ name }) => hashText(name, 1));
  const halves = Int32Array.of(width, height);
  const absorb = (value: number): number => halves[1] += halves[0] = mix(halves[0] ^ value, halves[1]);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (ground[cellAt(run, x, y)] & Bit.Ground) absorb(~(y << 12 | x));
  }
  for (let slot = 0; slot < run.length; slot++) {
    if (!cells[slot]) continue;
    absorb(ids[slot]);
    absorb(names[kinds[slot]]);
    absorb(yOf(run, cells[slot]) << 12 | xOf(run, cells[slot]));
  }
  return Array.from(halves, (half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

import { Bit, cellAt, xOf, yOf } from "./board.ts";
import { hashText, mix } from "./hash.ts";
import type { Run } from "./run.ts";
import { NOWHERE } from "./sentinels.ts";

/** Sixteen hex digits that stand for the size, the ground, the layers, and each agent's id, species and cell. */
export function checksum(run: Run): string {
  const { width, height, bytes, ids, cells, breeds } = run;
  const names = run.species.map(({ name }) => hashText(name, 1));
  const halves = Int32Array.of(width, height);

  function absorb(value: number): void {
    halves[0] = mix(halves[0] ^ value, halves[1]);
    halves[1] += halves[0];
  }

  for (let y = 0; y < height && run.description.ground; y++) {
    const first = cellAt(run, 0, y);
    for (let x = 0; x < width; x++) if (bytes[first + x] & Bit.Ground) absorb(~position(x, y));
  }
  for (const { values } of run.layers) for (let cell = 0; cell < values.length; cell++) absorb(values[cell]);
  for (let slot = 0; slot < run.length; slot++) {
    if (cells[slot] === NOWHERE) continue;
    absorb(ids[slot]);
    absorb(names[breeds[slot]]);
    absorb(position(xOf(run, cells[slot]), yOf(run, cells[slot])));
  }
  return Array.from(halves, (half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

function position(x: number, y: number): number {
  return (y << 12) | x;
}

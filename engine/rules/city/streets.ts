import { Bit, type Grid, MARGIN } from "../../core/grid.ts";

/** What the city marks in its ground bytes, beside the walls. */
export const enum Mark {
  Human = 2,
  Zombie = 4,
  Spray = 16,
}

/** The lowest of every three bits. */
const EACH_CELL = 0o1111111111;

/** Whether a cell with this mark lies within `sight` cells straight ahead, before any wall. */
export function lookAhead({ ground, offsets }: Grid, cell: number, way: number, sight: number, mark: Mark): boolean {
  const offset = offsets[way];
  // Ten cells at a time are packed into one number, nearest lowest: a branch for each cell would be mispredicted.
  for (; sight > 0; sight -= MARGIN) {
    let line = 0;
    for (let shift = 0; shift < 3 * MARGIN; shift += 3) line |= ground[cell += offset] << shift;
    line &= EACH_CELL * (mark | Bit.Wall);
    if (sight < MARGIN) line &= (1 << 3 * sight) - 1;
    if (line !== 0 || sight <= MARGIN) return (line & -line & ~EACH_CELL) !== 0;
  }
  return false;
}

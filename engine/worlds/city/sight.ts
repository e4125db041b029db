import { Bit, MARGIN } from "../../core/grid.ts";

/** What the city marks in its ground bytes, beside the walls. */
export const enum Mark {
  Human = 2,
  Zombie = 4,
  Cure = 16,
}

/** The lowest of every three bits. */
export const EACH_CELL = 0o1111111111;

/**
 * What can be seen from a cell, straight ahead and up to the first wall. Three bits stand for each of the next ten
 * cells, nearest lowest; marks from further off are folded into them. The wall bits are all 0.
 */
export function lookAhead(ground: Uint8Array, cell: number, offset: number, sight: number): number {
  for (let seen = 0;; sight -= MARGIN) {
    // Written out, and with no branch: a loop that stops at a wall would be mispredicted for nearly everyone.
    const line = ground[cell = cell + offset | 0] | ground[cell = cell + offset | 0] << 3 |
      ground[cell = cell + offset | 0] << 6 | ground[cell = cell + offset | 0] << 9 |
      ground[cell = cell + offset | 0] << 12 | ground[cell = cell + offset | 0] << 15 |
      ground[cell = cell + offset | 0] << 18 | ground[cell = cell + offset | 0] << 21 |
      ground[cell = cell + offset | 0] << 24 | ground[cell = cell + offset | 0] << 27;
    const walls = line & EACH_CELL * Bit.Wall | (sight > MARGIN ? 0 : 1 << 3 * sight);
    seen |= line & ~walls & walls - 1 & 2 ** 30 - 1;
    if (walls) return seen;
  }
}

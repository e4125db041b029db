import { Bit, type Grid } from "../../core/grid.ts";
import { beginTurn, drawBelow, Purpose } from "../../core/turn.ts";

const SEEN = 2, KEPT = 4;

/** Raises rectangles, builds over the streets that they cut off, and returns the number of street cells. */
export function raiseBuildings(grid: Grid, count?: number): number {
  const { width, height, ground } = grid, scale = Math.min(width, height, 200);
  const least = Math.max(1, scale / 50 | 0), spread = Math.max(1, scale / 6 | 0);
  count ??= scale < 20 ? 0 : Math.round(80 * width * height / (scale * scale));
  beginTurn(0, -1, Purpose.Ground);
  while (count--) {
    const left = drawBelow(width), top = drawBelow(height);
    const right = Math.min(width, left + least + drawBelow(spread));
    const bottom = Math.min(height, top + least + drawBelow(spread));
    for (let y = top; y < bottom; y++) ground.fill(Bit.Wall, grid.cellAt(left, y), grid.cellAt(right, y));
  }
  let largest = 0, largestSize = 0;
  for (let cell = 0; (cell = ground.indexOf(0, cell)) >= 0;) {
    const size = flood(grid, cell, 0, SEEN);
    if (size > largestSize) [largest, largestSize] = [cell, size];
  }
  flood(grid, largest, SEEN, KEPT);
  for (let cell = 0; cell < ground.length; cell++) ground[cell] = ~ground[cell] >> 2 & Bit.Wall;
  return largestSize;
}

/** Repaints the connected cells of one value, a stretch of a row at a time, and returns their number. */
function flood({ ground, stride }: Grid, start: number, from: number, to: number): number {
  let size = 0;
  for (const pending = [start]; pending.length;) {
    let cell = pending.pop()!;
    if (ground[cell] !== from) continue;
    while (ground[cell - 1] === from) cell--;
    for (let above = to, below = to; ground[cell] === from; size++) {
      if (above !== (above = ground[cell - stride]) && above === from) pending.push(cell - stride);
      if (below !== (below = ground[cell + stride]) && below === from) pending.push(cell + stride);
      ground[cell++] = to;
    }
  }
  return size;
}

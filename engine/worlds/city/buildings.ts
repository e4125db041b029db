import { Bit, cellAt } from "../../core/grid.ts";
import { settings } from "../../core/options.ts";
import type { Run } from "../../core/run.ts";
import { beginTurn, drawBelow, Purpose } from "../../core/turn.ts";

const SEEN = 2, KEPT = 4;

/** Raises rectangles, and builds over the streets that they cut off. */
export function landscape(run: Run): void {
  const { width, height, ground } = run, scale = Math.min(width, height, 200);
  const least = Math.max(1, scale / 50 | 0), spread = Math.max(1, scale / 6 | 0);
  let count = settings(run).buildings ?? (scale < 20 ? 0 : Math.round(80 * width * height / (scale * scale)));
  beginTurn(0, -1, Purpose.Ground);
  while (count--) {
    const left = drawBelow(width), top = drawBelow(height);
    const right = Math.min(width, left + least + drawBelow(spread));
    const bottom = Math.min(height, top + least + drawBelow(spread));
    for (let y = top; y < bottom; y++) ground.fill(Bit.Wall, cellAt(run, left, y), cellAt(run, right, y));
  }
  let largest = 0, largestSize = 0;
  for (let cell = 0; (cell = ground.indexOf(0, cell)) >= 0;) {
    const size = flood(run, cell, 0, SEEN);
    if (size > largestSize) [largest, largestSize] = [cell, size];
  }
  run.openCells = flood(run, largest, SEEN, KEPT);
  for (let cell = 0; cell < ground.length; cell++) ground[cell] = ~ground[cell] >> 2 & Bit.Wall;
}

/** Repaints the connected cells of one value, a stretch of a row at a time, and returns their number. */
function flood({ ground, width }: Run, start: number, from: number, to: number): number {
  const row = width + 1;
  let size = 0;
  for (const pending = [start]; pending.length;) {
    let cell = pending.pop()!;
    if (ground[cell] !== from) continue;
    while (ground[cell - 1] === from) cell--;
    for (let above = to, below = to; ground[cell] === from; size++) {
      if (above !== (above = ground[cell - row]) && above === from) pending.push(cell - row);
      if (below !== (below = ground[cell + row]) && below === from) pending.push(cell + row);
      ground[cell++] = to;
    }
  }
  return size;
}

// Grass, food and walls.
import { Bit, type Board, type Cell, cellAt, nthCell } from "./board.ts";
import { portableLog } from "./hash.ts";
import { NOWHERE } from "./sentinels.ts";
import { draw, drawBelow } from "./turn.ts";

/** A cell drawn in the present turn, from those that have none of these bits. There must be one. */
export function drawCellWithout(board: Board, bits: number): Cell {
  for (;;) {
    const cell = nthCell(board, drawBelow(board.width * board.height));
    if (!(board.bytes[cell] & bits)) return cell;
  }
}

/** Gives a cell these ground bits in place of its own. */
export function setGroundBits(board: Board, cell: number, bits: number): void {
  const old = board.bytes[cell];
  board.bytes[cell] = (old & ~Bit.Ground) | bits;
  board.openCells += (old & Bit.Wall) - (bits & Bit.Wall);
}

/** Gives each cell growth with this chance, by drawing the gaps between the lucky ones. */
export function sow(board: Board, chance: number): void {
  const scale = 1 / portableLog(1 - chance);
  if (!(scale < 0)) return;
  const area = board.width * board.height;
  const drawGap = (): number => Math.floor(portableLog(1 - draw()) * scale);
  for (let index = drawGap(); index < area; index += 1 + drawGap()) {
    board.bytes[nthCell(board, index | 0)] |= Bit.Growth;
  }
}

/** Gives growth to `count` cells that are bare and empty, or to as many as there are. */
export function scatter(board: Board, count: number): void {
  const { bytes } = board;
  const taken = Bit.Ground | Bit.Occupied;
  let bare = 0;
  for (let cell = 0; cell < bytes.length && bare < count; cell++) if (!(bytes[cell] & taken)) bare++;
  for (let i = 0; i < bare; i++) bytes[drawCellWithout(board, taken)] |= Bit.Growth;
}

/** Walls a rectangle of an empty board. */
export function buildBlock(board: Board, left: number, top: number, right: number, bottom: number): void {
  for (let y = top; y < bottom; y++) board.bytes.fill(Bit.Wall, cellAt(board, left, y), cellAt(board, right, y));
}

export function countOpenCells({ bytes }: Board): number {
  let open = 0;
  for (let cell = 0; cell < bytes.length; cell++) open += ~bytes[cell] & Bit.Wall;
  return open;
}

/** Walls all of an empty board's open cells that are cut off from the largest region. */
export function fillPockets(board: Board): void {
  const { bytes } = board;
  const OPEN = 0;
  const SEEN = Bit.Claimed;
  let largest = NOWHERE;
  let largestSize = 0;
  for (let cell = bytes.indexOf(OPEN); cell >= 0; cell = bytes.indexOf(OPEN, cell)) {
    const size = flood(board, cell, OPEN, SEEN);
    if (size <= largestSize) continue;
    largest = cell;
    largestSize = size;
  }
  flood(board, largest, SEEN, OPEN);
  for (let cell = bytes.indexOf(SEEN); cell >= 0; cell = bytes.indexOf(SEEN, cell)) bytes[cell] = Bit.Wall;
}

/** Repaints the connected cells of one value, a stretch of a row at a time, and returns their number. */
function flood({ bytes, row }: Board, start: number, from: number, to: number): number {
  const pending = [start];
  let size = 0;
  while (pending.length) {
    let cell = pending.pop()!;
    if (bytes[cell] !== from) continue;
    while (bytes[cell - 1] === from) cell--;
    for (const first = cell; bytes[cell] === from; cell++) {
      const above = cell - row;
      const below = cell + row;
      if (bytes[above] === from && (cell === first || bytes[above - 1] !== from)) pending.push(above);
      if (bytes[below] === from && (cell === first || bytes[below - 1] !== from)) pending.push(below);
      bytes[cell] = to;
      size++;
    }
  }
  return size;
}

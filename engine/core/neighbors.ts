// The cells round a cell. A set of them is one byte, with a bit for each of the eight, clockwise from north.
import type { Kind } from "./agent.ts";
import { Bit, type Cell, cellAt, stepFrom, xOf, yOf } from "./board.ts";
import { whole } from "./errors.ts";
import type { Flag } from "./flag.ts";
import { findKind, markOf } from "./kinds.ts";
import { settle } from "./moves.ts";
import { everyoneOn, obstacles } from "./occupancy.ts";
import { MAX_SIDE } from "./options.ts";
import type { Run } from "./run.ts";
import { NOBODY } from "./sentinels.ts";
import { drawBelow, drawBits } from "./turn.ts";

/** For each set: its size, and its members. With these, picking one at random takes no branch. */
const SIZES = new Uint8Array(256);
const MEMBERS = new Uint8Array(256 * 8);
for (let set = 0; set < 256; set++) {
  for (let way = 0; way < 8; way++) if (set & (1 << way)) MEMBERS[set * 8 + SIZES[set]++] = way;
}

/** The cell in one of the eight ways. */
function neighborCell(run: Run, cell: number, way: number): Cell {
  const next = (cell + run.aroundOffsets[way]) | 0;
  return (run.bytes[next] & Bit.Wall && run.wraps ? neighborRoundTheEdge(run, cell, way) : next) as Cell;
}

function neighborRoundTheEdge(run: Run, cell: number, way: number): number {
  const side = stepFrom(run, cell, way >> 1);
  return way % 2 ? stepFrom(run, side, ((way >> 1) + 1) % 4) : side;
}

/** 1 if any bit is set, without a branch. */
function any(bits: number): number {
  return -bits >>> 31;
}

/** The set of cells round a cell that have any of these bits. */
function surrounding(run: Run, cell: number, bits: number): number {
  const { bytes, row } = run;
  if (run.moves !== undefined) settleAround(run, cell);
  let above = (cell - row) | 0;
  let below = (cell + row) | 0;
  let right = 1;
  let left = -1;
  if (run.wraps && (bytes[above] | bytes[cell + right] | bytes[below] | bytes[cell + left]) & Bit.Wall) {
    above = stepFrom(run, cell, 0);
    right = stepFrom(run, cell, 1) - cell;
    below = stepFrom(run, cell, 2);
    left = stepFrom(run, cell, 3) - cell;
  }
  const sides = any(bytes[above] & bits) | (any(bytes[cell + right] & bits) << 2) | (any(bytes[below] & bits) << 4) |
    (any(bytes[cell + left] & bits) << 6);
  return sides | (any(bytes[above + right] & bits) << 1) | (any(bytes[below + right] & bits) << 3) |
    (any(bytes[below + left] & bits) << 5) | (any(bytes[above + left] & bits) << 7);
}

function settleAround(run: Run, cell: number): void {
  for (const near of cellsAround(run, cell, 1)) settle(run, near);
}

function drawNeighbor(run: Run, cell: number, set: number): Cell {
  return neighborCell(run, cell, MEMBERS[set * 8 + ((drawBits() >>> 8) * SIZES[set] >>> 24)]);
}

/** A random cell round this one that a newcomer may stand on. */
export function drawFreeNeighbor(run: Run, cell: number): Cell | undefined {
  const free = ~surrounding(run, cell, obstacles(run)) & run.neighborWays;
  return free === 0 ? undefined : drawNeighbor(run, cell, free);
}

/** The bit that shows exactly where the agents of a kind are, one to a cell, or 0 if there is none. */
function exactMark(run: Run, kind?: Kind): number {
  if (run.isShared) return 0;
  return kind === undefined ? Bit.Occupied : markOf(run, findKind(run, kind));
}

export function countAround(run: Run, cell: number, kind?: Kind): number {
  const mark = exactMark(run, kind);
  return mark ? SIZES[surrounding(run, cell, mark) & run.neighborWays] : slotsAround(run, cell, kind, 1).length;
}

/** The slot of a random agent of this kind next to an agent, or `NOBODY`. */
export function drawSlotAround(run: Run, slot: number, kind?: Kind): number {
  const mark = exactMark(run, kind);
  if (!mark) return drawFrom(neighborsOf(run, slot, kind, 1));
  const cell = run.cells[slot];
  const found = surrounding(run, cell, mark) & run.neighborWays;
  return found ? run.occupants[drawNeighbor(run, cell, found)] : NOBODY;
}

function drawFrom(slots: number[]): number {
  return slots.length ? slots[drawBelow(slots.length)] : NOBODY;
}

/** The slots of an agent's neighbours. Those who share its cell are among them, and come first. */
export function neighborsOf(run: Run, slot: number, kind: Kind | undefined, radius: number): number[] {
  const cell = run.cells[slot];
  const around = slotsAround(run, cell, kind, radius);
  return run.isShared ? [...slotsOn(run, [cell], kind).filter((other) => other !== slot), ...around] : around;
}

function slotsAround(run: Run, cell: number, kind: Kind | undefined, radius: number): number[] {
  return slotsOn(run, cellsAround(run, cell, radius), kind);
}

/** The slots of those of a kind on these cells. */
export function slotsOn(run: Run, cells: readonly number[], kind?: Kind): number[] {
  const members = kind === undefined ? undefined : findKind(run, kind).members;
  const slots: number[] = [];
  for (const cell of cells) {
    settle(run, cell);
    if (run.isIndexed && !(run.bytes[cell] & Bit.Occupied)) continue;
    for (const slot of everyoneOn(run, cell)) if (!members || members[run.breeds[slot]]) slots.push(slot);
  }
  return slots;
}

/** The other cells within `radius` that are not wall, each once: clockwise from north at 1, else in reading order. */
export function cellsAround(run: Run, cell: number, radius: number): Cell[] {
  const all = radius === 1 ? nextCells(run, cell) : cellsWithin(run, cell, whole("radius", radius, 0, MAX_SIDE));
  return run.wraps ? all : all.filter((each) => !(run.bytes[each] & Bit.Wall));
}

function nextCells(run: Run, cell: number): Cell[] {
  const cells: Cell[] = [];
  for (let way = 0; way < 8; way++) if (run.neighborWays & (1 << way)) cells.push(neighborCell(run, cell, way));
  return cells;
}

function cellsWithin(run: Run, center: number, radius: number): Cell[] {
  const { width, height, wraps } = run;
  const x = xOf(run, center);
  const y = yOf(run, center);
  const [left, right] = reach(x, width, radius, wraps);
  const [up, down] = reach(y, height, radius, wraps);
  const isDiamond = run.description.neighbors === 4;
  const cells: Cell[] = [];
  for (let dy = -up; dy <= down; dy++) {
    for (let dx = -left; dx <= right; dx++) {
      if ((dx === 0 && dy === 0) || (isDiamond && Math.abs(dx) + Math.abs(dy) > radius)) continue;
      cells.push(cellAt(run, (x + dx + width) % width, (y + dy + height) % height));
    }
  }
  return cells;
}

/** How far back and forward one can go along a side without leaving it, or meeting a cell twice. */
function reach(position: number, side: number, radius: number, wraps: Flag): [number, number] {
  const back = wraps ? (side - 1) >> 1 : position;
  return [Math.min(radius, back), Math.min(radius, side - 1 - back)];
}

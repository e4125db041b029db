// The cells, one byte each, in a frame of wall.
import { fail, show, whole } from "./errors.ts";
import { type Flag, flagOf } from "./flag.ts";
import { MARGIN } from "./sentinels.ts";

declare const cellBrand: unique symbol;

/** A place on the grid. It is never 0, so `if (cell)` tells it from `undefined`; its value means nothing else. */
export type Cell = number & { readonly [cellBrand]: true };

/** What a cell's ground can be. */
export type Ground = "open" | "wall" | "grass" | "food";

/** The bits of a cell's byte. */
export const enum Bit {
  Wall = 1,
  /** Grass or food; on a wall, a barricade that was built during the run. */
  Growth = 2,
  Ground = Wall | Growth,
  Occupied = 4,
  /** While everyone chooses a move: someone aims here. */
  Claimed = 8,
  /** Several do. */
  Contested = 16,
  /** Nobody aims at a wall, so this pattern is free to mean "outside the world". */
  Frame = Wall | Contested,
  /** The first of three marks, each for one kind of agent: see `kinds.ts`. */
  FirstMark = 32,
  /** All that tells who stands here. */
  Tenants = Occupied | 32 | 64 | 128,
}

export interface Board {
  readonly width: number;
  readonly height: number;
  /** The distance from a cell to the one below: one more than the width, as a cell of frame parts the rows. */
  readonly row: number;
  readonly wraps: Flag;
  /** The distance to the next cell, by way. */
  readonly offsets: Int32Array;
  readonly bytes: Uint8Array;
  /** The number of cells that are not wall. */
  openCells: number;
}

export function createBoard(width: number, height: number, wraps: boolean): Board {
  const row = width + 1;
  const bytes = new Uint8Array(row * (height + 2 * MARGIN)).fill(Bit.Frame);
  const offsets = Int32Array.of(-row, 1, row, -1, 0);
  const board = { width, height, row, wraps: flagOf(wraps), offsets, bytes, openCells: width * height };
  for (let y = 0; y < height; y++) bytes.fill(0, cellAt(board, 0, y), cellAt(board, width, y));
  return board;
}

export function cellAt({ row }: Board, x: number, y: number): Cell {
  return ((y + MARGIN) * row + x) as Cell;
}

export function xOf({ row }: Board, cell: number): number {
  return cell % row;
}

export function yOf({ row }: Board, cell: number): number {
  return ((cell / row) | 0) - MARGIN;
}

/** The cell that comes at `index` in reading order. */
export function nthCell(board: Board, index: number): Cell {
  return cellAt(board, index + ((index / board.width) | 0), 0);
}

/** The index of a cell in reading order. */
export function readingOrderOf(board: Board, cell: number): number {
  return cell - yOf(board, cell) - MARGIN * board.row;
}

/** The cell at (x, y), which must be in the world. */
export function findCell(board: Board, x: number, y: number, option: string): Cell {
  return cellAt(board, whole(option, x, 0, board.width - 1, "x"), whole(option, y, 0, board.height - 1, "y"));
}

/** The byte of a cell that came from outside the core, and so may be anything. */
export function checkedByte({ bytes }: Board, cell: number): number {
  const byte = typeof cell === "number" ? bytes[cell] : undefined;
  return byte === undefined || (byte & Bit.Frame) === Bit.Frame ? refuseCell(cell) : byte;
}

function refuseCell(value: unknown): never {
  const hint = value === undefined
    ? "freeCell() and next() give that when there is none, so test for it first"
    : "grid.cell(x, y) gives the one at a column and a row";
  fail("cell", `a cell must be one of the grid's cells, not ${show(value)}; ${hint}`);
}

/** A cell as messages give it. */
export function spellCell(board: Board, cell: number): string {
  return `(${xOf(board, cell)}, ${yOf(board, cell)})`;
}

/** The next cell in a way: on a torus round the edge, and otherwise perhaps a wall. */
export function stepFrom(board: Board, cell: number, way: number): number {
  const next = (cell + board.offsets[way]) | 0;
  return board.bytes[next] & Bit.Wall && board.wraps ? acrossTheEdge(board, next, way) : next;
}

function acrossTheEdge({ offsets, width, height }: Board, outside: number, way: number): number {
  return outside - offsets[way] * (way % 2 ? width : height);
}

/** Copies the part of a padded array that is inside the frame, in reading order. */
export function withoutFrame<Values extends Uint8Array | Uint16Array | Int32Array>(
  board: Board,
  padded: Values,
): Values {
  const { width, height } = board;
  const values = padded.slice(0, width * height) as Values;
  for (let y = 0; y < height; y++) values.set(padded.subarray(cellAt(board, 0, y), cellAt(board, width, y)), y * width);
  return values;
}

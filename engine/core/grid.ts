import { portableLog } from "./hash.ts";
import { beginTurn, draw, drawBelow, Purpose } from "./turn.ts";

/** What a cell's ground can be. */
export type Ground = "open" | "wall" | "grass" | "food";

/** The bits of a ground byte. A world may use the others for marks of its own. */
export const enum Bit {
  Wall = 1,
  /** Someone stands here, in a world of one to a cell. */
  Occupied = 2,
  /** Grass or food; on a wall, a barricade that was built during the run. */
  Growth = 8,
  Ground = Wall | Growth,
}

/** Rows of wall above and below the world, so that looking this far ahead never leaves the array. */
export const MARGIN = 10;

/**
 * The ground, one byte a cell, in a frame of wall. A "cell" is an index into it, and a "way" is a
 * direction from 0 (north) clockwise to 3, or 4 for staying put. Cell 0 is in the frame and means "nowhere".
 */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The distance to the next cell, by way. A row is `width + 1` long. */
  readonly offsets: Int32Array;
  readonly ground: Uint8Array;
}

export function cellAt({ width }: Grid, x: number, y: number): number {
  return (y + MARGIN) * (width + 1) + x;
}

export function xOf({ width }: Grid, cell: number): number {
  return cell % (width + 1);
}

export function yOf({ width }: Grid, cell: number): number {
  return (cell / (width + 1) | 0) - MARGIN;
}

/** The cell that comes at `index` in reading order. */
function nthCell(grid: Grid, index: number): number {
  return cellAt(grid, index + (index / grid.width | 0), 0);
}

/** A cell drawn in the present turn, from those that pass the test. There must be one. */
export function drawCell<Kind extends Grid>(grid: Kind, test: (grid: Kind, cell: number) => boolean): number {
  for (;;) {
    const cell = nthCell(grid, drawBelow(grid.width * grid.height));
    if (test(grid, cell)) return cell;
  }
}

/** The neighbouring cell on a torus, where the only wall is the frame. A hot loop passes its warmed arrays. */
export function wrap(grid: Grid, cell: number, way: number, ground = grid.ground, offsets = grid.offsets): number {
  const offset = offsets[way], next = cell + offset | 0;
  return ground[next] & Bit.Wall ? next - offset * (way & 1 ? grid.width : grid.height) : next;
}

/** Gives each cell growth with this chance, by drawing the gaps between the lucky ones. */
export function sow(grid: Grid, chance: number): void {
  const scale = 1 / portableLog(1 - chance), area = grid.width * grid.height;
  beginTurn(0, -1, Purpose.Ground);
  for (let index = -1; scale < 0 && (index += 1 + Math.floor(portableLog(1 - draw()) * scale)) < area;) {
    grid.ground[nthCell(grid, index | 0)] |= Bit.Growth;
  }
}

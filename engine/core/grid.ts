import { exactLog } from "./hash.ts";
import { beginTurn, draw, Purpose } from "./turn.ts";

/** What a cell's ground can be. */
export type Ground = "open" | "wall" | "grass" | "food";

/** The bits of a ground byte. A world may use the others for marks of its own. */
export const enum Bit {
  Wall = 1,
  /** Grass or food; on a wall, a barricade that was built during the run. */
  Growth = 8,
}

/** Rows of wall above and below the world, so that looking this far ahead never leaves the array. */
export const MARGIN = 10;

/**
 * The ground, one byte a cell, in a frame of wall. A "cell" is an index into it, and a "way" is a
 * direction from 0 (north) clockwise to 3, or 4 for staying put. Cell 0 is in the frame and means "nowhere".
 */
export class Grid {
  declare readonly width: number;
  declare readonly height: number;
  /** The distance from one row to the next. */
  declare readonly stride: number;
  declare readonly ground: Uint8Array;
  /** The distance to the next cell, by way. */
  declare readonly offsets: Int32Array;

  constructor(width: number, height: number) {
    const stride = width + 1;
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.offsets = Int32Array.of(-stride, 1, stride, -1, 0);
    const ground = this.ground = new Uint8Array(stride * (height + 2 * MARGIN));
    ground.fill(Bit.Wall, 0, this.cellAt(0, 0)).fill(Bit.Wall, this.cellAt(0, height));
    for (let y = 0; y < height; y++) ground[this.cellAt(width, y)] = Bit.Wall;
  }

  cellAt(x: number, y: number): number {
    return (y + MARGIN) * this.stride + x;
  }

  /** The cell that comes at `index` in reading order. */
  cellNumber(index: number): number {
    return this.cellAt(index, 0) + (index / this.width | 0);
  }

  xOf(cell: number): number {
    return cell ? cell % this.stride : -1;
  }

  yOf(cell: number): number {
    return cell ? (cell / this.stride | 0) - MARGIN : -1;
  }

  /** The neighbouring cell on a torus, where the only wall is the frame. */
  wrap(cell: number, way: number): number {
    const offset = this.offsets[way], next = cell + offset;
    return this.ground[next] & Bit.Wall ? next - offset * (way & 1 ? this.width : this.height) : next;
  }

  /** Gives each cell growth with this chance, by drawing the gaps between the lucky ones. */
  sow(chance: number): void {
    const scale = 1 / exactLog(1 - chance), area = this.width * this.height;
    if (scale === Infinity) return;
    beginTurn(0, -1, Purpose.Ground);
    for (let index = -1; (index += 1 + Math.floor(exactLog(1 - draw()) * scale)) < area;) {
      this.ground[this.cellNumber(index | 0)] |= Bit.Growth;
    }
  }
}

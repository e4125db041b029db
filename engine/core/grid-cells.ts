import { Bit, type Cell, cellAt, checkedByte, findCell, type Ground, stepFrom, xOf, yOf } from "./board.ts";
import type { Direction } from "./constants.ts";
import { checkOption } from "./description.ts";
import { isAmong, wayOf } from "./directions.ts";
import { fail, whole } from "./errors.ts";
import { Flag } from "./flag.ts";
import { buildBlock, countOpenCells, fillPockets, scatter, sow } from "./ground.ts";
import { changeGround, groundOf } from "./inputs.ts";
import { findLayer } from "./layers.ts";
import { settle } from "./moves.ts";
import { cellsAround } from "./neighbors.ts";
import { drawMarks } from "./occupancy.ts";
import type { Run } from "./run.ts";

/** A rectangle of cells. */
export interface Block {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The part of the grid that is about cells: where they are, their ground, and their layers. */
export class GridCells {
  readonly #run: Run;

  /** @internal */
  constructor(run: Run) {
    this.#run = run;
  }

  /** Cells from west to east. */
  get width(): number {
    return this.#run.width;
  }

  /** Cells from north to south. */
  get height(): number {
    return this.#run.height;
  }

  /** The cell at a column and a row, each counted from 0 at the top left. */
  cell(x: number, y: number): Cell {
    return findCell(this.#run, x, y, "cell");
  }

  /** A cell's column. */
  x(cell: Cell): number {
    checkedByte(this.#run, cell);
    return xOf(this.#run, cell);
  }

  /** A cell's row. */
  y(cell: Cell): number {
    checkedByte(this.#run, cell);
    return yOf(this.#run, cell);
  }

  /** Visits every cell, in reading order. */
  eachCell(visit: (cell: Cell) => void): void {
    const { width, height } = this.#run;
    for (let y = 0; y < height; y++) {
      const first = cellAt(this.#run, 0, y);
      for (let x = 0; x < width; x++) visit((first + x) as Cell);
    }
  }

  /** The next cell in a direction, or undefined at a wall. */
  next(cell: Cell, direction: Direction): Cell | undefined {
    const run = this.#run;
    checkedByte(run, cell);
    const next = stepFrom(run, cell, wayOf(direction));
    return run.bytes[next] & Bit.Wall ? undefined : next as Cell;
  }

  /** The other cells within `radius` that are not wall. At 1 they go clockwise from north, else in reading order. */
  around(cell: Cell, radius = 1): Cell[] {
    checkedByte(this.#run, cell);
    return cellsAround(this.#run, cell, radius);
  }

  /** A layer's value on a cell. */
  get(layer: string, cell: Cell): number {
    checkedByte(this.#run, cell);
    return findLayer(this.#run.layers, layer).values[cell];
  }

  /** Sets a layer on a cell to a whole number from 0 to the layer's `max`. */
  set(layer: string, cell: Cell, value: number): void {
    checkedByte(this.#run, cell);
    const { values, max } = findLayer(this.#run.layers, layer);
    values[cell] = isAmong(value, 0, max + 1) ? value : whole("layer", value, 0, max, layer);
  }

  /** A cell's ground: `"open"`, or the world's own kind. */
  ground(cell: Cell): Ground {
    return groundOf(this.#run, checkedByte(this.#run, cell));
  }

  /** Changes a cell's ground. A wall needs an empty cell. */
  setGround(cell: Cell, ground: Ground): void {
    const run = this.#run;
    checkedByte(run, cell);
    if (run.moves !== undefined && ground === "wall") fail("ground", "no wall can be built while everyone moves");
    if (ground !== "open") settle(run, cell);
    changeGround(run, cell, ground, run.isStepping === Flag.Yes);
  }

  /** Gives each cell grass or food with this chance. */
  sow(chance: number): void {
    sow(this.#withGrowth("sow"), checkOption("chance", {}, chance));
  }

  /** Puts grass or food on `count` random cells that are bare and empty, or on as many as there are. */
  scatter(count: number): void {
    const run = this.#withGrowth("scatter");
    if (run.hasStaleMarks) drawMarks(run);
    scatter(run, whole("count", count, 0, Infinity));
  }

  /** In `landscape`: walls these blocks, as far as they are in the world, and then all that they cut off. */
  build(blocks: Iterable<Block>): void {
    const run = this.#run;
    if (run.description.ground !== "wall" || run.length) fail("build", 'build needs ground: "wall", and no agents yet');
    for (const block of blocks) {
      const { x, y, width, height } = block;
      findCell(run, x, y, "build");
      buildBlock(run, x, y, Math.min(run.width, x + width), Math.min(run.height, y + height));
    }
    fillPockets(run);
    run.openCells = countOpenCells(run);
  }

  #withGrowth(method: string): Run {
    const { description, moves } = this.#run;
    if (!description.ground || description.ground === "wall") fail(method, `${method} needs ground: "grass" or "food"`);
    if (moves) fail(method, `${method} must wait until everyone has moved`);
    return this.#run;
  }
}

import type { Terrain } from "../../../engine/mod.ts";
import { paintDrawing, SIDE } from "./art/drawing.ts";
import { Cache } from "./cache.ts";
import type { Viewport } from "./camera.ts";
import { BLACK, blend, isDark, type RGB, toCSS, WHITE } from "./colors.ts";
import { type Cover, LEVELS, valuesOf } from "./covers.ts";

/** For each cover, a tile's key holds its level, and which of the four sides it goes on past. */
const SIDES = 16;
const STATES = (LEVELS + 1) * SIDES;
/** As many as fit in a key. */
export const MOST_COVERS = 7;
const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
/** The smallest cell that gets a mark at its corner, in CSS pixels, and a motif, in the screen's own. */
const MARKED_CELL = 7;
const MOTIF_CELL = 8;

/** The ground in large cells. It is kept on a canvas of its own, where only the cells that change are drawn again. */
export class TiledGround {
  readonly #covers: Cover[];
  readonly #ground: RGB;
  readonly #tiles = new Cache<number, ImageBitmap>(2048);
  readonly #canvas: OffscreenCanvas;
  /** The tile that is at each place on that canvas. */
  readonly #keys: Float64Array;
  readonly #stride: number;
  #terrain?: Terrain;
  #region = "";

  /** It serves for one size of view and of cell. */
  constructor(covers: Cover[], ground: RGB, { width, height }: HTMLCanvasElement, cell: number) {
    this.#covers = covers;
    this.#ground = ground;
    this.#canvas = new OffscreenCanvas(width + cell, height + cell);
    this.#stride = width / cell + 1;
    this.#keys = new Float64Array(this.#stride * (height / cell + 1)).fill(-1);
  }

  paint(context: CanvasRenderingContext2D, view: Viewport, terrain: Terrain | undefined): void {
    const region = [view.firstX, view.firstY, view.columns, view.rows].join();
    if (terrain !== this.#terrain || region !== this.#region) this.#update(view, terrain);
    this.#terrain = terrain;
    this.#region = region;
    context.drawImage(this.#canvas, view.firstX * view.cell, view.firstY * view.cell);
  }

  #update(view: Viewport, terrain: Terrain | undefined): void {
    const context = this.#canvas.getContext("2d")!;
    const values = terrain ? this.#covers.map((cover) => valuesOf(cover, terrain)) : [];
    for (let row = 0; row < view.rows; row++) {
      for (let column = 0; column < view.columns; column++) {
        let key = 0;
        for (let index = values.length - 1; index >= 0; index--) {
          key = key * STATES +
            stateAt(this.#covers[index], values[index], view.firstX + column, view.firstY + row, view);
        }
        const place = row * this.#stride + column;
        if (this.#keys[place] === key) continue;
        this.#keys[place] = key;
        context.drawImage(this.#tiles.get(key, () => this.#drawTile(key, view)), column * view.cell, row * view.cell);
      }
    }
  }

  #drawTile(key: number, { cell, pixel }: Viewport): ImageBitmap {
    const tile = new OffscreenCanvas(cell, cell);
    const context = tile.getContext("2d")!;
    context.fillStyle = toCSS(this.#ground);
    context.fillRect(0, 0, cell, cell);
    if (cell >= MARKED_CELL * pixel) {
      context.fillStyle = toCSS(blend(this.#ground, isDark(this.#ground) ? WHITE : BLACK, 0.13));
      context.fillRect(0, 0, Math.round(pixel), Math.round(pixel));
    }
    context.scale(cell / SIDE, cell / SIDE);
    this.#covers.forEach((cover, index) => {
      const state = Math.floor(key / STATES ** index) % STATES;
      context.globalAlpha = Math.floor(state / SIDES) / LEVELS;
      if (cover.isWall) paintWall(context, cover, state % SIDES);
      else paintPatch(context, cover, state % SIDES, cell >= MOTIF_CELL);
    });
    return tile.transferToImageBitmap();
  }
}

function stateAt({ levelOf }: Cover, values: ArrayLike<number>, x: number, y: number, view: Viewport): number {
  const { worldWidth, worldHeight } = view;
  const cell = y * worldWidth + x;
  const level = levelOf(values[cell]);
  if (!level) return 0;
  let sides = 0;
  if (y === 0 || levelOf(values[cell - worldWidth])) sides += NORTH;
  if (x === worldWidth - 1 || levelOf(values[cell + 1])) sides += EAST;
  if (y === worldHeight - 1 || levelOf(values[cell + worldWidth])) sides += SOUTH;
  if (x === 0 || levelOf(values[cell - 1])) sides += WEST;
  return level * SIDES + sides;
}

/** Corners are round where the patch ends, so that neighbouring cells grow together. */
function paintPatch(context: OffscreenCanvasRenderingContext2D, cover: Cover, sides: number, hasMotif: boolean): void {
  const corners = [NORTH | WEST, NORTH | EAST, SOUTH | EAST, SOUTH | WEST];
  context.fillStyle = toCSS(hasMotif ? cover.wash : cover.flat);
  context.beginPath();
  context.roundRect(0, 0, SIDE, SIDE, corners.map((corner) => sides & corner ? 0 : SIDE * 0.42));
  context.fill();
  if (!hasMotif) return;
  // The motif comes late, so that what is fully grown can be told from what is not.
  context.globalAlpha **= 4;
  const { path, width } = cover.motif;
  const color = toCSS(cover.detail);
  paintDrawing(context, { marks: [width ? { path, stroke: color, width } : { path, fill: color }] });
}

/** A roof with a parapet on its open sides. */
function paintWall(context: OffscreenCanvasRenderingContext2D, { wash, detail }: Cover, sides: number): void {
  const [top, right, bottom, left] = [NORTH, EAST, SOUTH, WEST].map((side) => sides & side ? 0 : SIDE / 4);
  context.fillStyle = toCSS(detail);
  context.fillRect(0, 0, SIDE, SIDE);
  context.fillStyle = toCSS(wash);
  context.fillRect(left, top, SIDE - left - right, SIDE - top - bottom);
}

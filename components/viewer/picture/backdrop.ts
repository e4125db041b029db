import type { Frame } from "../../../engine/session/mod.ts";
import type { Viewport } from "./camera.ts";
import { blend, type RGB, toCSS } from "./colors.ts";
import { type Cover, coversOf } from "./covers.ts";
import { RECEDED } from "./crowd.ts";
import { Latest } from "./cache.ts";
import type { Palette } from "./palette.ts";
import { Raster } from "./raster.ts";
import { MOST_COVERS, TiledGround } from "./tiles.ts";

/** The smallest cell, in CSS pixels, whose ground is a tile rather than a flat colour. */
const TILED_CELL = 4.5;

export interface BackdropPlan {
  frame: Frame;
  view: Viewport;
  /** Whether the run has had any agents. */
  hasAgents: boolean;
  /** Whether the agents are plain squares, and so a part of the backdrop. */
  holdsAgents: boolean;
  highlight: readonly string[];
}

/** All that does not move between steps: the ground, the layers, the heat map, and agents that are mere squares. */
export class Backdrop {
  readonly #palette: Palette;
  readonly #covers = new Latest<Cover[]>();
  readonly #tiles = new Latest<TiledGround>();
  readonly #blankRaster = new Latest<Raster>();
  readonly #raster = new Latest<Raster>();

  constructor(palette: Palette) {
    this.#palette = palette;
  }

  paint(context: CanvasRenderingContext2D, plan: BackdropPlan): void {
    const { frame: { profile, scene }, view, hasAgents, holdsAgents, highlight } = plan;
    const palette = this.#palette;
    const covers = this.#covers.get(
      [palette.ground, hasAgents, profile.ground, JSON.stringify(profile.layers)],
      () => coversOf(profile, palette, hasAgents),
    );
    if (holdsAgents || scene!.heat || view.cell < TILED_CELL * view.pixel || covers.length > MOST_COVERS) {
      const content = holdsAgents || scene!.heat ? [scene, highlight.join(), palette.edition] : [scene!.terrain];
      const inputs = [covers, view.worldWidth, view.firstY, view.rows, view.cell, holdsAgents, ...content];
      this.#raster.get(inputs, () => this.#rasterize(plan, covers)).paint(context, view);
    } else {
      const { canvas } = context;
      const inputs = [covers, canvas.width, canvas.height, view.cell, view.pixel];
      const tiles = this.#tiles.get(inputs, () => new TiledGround(covers, palette.ground, canvas, view.cell));
      tiles.paint(context, view, scene!.terrain);
    }
    if (profile.edges === "walls" && profile.ground !== "wall") this.#paintFence(context, view);
  }

  #rasterize({ frame: { scene, standings }, view, holdsAgents, highlight }: BackdropPlan, covers: Cover[]): Raster {
    const palette = this.#palette;
    const raster = this.#blankRaster.get([view.worldWidth, view.rows], () => new Raster(view.worldWidth, view.rows));
    const colorOf = (species: number, color: string): RGB => {
      const { name } = standings[species];
      const { dot } = palette.inkOf(name, color);
      return highlight.length && !highlight.includes(name) ? blend(palette.ground, dot, RECEDED) : dot;
    };
    raster.drawGround(view, palette.ground, covers, scene!.terrain);
    if (scene!.heat) raster.drawHeat(scene!.heat, palette.ground, standings.map(({ color }, i) => colorOf(i, color)));
    if (holdsAgents) raster.drawAgents(scene!, standings.length, colorOf);
    return raster;
  }

  /** A world that does not wrap has a wall around it. */
  #paintFence(context: CanvasRenderingContext2D, { worldWidth, worldHeight, cell, pixel }: Viewport): void {
    context.strokeStyle = toCSS(blend(this.#palette.ground, this.#palette.wall, 0.8));
    context.lineWidth = 2 * Math.min(Math.round(2 * pixel), Math.floor(cell / 4)) || 0.01;
    context.strokeRect(0, 0, worldWidth * cell, worldHeight * cell);
  }
}

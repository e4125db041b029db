import type { Terrain } from "../../../engine/mod.ts";
import { type Scene, SHADES } from "../../../engine/session/mod.ts";
import type { Viewport } from "./camera.ts";
import { blend, type RGB, toPixel } from "./colors.ts";
import { type Cover, LEVELS, valuesOf } from "./covers.ts";

/** A picture with one pixel for each cell of the rows in view, which is how 100,000 agents are drawn. */
export class Raster {
  readonly #image: ImageData;
  readonly #pixels: Int32Array;
  #buffer?: OffscreenCanvas;
  /** The cell of the first pixel. */
  #first = 0;

  constructor(width: number, rows: number) {
    this.#image = new ImageData(width, rows);
    this.#pixels = new Int32Array(this.#image.data.buffer);
  }

  /** Begins a new picture. */
  drawGround(view: Viewport, ground: RGB, covers: Cover[], terrain: Terrain | undefined): void {
    this.#first = view.firstY * view.worldWidth;
    const ownGround = covers.filter(({ layer }) => layer === undefined);
    if (terrain && ownGround.length) {
      const colors = [ground, ...ownGround.map(({ flat }) => flat)];
      lookUp(this.#pixels, terrain.ground.subarray(this.#first), Int32Array.from(colors, toPixel));
    } else this.#pixels.fill(toPixel(ground));
    if (!terrain) return;
    for (const cover of covers) {
      if (cover.layer !== undefined) this.#drawLayer(cover, valuesOf(cover, terrain), ground);
      if (cover.isWall && view.cell > 1) this.#outlineWalls(terrain.ground, toPixel(cover.detail));
    }
  }

  /** `colors` are by species. */
  drawHeat(heat: Uint16Array, ground: RGB, colors: RGB[]): void {
    const pixels = this.#pixels;
    const warmths = heat.subarray(this.#first);
    const shades = Int32Array.from({ length: colors.length * SHADES }, (_, shade) => {
      return toPixel(blend(ground, colors[Math.floor(shade / SHADES)], shade % SHADES / SHADES * 0.85));
    });
    for (let at = 0; at < pixels.length; at++) {
      if (warmths[at]) pixels[at] = shades[warmths[at]];
    }
  }

  /** `colorOf` is asked once for each colour that a species has. */
  drawAgents(scene: Scene, speciesCount: number, colorOf: (species: number, color: string) => RGB): void {
    const { cells, species, inks, colors } = scene;
    const pixels = this.#pixels;
    const first = this.#first;
    const dots = new Int32Array(colors.length * speciesCount);
    for (let index = 0; index < cells.length; index++) {
      const at = cells[index] - first;
      if (at < 0 || at >= pixels.length) continue;
      const look = inks[index] * speciesCount + species[index];
      dots[look] ||= toPixel(colorOf(species[index], colors[inks[index]]));
      pixels[at] = dots[look];
    }
  }

  paint(context: CanvasRenderingContext2D, { cell, left, firstY }: Viewport): void {
    const { width, height } = this.#image;
    if (cell === 1) return context.putImageData(this.#image, -left, 0);
    this.#buffer ??= new OffscreenCanvas(width, height);
    this.#buffer.getContext("2d")!.putImageData(this.#image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#buffer, 0, firstY * cell, width * cell, height * cell);
    context.imageSmoothingEnabled = true;
  }

  #drawLayer({ levelOf, flat }: Cover, values: ArrayLike<number>, ground: RGB): void {
    const pixels = this.#pixels;
    const first = this.#first;
    const shades = Int32Array.from({ length: LEVELS + 1 }, (_, level) => toPixel(blend(ground, flat, level / LEVELS)));
    for (let at = 0; at < pixels.length; at++) {
      if (values[first + at]) pixels[at] = shades[levelOf(values[first + at])];
    }
  }

  #outlineWalls(ground: Uint8Array, color: number): void {
    const { width } = this.#image;
    const pixels = this.#pixels;
    for (let at = 0; at < pixels.length; at++) {
      const cell = this.#first + at;
      if (ground[cell] !== 1) continue;
      const isInside = ground[cell - 1] && ground[cell + 1] && ground[cell - width] && ground[cell + width];
      if (!isInside) pixels[at] = color;
    }
  }
}

function lookUp(pixels: Int32Array, values: Uint8Array, colors: Int32Array): void {
  for (let at = 0; at < pixels.length; at++) pixels[at] = colors[values[at]];
}

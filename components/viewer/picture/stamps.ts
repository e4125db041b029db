import { MIDDLE, paintDrawing, SIDE } from "./art/drawing.ts";
import { type Appearance, drawFigure } from "./art/figure.ts";
import { findSprite } from "./art/sprites/mod.ts";
import { Cache } from "./cache.ts";
import type { Palette } from "./palette.ts";

/** Each look is drawn once, and from then on copied. The stamps serve for one edition of a palette. */
export class Stamps {
  readonly #stamps = new Cache<string, ImageBitmap>(2048);
  readonly #palette: Palette;

  constructor(palette: Palette) {
    this.#palette = palette;
  }

  /** A square picture with the agent in its middle. */
  get(appearance: Appearance, diameter: number, looksWest: boolean): ImageBitmap {
    const { manner, species, color, glyph, facing, posture, hasHalo } = appearance;
    const { body } = this.#palette.inkOf(species, color);
    const key = `${manner} ${diameter} ${facing} ${posture} ${hasHalo} ${looksWest} ${species} ${body} ${glyph}`;
    return this.#stamps.get(key, () => this.#draw(appearance, diameter, looksWest));
  }

  #draw(appearance: Appearance, diameter: number, looksWest: boolean): ImageBitmap {
    const { manner, sprite, facing, posture, hasHalo } = appearance;
    const reach = hasHalo || posture || facing !== undefined ? 1.65 : manner === "dot" ? 1 : 1.25;
    const side = Math.ceil(diameter * reach);
    const stamp = new OffscreenCanvas(side, side);
    const context = stamp.getContext("2d")!;
    // Our sprites look east. Mirrored, one that faces west must have its pointer drawn to the east.
    const isMirrored = looksWest && manner === "sprite" && !!sprite && !!findSprite(sprite);
    const drawn = isMirrored && facing !== undefined ? { ...appearance, facing: 1 } : appearance;
    context.translate(side / 2, side / 2);
    context.scale((isMirrored ? -diameter : diameter) / SIDE, diameter / SIDE);
    context.translate(-MIDDLE, -MIDDLE);
    paintDrawing(context, drawFigure(drawn, this.#palette));
    return stamp.transferToImageBitmap();
  }
}

import { Bit } from "../../../engine/core/grid.ts";
import { blend, legible, type RGB, toPixel, toRGB } from "./colors.ts";

/** A species' colour, made ready for the ground that it is drawn on. */
export interface Ink {
  rgb: RGB;
  css: string;
  pixel: number;
  /** The cell behind its glyph. */
  tint: number;
}

/** A species may make up a colour in every step; only so many are remembered. */
const MAX_INKS = 4096;

/** The picture's colours. The style sheet parks them on the canvas, where the browser works them out. */
export class Palette {
  accent = "";
  groundColor: RGB = [255, 255, 255];
  /** The pixel for each kind of ground, by its bits. */
  readonly terrain = new Int32Array(Bit.Ground + 1);
  readonly #inks = new Map<string, Ink>();
  #theme = "";

  /** Reads the theme, and tells whether it has changed. */
  readTheme(canvas: HTMLCanvasElement): boolean {
    const { backgroundColor, borderTopColor, borderLeftColor, color } = getComputedStyle(canvas);
    const theme = backgroundColor + borderTopColor + borderLeftColor + color;
    if (theme === this.#theme) return false;
    this.#theme = theme;
    this.#inks.clear();
    this.accent = color;
    this.terrain.fill(toPixel(toRGB(borderTopColor)));
    this.terrain[Bit.Wall] = toPixel(toRGB(borderLeftColor));
    this.terrain[0] = toPixel(this.groundColor = toRGB(backgroundColor));
    return true;
  }

  inkOf(color: string): Ink {
    let ink = this.#inks.get(color);
    if (!ink) {
      const rgb = legible(toRGB(color), this.groundColor);
      if (this.#inks.size > MAX_INKS) this.#inks.clear();
      ink = { rgb, css: `rgb(${rgb})`, pixel: toPixel(rgb), tint: toPixel(blend(this.groundColor, rgb, 0.16)) };
      this.#inks.set(color, ink);
    }
    return ink;
  }
}

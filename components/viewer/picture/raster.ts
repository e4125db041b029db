// The hot loops of drawing. A pixel stands for a cell, and pixel 0 for the cell `first`.
import { Bit } from "../../../engine/core/grid.ts";
import { SHADES } from "../../../engine/session/heat.ts";
import type { Scene, Standing } from "../../../engine/session/protocol.ts";
import { blend, toPixel } from "./colors.ts";
import type { Palette } from "./palette.ts";

export function paintGround(pixels: Int32Array, first: number, { ground }: Scene, { terrain }: Palette): void {
  for (let i = 0, { length } = pixels; i < length; i++) pixels[i] = terrain[ground[first + i | 0] & Bit.Ground];
}

export function paintHeat(
  pixels: Int32Array,
  first: number,
  heat: Uint16Array,
  standings: Standing[],
  palette: Palette,
): void {
  const shades = Int32Array.from({ length: standings.length * SHADES }, (_, i) => {
    const { rgb } = palette.inkOf(standings[i / SHADES | 0].color);
    return toPixel(blend(palette.groundColor, rgb, i % SHADES / SHADES * 0.85));
  });
  for (let i = 0; i < pixels.length; i++) if (heat[first + i]) pixels[i] = shades[heat[first + i]];
}

/** With glyphs, the dots are only a faint backing for them. */
export function paintDots(pixels: Int32Array, first: number, scene: Scene, palette: Palette): void {
  const { cells, inks, colors, glyphs } = scene;
  const dots = Int32Array.from(
    colors,
    (color) => glyphs.length ? palette.inkOf(color).tint : palette.inkOf(color).pixel,
  );
  for (let slot = 0; slot < cells.length; slot++) {
    const at = cells[slot] - first;
    if (at >= 0 && at < pixels.length) pixels[at] = dots[inks[slot]];
  }
}

import { colorAt, glyphAt } from "../../engine/core/population.ts";
import type { Run } from "../../engine/core/run.ts";
import type { Scene } from "./protocol.ts";

/** Reads what there is to draw. The last scene's arrays are used again. */
export function readScene(run: Run, withGlyphs: boolean, last?: Scene): Scene {
  const { length, ground } = run, cells = run.cells.subarray(0, length), { colors = [], glyphs = [] } = last ?? {};
  for (let slot = 0; slot < length; slot++) colors[slot] = colorAt(run, slot);
  if (withGlyphs) { for (let slot = 0; slot < length; slot++) glyphs[slot] = glyphAt(run, slot); }
  colors.length = length;
  glyphs.length = withGlyphs ? length : 0;
  return { ground, cells, colors, glyphs };
}

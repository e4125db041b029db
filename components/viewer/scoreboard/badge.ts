import type { TemplateResult } from "lit";
import type { Standing } from "../../../engine/session/mod.ts";
import { drawFigure, icon, type Palette, spriteOf } from "../picture/mod.ts";

/** What the legend and the chart both need. */
export interface ScoreboardValues {
  standings: Standing[];
  palette: Palette;
  /** A label in the page's language, with `value` in place of its `{}`. */
  say(label: string, value?: unknown): string;
  /** The world's kind of ground, and the picture's view. */
  ground?: string;
  view?: string;
  highlight: readonly string[];
}

/** A species as the picture draws it. */
export function badge(
  standing: Standing,
  { palette, ground, view }: Pick<ScoreboardValues, "palette" | "ground" | "view">,
): TemplateResult {
  const { name, color, glyph } = standing;
  const hasSprites = view === "sprites" || ground === "wall" && view !== "glyphs";
  const manner = hasSprites ? "sprite" : "token";
  return icon(drawFigure({ manner, species: name, color, glyph, sprite: spriteOf(standing, ground) }, palette));
}

/** Whether another species is highlighted, and this one is not. */
export function recedes({ name }: Standing, { highlight }: ScoreboardValues): boolean {
  return highlight.length > 0 && !highlight.includes(name);
}

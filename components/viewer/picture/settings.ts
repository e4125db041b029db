import type { Frame } from "../../../engine/session/mod.ts";
import type { Manner } from "./art/figure.ts";
import type { Viewport } from "./camera.ts";
import type { Density } from "./density.ts";

/** How a frame is to be shown. */
export interface PictureSettings {
  /** `auto`, `glyphs`, `sprites`, `dots` or `heat`. */
  view: string;
  /** The species that stand out, if any. */
  highlight: readonly string[];
  /** 0 while it is paused. */
  stepsPerSecond: number;
  /** Whether nothing may move between frames, as for reduced motion. */
  isStill: boolean;
  /** Whether the camera keeps the inspected agent in the middle. */
  follows?: boolean;
  /** Colours for species to wear in place of their own, the same for a whole run. */
  teams?: ReadonlyMap<string, string>;
  /** A cell to mark, such as the one that the keyboard has chosen. */
  spot?: readonly number[];
}

/** How the agents are drawn at one size. */
export interface Treatment {
  /** Without one, each agent is a plain square. */
  manner?: Manner;
  /** How wide an agent is, in the canvas's pixels. */
  diameter: number;
}

/** The smallest cells, in CSS pixels, in which `auto` draws tokens and the city's figures, and in which any view does. */
const TOKEN_CELL = 4.5;
const FIGURE_CELL = 9;
const SMALLEST_CELL = 3;
/** More agents than this in view are drawn as squares, unless their cells are so large that few fit on a screen. */
const MOST_FIGURES = 4000;
const LARGE_CELL = 10;
/** In CSS pixels: the width up to which an agent outgrows a small cell, where the world has room for that. */
const BOLD: Record<Manner, number> = { dot: 6, token: 21, sprite: 26 };

export function chooseTreatment({ profile }: Frame, view: string, viewport: Viewport, density: Density): Treatment {
  const { cell, pixel, columns, rows } = viewport;
  const isThrong = density.overall * columns * rows > MOST_FIGURES && cell < LARGE_CELL * pixel;
  if (view === "dots" || cell < 2 || isThrong) return { diameter: cell };
  const manner = chooseManner(view, cell / pixel, profile.ground);
  if (view === "heat") return { manner, diameter: cell * 0.7 + pixel };
  const bold = Math.min(cell * growthOf(manner, profile.facing, density), BOLD[manner] * pixel);
  return { manner, diameter: Math.max(cell * 0.94, bold) };
}

/** How many cells wide an agent may be. A sprite does not fill its square, and a token's point takes room too. */
function growthOf(manner: Manner, hasFacing: boolean | undefined, { overall, nearby }: Density): number {
  const [packed, roomy] = manner === "sprite" ? [1.25, 1.9] : [1, manner === "token" && hasFacing ? 1.35 : 1.55];
  if (overall > 0.4 || nearby > 0.25) return packed;
  return overall > 0.12 ? (packed + roomy) / 2 : roomy;
}

function chooseManner(view: string, cellSize: number, ground?: string): Manner {
  if (view === "heat" || cellSize < SMALLEST_CELL) return "dot";
  if (view === "glyphs") return "token";
  if (ground === "wall") return cellSize >= (view === "sprites" ? TOKEN_CELL : FIGURE_CELL) ? "sprite" : "dot";
  if (view === "sprites") return "sprite";
  return cellSize >= TOKEN_CELL ? "token" : "dot";
}

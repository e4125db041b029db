import type { Frame } from "../../../engine/session/mod.ts";
import type { Manner } from "./art/figure.ts";
import type { Viewport } from "./camera.ts";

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
const BOLD: Record<Manner, number> = { dot: 6, token: 19, sprite: 26 };

/** `population` is the most that the run has had, so that the treatment does not flicker as agents come and go. */
export function chooseTreatment(frame: Frame, view: string, viewport: Viewport, population: number): Treatment {
  const { cell, pixel, columns, rows } = viewport;
  const crowding = population / (frame.width * frame.height);
  const isThrong = crowding * columns * rows > MOST_FIGURES && cell < LARGE_CELL * pixel;
  if (view === "dots" || cell < 2 || isThrong) return { diameter: cell };
  const manner = chooseManner(view, cell / pixel, frame.profile.ground);
  const roomy = manner === "sprite" ? 1.9 : 1.55;
  const growth = crowding < 0.09 ? roomy : crowding < 0.25 ? (1 + roomy) / 2 : 1;
  const diameter = Math.max(cell * 0.94, Math.min(cell * growth, BOLD[manner] * pixel));
  return { manner, diameter: view === "heat" ? Math.min(diameter, cell * 0.7 + pixel) : diameter };
}

function chooseManner(view: string, cellSize: number, ground?: string): Manner {
  if (view === "heat" || cellSize < SMALLEST_CELL) return "dot";
  if (view === "glyphs") return "token";
  if (ground === "wall") return cellSize >= (view === "sprites" ? TOKEN_CELL : FIGURE_CELL) ? "sprite" : "dot";
  if (view === "sprites") return "sprite";
  return cellSize >= TOKEN_CELL ? "token" : "dot";
}

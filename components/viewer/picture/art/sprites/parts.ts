import { oval } from "../drawing.ts";

/** `body`, `shade` and `pale` come from the agent's own colour. Any other paint is a CSS colour. */
export type Paint = string;

/** A path that is filled or, given a width, drawn as a line. */
export type Part = [paint: Paint, path: string, width?: number];

export interface Sprite {
  /** These parts make the silhouette, which gets an outline. */
  shape: Part[];
  details: Part[];
}

export const DARK = "#1d2026";
export const CREAM = "#fff6e6";
export const PINK = "#f7a8b8";
export const AMBER = "#f9b233";
export const LEAF = "#3f9e4d";

/** The same oval on each side of the middle. */
export function pair(apart: number, y: number, radiusX: number, radiusY = radiusX): string {
  return oval(12 - apart, y, radiusX, radiusY) + oval(12 + apart, y, radiusX, radiusY);
}

/** Eyes have whites, so that they show on a body of any colour. */
export function eyes(apart: number, y: number, radius = 2): Part[] {
  return [["#fff", pair(apart, y, radius)], [DARK, pair(apart - 0.2, y + 0.15, radius * 0.6)]];
}

export function eye(x: number, y: number, radius = 1.8): Part[] {
  return [["#fff", oval(x, y, radius)], [DARK, oval(x + 0.35, y, radius * 0.6)]];
}

// What is drawn over the world to point at a part of it.
import type { Subject } from "../../../engine/session/mod.ts";
import type { Point, Viewport } from "./camera.ts";

/** The middle of a cell, in pixels from the world's corner. */
export function middleOfCell(index: number, { worldWidth, cell }: Viewport): Point {
  return [(index % worldWidth + 0.5) * cell, (Math.floor(index / worldWidth) + 0.5) * cell];
}

/** Where the inspected agent has been, and how far it sees. `at` is where it is drawn. */
export function paintTrail(context: CanvasRenderingContext2D, subject: Subject, at: Point, view: Viewport): void {
  const points = [...subject.trail.slice(0, -1).map((cell) => middleOfCell(cell, view)), at];
  const line = (from: Point, to: Point, opacity: number, width: number): void => {
    context.globalAlpha = opacity;
    context.lineWidth = width;
    context.stroke(new Path2D(`M${from}L${to}`));
  };
  points.forEach((to, index) => {
    const from = points[index - 1];
    // A leap is a move across the edge of a torus.
    if (!from || Math.hypot(to[0] - from[0], to[1] - from[1]) > 2.5 * view.cell) return;
    line(from, to, (index + 1) / points.length, Math.max(2 * view.pixel, view.cell / 8));
  });
  if (subject.alive && subject.horizon !== undefined) {
    line(at, middleOfCell(subject.horizon, view), 0.35, Math.max(view.cell, 3 * view.pixel));
  }
  context.globalAlpha = 1;
}

/** The ring around the inspected agent. It is broken where the agent died. */
export function paintRing(
  context: CanvasRenderingContext2D,
  isAlive: boolean,
  at: Point,
  radius: number,
  pixel: number,
): void {
  context.lineWidth = 2.5 * pixel;
  context.setLineDash(isAlive ? [] : [4 * pixel]);
  context.beginPath();
  context.arc(...at, Math.max(radius, 7 * pixel), 0, 2 * Math.PI);
  context.stroke();
  context.setLineDash([]);
}

export function paintSpot(
  context: CanvasRenderingContext2D,
  [x, y]: readonly number[],
  { cell, pixel }: Viewport,
): void {
  const half = Math.max(cell * 0.55, 4 * pixel);
  context.lineWidth = 2 * pixel;
  context.strokeRect((x + 0.5) * cell - half, (y + 0.5) * cell - half, 2 * half, 2 * half);
}

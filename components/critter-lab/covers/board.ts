// One critter's side of a failing check, as a small map.
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { Moment, Pose, Sight } from "../../../engine/classroom/checks/data/mod.ts";

export type Side = "expected" | "actual";

interface Point {
  x: number;
  y: number;
}

/** The fewest cells along a board's side. */
const LEAST_SIDE = 5;
const DEGREES: Record<string, number> = { NORTH: 0, EAST: 90, SOUTH: 180, WEST: 270 };

/** The board as it is after the moment at `index`. Both sides' boards show the same cells at every moment. */
export function board(moments: readonly Moment[], side: Side, index: number): TemplateResult {
  const path = pathOf(moments, side);
  const { x, y, size } = frameAround(moments);
  const walked = path.slice(0, index + 2);
  const start = path[index];
  const lines = Array.from({ length: size - 1 }, (_, i) => `M${x + i + 1} ${y}v${size}M${x} ${y + i + 1}h${size}`);
  return html`
    <svg class="board" viewBox="${x} ${y} ${size} ${size}" aria-hidden="true">
      <path class="grid" d=${lines.join("")} />
      <polyline class="trail" points=${walked.map((point) => `${point.x},${point.y}`).join(" ")} />
      ${moments[index].around.map((sight) => sightAt(sight, start))}
      <g class="critter" transform=${translation(walked.at(-1)!)}>${token(moments[index][side])}</g>
    </svg>
  `;
}

/** Where a critter starts, and where each moment leaves it. */
function pathOf(moments: readonly Moment[], side: Side): Point[] {
  const path = [{ x: 0, y: 0 }];
  for (const moment of moments) path.push(shifted(path.at(-1)!, moment[side]));
  return path;
}

/** The square that holds both paths and all that is seen from them, with a margin. Cells' centres are whole numbers. */
function frameAround(moments: readonly Moment[]): Point & { size: number } {
  const path = pathOf(moments, "expected");
  const seen = moments.flatMap(({ around }, index) => around.map((sight) => shifted(path[index], sight)));
  const points = [...path, ...pathOf(moments, "actual"), ...seen];
  const [left, right] = extent(points.map(({ x }) => x));
  const [top, bottom] = extent(points.map(({ y }) => y));
  const size = Math.max(LEAST_SIDE, right - left + 3, bottom - top + 3);
  const corner = (low: number, high: number): number => Math.round((low + high - size + 1) / 2) - 0.5;
  return { x: corner(left, right), y: corner(top, bottom), size };
}

function sightAt(sight: Sight, from: Point): SVGTemplateResult {
  const { name, glyph, color = "gray" } = sight;
  const ground = ["grass", "food", "wall"].includes(name) ? name : "layer";
  const shape = glyph === undefined
    ? svg`<rect class=${ground} x="-.46" y="-.46" width=".92" height=".92" rx=".14" />`
    : svg`<g class="other">${token({ glyph, color })}</g>`;
  return svg`<g transform=${translation(shifted(from, sight))}>${shape}</g>`;
}

/** The colour goes through `color`, as `fill` would also take a URL. */
function token({ glyph, color, facing }: Pick<Pose, "glyph" | "color" | "facing">): SVGTemplateResult {
  const letters = [...glyph].slice(0, 4);
  const nose = facing
    ? svg`<path d="M-.16 -.36 0 -.58 .16 -.36z" transform="rotate(${DEGREES[facing] ?? 0})" />`
    : nothing;
  return svg`
    <g class="token" color=${color}>
      ${nose}<circle r=".41" />
      <text transform="scale(${0.05 / Math.max(1, letters.length * 0.62)})">${letters.join("")}</text>
    </g>
  `;
}

function shifted({ x, y }: Point, { dx, dy }: Pick<Sight, "dx" | "dy">): Point {
  return { x: x + dx, y: y + dy };
}

function translation({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

function extent(values: number[]): [least: number, most: number] {
  return [Math.min(...values), Math.max(...values)];
}

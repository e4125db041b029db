import { html, svg, type TemplateResult } from "lit";

/** The side of the square that a drawing is made for. Badges and outlines may reach a little beyond it. */
export const SIDE = 24;
export const MIDDLE = SIDE / 2;
export const GLYPH_FONT = "system-ui, sans-serif";

/** An SVG path, stroked first and then filled, so that a stroke is an outline around the fill. */
export interface Mark {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

/** Bold text, which starts at `x` on the baseline `y` and is squeezed to `width`. */
export interface Lettering {
  text: string;
  color: string;
  size: number;
  x: number;
  y: number;
  width: number;
}

/** A small vector picture, which the canvas, the legend and the chart all show alike. */
export interface Drawing {
  marks: Mark[];
  lettering?: Lettering;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 1`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0z`;
}

/** Paints it in the square from (0, 0) to (`SIDE`, `SIDE`). */
export function paintDrawing(context: OffscreenCanvasRenderingContext2D, { marks, lettering }: Drawing): void {
  context.lineJoin = "round";
  context.lineCap = "round";
  for (const { path, fill, stroke, width = 1 } of marks) {
    const shape = new Path2D(path);
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.stroke(shape);
    }
    if (fill) {
      context.fillStyle = fill;
      context.fill(shape);
    }
  }
  if (!lettering) return;
  context.font = `700 ${lettering.size}px ${GLYPH_FONT}`;
  context.fillStyle = lettering.color;
  context.fillText(lettering.text, lettering.x, lettering.y, lettering.width);
}

/** The drawing as an icon, which is decoration to a screen reader. */
export function icon({ marks, lettering }: Drawing): TemplateResult {
  const paths = marks.map(({ path, fill = "none", stroke = "none", width = 1 }) =>
    svg`<path d=${path} fill=${fill} stroke=${stroke} stroke-width=${width} />`
  );
  const text = lettering && svg`
    <text x=${lettering.x} y=${lettering.y} fill=${lettering.color}
      font-size=${lettering.size} textLength=${lettering.width} lengthAdjust="spacingAndGlyphs">${lettering.text}</text>
  `;
  return html`
    <svg class="token" aria-hidden="true" viewBox="-1 -1 ${SIDE + 2} ${SIDE + 2}" overflow="visible" direction="ltr"
      stroke-linejoin="round" stroke-linecap="round" paint-order="stroke" font-family=${GLYPH_FONT}
      font-weight="700">${paths}${text}</svg>
  `;
}

import { GLYPH_FONT, type Lettering, MIDDLE } from "./drawing.ts";

/** As many characters as can be read on a token. */
const LONGEST = 3;
/** The size at which text is measured. */
const TRIAL_SIZE = 100;

let ruler: OffscreenCanvasRenderingContext2D | undefined;

/** As much of a glyph as fits on a token. An emoji with its joiners stays whole. */
export function abridge(glyph: string): string {
  const text = glyph.trim();
  // A page's first segmenter takes over 10 ms to make, and most glyphs need none.
  if (text.length <= LONGEST) return text;
  const characters = [...new Intl.Segmenter().segment(text.slice(0, 64))];
  return characters.slice(0, LONGEST).map(({ segment }) => segment).join("");
}

/** Sets a glyph in the middle of a drawing, as large as fits a box of this width and height. */
export function letter(glyph: string, color: string, boxWidth: number, boxHeight: number): Lettering | undefined {
  const text = abridge(glyph);
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d")!;
  ruler.font = `700 ${TRIAL_SIZE}px ${GLYPH_FONT}`;
  const { width, actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = ruler.measureText(text);
  if (!width) return undefined;
  // A full stop is not blown up to fill the box, and a word is squeezed before it is shrunk.
  const scale = Math.min(1.5 * boxHeight / TRIAL_SIZE, boxHeight / (ascent + descent), 1.25 * boxWidth / width);
  const fitted = Math.min(width * scale, boxWidth);
  return {
    text,
    color,
    size: TRIAL_SIZE * scale,
    x: MIDDLE - fitted / 2,
    y: MIDDLE + (ascent - descent) * scale / 2,
    width: fitted,
  };
}

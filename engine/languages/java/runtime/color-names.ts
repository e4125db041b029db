/** Java's constants. Each is drawn as the CSS colour of its name, so `GREEN` is the stock species' green. */
const NAMED = {
  white: 0xffffff,
  lightGray: 0xc0c0c0,
  gray: 0x808080,
  darkGray: 0x404040,
  black: 0,
  red: 0xff0000,
  pink: 0xffafaf,
  orange: 0xffc800,
  yellow: 0xffff00,
  green: 0x00ff00,
  magenta: 0xff00ff,
  cyan: 0x00ffff,
  blue: 0x0000ff,
};
// CSS's own dark gray is lighter than its gray.
const CSS_NAMES = new Map(
  Object.entries(NAMED).filter(([name]) => name !== "darkGray").map(([name, bits]) => [bits, name.toLowerCase()]),
);

/** The red, green and blue bits of each constant, by both of its names: `lightGray` and `LIGHT_GRAY`. */
export const COLOR_CONSTANTS: Readonly<Record<string, number>> = Object.fromEntries(
  Object.entries(NAMED).flatMap(([name, bits]) => [[name, bits], [name.replace("G", "_G").toUpperCase(), bits]]),
);

/** How an opaque colour is drawn. */
export function cssOf(bits: number): string {
  return CSS_NAMES.get(bits) ?? `rgb(${bits >> 16},${(bits >> 8) & 255},${bits & 255})`;
}

export function isColorPart(part: number): boolean {
  return part >= 0 && part <= 255;
}

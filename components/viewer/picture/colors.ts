/** Red, green and blue, from 0 to 255. */
export type RGB = number[];

/** WCAG asks 3 of graphics. Thin glyphs need more, on a dark ground most of all. */
const CONTRAST_ON_LIGHT = 3.6, CONTRAST_ON_DARK = 5.2;
let probe: CanvasRenderingContext2D;

/** Any CSS colour; black if it is none. */
export function toRGB(color: string): RGB {
  probe ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }) as never;
  for (const layer of ["#000", color]) {
    probe.fillStyle = layer;
    probe.fillRect(0, 0, 1, 1);
  }
  return [...probe.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

export function blend(from: RGB, to: RGB, share: number): RGB {
  return from.map((value, i) => Math.round(value + (to[i] - value) * share));
}

/** The colour as one number of an `ImageData`. */
export function toPixel([red, green, blue]: RGB): number {
  return 255 << 24 | blue << 16 | green << 8 | red;
}

/** Relative luminance, with the 0.05 that a contrast ratio adds to it. */
function brightness(color: RGB): number {
  const [red, green, blue] = color.map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

/** The nearest shade of a colour that stands out from the ground. On a dark ground black turns pale, not gray. */
export function legible(color: RGB, ground: RGB): RGB {
  const base = brightness(ground), isDark = base < 0.23, pole = isDark ? 255 : 0;
  for (let share = isDark && Math.max(...color) < 64 ? 0.85 : 0;; share += 0.05) {
    const shade = blend(color, [pole, pole, pole], share), ratio = brightness(shade) / base;
    if (ratio > CONTRAST_ON_DARK || 1 / ratio > CONTRAST_ON_LIGHT || share > 0.99) return shade;
  }
}

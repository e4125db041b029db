/** Red, green and blue, from 0 to 255. */
export type RGB = readonly number[];

/** Lightness from 0 to 1, and two axes of hue, in Björn Ottosson's Oklab, where distance is what the eye sees. */
type Oklab = readonly number[];

export const BLACK: RGB = [0, 0, 0];
export const WHITE: RGB = [255, 255, 255];

/** The strongest colour that is used. Pure red, blue and magenta glare, and are brought down to this. */
const MAX_CHROMA = 0.215;
const GAMMA = 2.2;

const LINEAR_TO_CONES = [[0.4122, 0.5363, 0.0515], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
const CONES_TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
const OKLAB_TO_CONES = [[1, 0.3963, 0.2158], [1, -0.1056, -0.0639], [1, -0.0895, -1.2915]];
const CONES_TO_LINEAR = [[4.0767, -3.3077, 0.231], [-1.2684, 2.6098, -0.3414], [-0.0042, -0.7034, 1.7076]];

let probe: OffscreenCanvasRenderingContext2D | undefined;

/** Any CSS colour; black if it is none. */
export function parseColor(color: string): RGB {
  probe ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
  for (const layer of ["#000", color]) {
    probe.fillStyle = layer;
    probe.fillRect(0, 0, 1, 1);
  }
  return [...probe.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

export function toCSS(color: RGB, opacity = 1): string {
  return `rgb(${color.join(" ")} / ${opacity})`;
}

/** The colour as one number of an `ImageData`. */
export function toPixel([red, green, blue]: RGB): number {
  return 255 << 24 | blue << 16 | green << 8 | red;
}

export function blend(from: RGB, to: RGB, share: number): RGB {
  return from.map((value, channel) => Math.round(value + (to[channel] - value) * share));
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: RGB, other: RGB): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function isDark(color: RGB): boolean {
  return luminance(color) < 0.18;
}

/** Whether it is black, white or a gray. */
export function isNeutral(color: RGB): boolean {
  return Math.max(...color) - Math.min(...color) < 32;
}

/** How different two colours look: 0 for the same, 1 for black and white. */
export function difference(one: RGB, other: RGB): number {
  const otherLab = toOklab(other);
  return Math.hypot(...toOklab(one).map((value, axis) => value - otherLab[axis]));
}

/** The same hue and lightness, without the glare. */
export function soften(color: RGB): RGB {
  const [lightness, a, b] = toOklab(color);
  const share = MAX_CHROMA / Math.hypot(a, b);
  return share < 1 ? fromOklab([lightness, a * share, b * share]) : color;
}

/** The nearest shade of a colour that has at least this contrast with the ground. */
export function standOut(color: RGB, ground: RGB, ratio: number): RGB {
  const [lightness, a, b] = toOklab(color);
  const stride = isDark(ground) ? 0.02 : -0.02;
  let shade = color;
  for (let strides = 1; strides <= 50 && contrast(shade, ground) < ratio; strides++) {
    shade = fromOklab([lightness + strides * stride, a, b]);
  }
  return shade;
}

function luminance(color: RGB): number {
  const [red, green, blue] = toLinear(color);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function toLinear(color: RGB): number[] {
  return color.map((value) => (value / 255) ** GAMMA);
}

function toOklab(color: RGB): Oklab {
  return multiply(CONES_TO_OKLAB, multiply(LINEAR_TO_CONES, toLinear(color)).map(Math.cbrt));
}

function fromOklab(color: Oklab): RGB {
  const cones = multiply(OKLAB_TO_CONES, color).map((value) => value ** 3);
  return multiply(CONES_TO_LINEAR, cones).map((value) =>
    Math.round(255 * Math.min(1, Math.max(0, value)) ** (1 / GAMMA))
  );
}

function multiply(matrix: number[][], [x, y, z]: readonly number[]): number[] {
  return matrix.map((row) => row[0] * x + row[1] * y + row[2] * z);
}

import { colord, extend } from "colord";
import hwb from "colord/plugins/hwb";
import names from "colord/plugins/names";
import { COLOR_CONSTANTS, cssOf, isColorPart } from "./color-names.ts";
import { raise } from "./exceptions.ts";
import { JavaObject } from "./objects.ts";

extend([names, hwb] as never);

/** What `darker` multiplies by, and the least that `brighter` leaves of a part that is not 0. */
const SHADE = 0.7;
const DIMMEST = 3;
const OPAQUE = 255;
const { fround } = Math;

/** Filled in below. */
const CONSTANTS_BY_CSS: Record<string, Color> = {};

export class Color extends JavaObject {
  static override javaName = "java.awt.Color";
  /** What the engine gets. */
  readonly css: string;
  #bits: number;

  constructor(red: number, green: number, blue: number, alpha = OPAQUE) {
    super();
    if ((red | green | blue | alpha) >>> 8) refuseParts({ Alpha: alpha, Red: red, Green: green, Blue: blue });
    this.#bits = (alpha << 24) | (red << 16) | (green << 8) | blue;
    this.css = alpha < OPAQUE
      ? `rgba(${red},${green},${blue},${(alpha / OPAQUE).toFixed(3)})`
      : cssOf(this.#bits & 0xffffff);
  }

  static ofBits(bits: number, hasAlpha = false): Color {
    return new Color((bits >> 16) & 255, (bits >> 8) & 255, bits & 255, hasAlpha ? bits >>> 24 : OPAQUE);
  }

  static ofShares(...shares: number[]): Color {
    return new Color(...shares.map((share) => (fround(share * 255) + 0.5) | 0) as [number, number, number]);
  }

  static decode(text: string): Color {
    const number = Number(text.replace(/^#/, "0x").replace(/^0(?=\d)/, "0o"));
    if (!/^(#|0x)[\da-f]+$|^\d+$/i.test(text) || !(number < 2 ** 31)) {
      raise("NumberFormatException", `For input string: "${text}"`);
    }
    return Color.ofBits(number);
  }

  static HSBtoRGB(hue: number, saturation: number, brightness: number): number {
    const sixths = fround(fround(hue - Math.floor(hue)) * 6);
    const part = fround(sixths % 1);
    const dimmed = (share: number): number => fround(brightness * fround(1 - fround(saturation * share)));
    const levels = [brightness, dimmed(1), dimmed(part), dimmed(fround(1 - part))];
    const [high, low, falling, rising] = levels.map((level) => fround(fround(level * 255) + 0.5) | 0);
    const wheel = [high, falling, low, low, rising, high];
    const levelAt = (offset: number): number => wheel[Math.trunc(sixths + offset) % 6];
    return (OPAQUE << 24) | (levelAt(0) << 16) | (levelAt(4) << 8) | levelAt(2);
  }

  static getHSBColor(hue: number, saturation: number, brightness: number): Color {
    return Color.ofBits(Color.HSBtoRGB(hue, saturation, brightness));
  }

  /** A colour that the engine gave. One that is drawn as a constant is that very constant. */
  static fromCss(css: unknown): Color | null {
    if (typeof css !== "string") return null;
    const spelling = css.trim().toLowerCase();
    if (Object.hasOwn(CONSTANTS_BY_CSS, spelling)) return CONSTANTS_BY_CSS[spelling];
    const { r, g, b } = colord(spelling).toRgb();
    return new Color(r, g, b);
  }

  getRed(): number {
    return (this.#bits >> 16) & 255;
  }

  getGreen(): number {
    return (this.#bits >> 8) & 255;
  }

  getBlue(): number {
    return this.#bits & 255;
  }

  getAlpha(): number {
    return this.#bits >>> 24;
  }

  getRGB(): number {
    return this.#bits;
  }

  brighter(): Color {
    const isBlack = (this.#bits & 0xffffff) === 0;
    if (isBlack) return this.#shaded(() => DIMMEST);
    return this.#shaded((part) => part === 0 ? 0 : Math.min(Math.trunc(Math.max(part, DIMMEST) / SHADE), 255));
  }

  darker(): Color {
    return this.#shaded((part) => Math.trunc(part * SHADE));
  }

  override equals(other: unknown): boolean {
    return other instanceof Color && other.#bits === this.#bits;
  }

  override hashCode(): number {
    return this.#bits;
  }

  override toText(): string {
    return `java.awt.Color[r=${this.getRed()},g=${this.getGreen()},b=${this.getBlue()}]`;
  }

  #shaded(change: (part: number) => number): Color {
    return new Color(change(this.getRed()), change(this.getGreen()), change(this.getBlue()), this.getAlpha());
  }
}

function refuseParts(parts: Record<string, number>): never {
  const wrong = Object.keys(parts).filter((name) => !isColorPart(parts[name]));
  raise("IllegalArgumentException", `Color parameter outside of expected range: ${wrong.join(" ")}`);
}

for (const [name, bits] of Object.entries(COLOR_CONSTANTS)) {
  CONSTANTS_BY_CSS[cssOf(bits)] ??= Color.ofBits(bits);
  Object.assign(Color, { [name]: CONSTANTS_BY_CSS[cssOf(bits)] });
}

import { raise } from "./exceptions.ts";
import { JavaObject } from "./objects.ts";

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
const SHADE = 0.7, DIMMEST = 3, { fround } = Math;

export class Color extends JavaObject {
  static override javaName = "java.awt.Color";
  /** What the engine gets. */
  readonly css: string;
  #bits: number;

  constructor(red: number, green: number, blue: number, alpha = 255) {
    super();
    if ((red | green | blue | alpha) >>> 8) {
      const wrong = Object.entries({ Alpha: alpha, Red: red, Green: green, Blue: blue }).filter(([, part]) =>
        part >>> 8
      );
      raise(
        "IllegalArgumentException",
        `Color parameter outside of expected range: ${wrong.map(([name]) => name).join(" ")}`,
      );
    }
    this.#bits = alpha << 24 | red << 16 | green << 8 | blue;
    this.css = alpha < 255
      ? `rgba(${red},${green},${blue},${(alpha / 255).toFixed(3)})`
      : CSS_NAMES.get(this.#bits & 0xffffff) ?? `rgb(${red},${green},${blue})`;
  }

  static ofBits(bits: number, hasAlpha = false): Color {
    return new Color(bits >> 16 & 255, bits >> 8 & 255, bits & 255, hasAlpha ? bits >>> 24 : 255);
  }

  static ofShares(...shares: number[]): Color {
    return new Color(...shares.map((share) => fround(share * 255) + 0.5 | 0) as [number, number, number]);
  }

  static decode(text: string): Color {
    const number = Number(text.replace(/^#/, "0x").replace(/^0(?=\d)/, "0o"));
    if (!/^(#|0x)[\da-f]+$|^\d+$/i.test(text) || !(number < 2 ** 31)) {
      raise("NumberFormatException", `For input string: "${text}"`);
    }
    return Color.ofBits(number);
  }

  static HSBtoRGB(hue: number, saturation: number, brightness: number): number {
    const sixths = fround(fround(hue - Math.floor(hue)) * 6), part = fround(sixths % 1);
    const dimmed = (share: number): number => fround(brightness * fround(1 - fround(saturation * share)));
    const [high, low, falling, rising] = [brightness, dimmed(1), dimmed(part), dimmed(fround(1 - part))]
      .map((level) => fround(fround(level * 255) + 0.5) | 0);
    const wheel = [high, falling, low, low, rising, high],
      at = (turn: number): number => wheel[(sixths + turn | 0) % 6];
    return 255 << 24 | at(0) << 16 | at(4) << 8 | at(2);
  }

  static getHSBColor(hue: number, saturation: number, brightness: number): Color {
    return Color.ofBits(Color.HSBtoRGB(hue, saturation, brightness));
  }

  /** A colour that the engine gave. Of CSS's names only Java's are known, and the others count as gray. */
  static fromCss(css: unknown): Color | null {
    if (typeof css !== "string") return null;
    const name = Object.keys(NAMED).find((name) => constant(name).css === css.toLowerCase());
    const parts = /^rgba?\((\d+)\D+(\d+)\D+(\d+)/.exec(css)?.slice(1).map((part) => Math.min(Number(part), 255));
    if (!name && parts) return new Color(parts[0], parts[1], parts[2]);
    if (/^#([\da-f]{3}){1,2}$/i.test(css)) return Color.decode(css.length > 4 ? css : css.replace(/\w/g, "$&$&"));
    return constant(name ?? "gray");
  }

  getRed(): number {
    return this.#bits >> 16 & 255;
  }

  getGreen(): number {
    return this.#bits >> 8 & 255;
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
    if (!(this.#bits << 8)) return this.#shaded(() => DIMMEST);
    return this.#shaded((part) => Math.min((part && Math.max(part, DIMMEST)) / SHADE | 0, 255));
  }

  darker(): Color {
    return this.#shaded((part) => part * SHADE | 0);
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

function constant(name: string): Color {
  return Reflect.get(Color, name);
}

for (const [name, bits] of Object.entries(NAMED)) {
  const color = Color.ofBits(bits);
  Object.assign(Color, { [name]: color, [name.replace("G", "_G").toUpperCase()]: color });
}

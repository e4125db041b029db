import { type Colord, colord, extend } from "colord";
import hwb from "colord/plugins/hwb";
import lab from "colord/plugins/lab";
import lch from "colord/plugins/lch";
import names from "colord/plugins/names";
import oklab from "colord/plugins/oklab";
import oklch from "colord/plugins/oklch";

extend([names, hwb, lab, lch, oklab, oklch] as never[]);

/** The colours that java.awt.Color means by a name, where CSS means another. */
const JAVA_NAMES = new Map([
  ["#00ff00", "green"],
  ["#ffc800", "orange"],
  ["#ffafaf", "pink"],
  ["#c0c0c0", "lightgray"],
  ["#404040", "darkgray"],
]);
const LONGEST_SPELLING = 100;
/** How far from a colour, in each channel, its rounded spelling in another colour space can be. */
const ROUNDING = 2;

/** Whether `actual` is some spelling of the colour. A name also stands for Java's colour of that name. */
export function isColor(actual: unknown, expected: string): boolean {
  if (typeof actual !== "string") return false;
  return actual === expected || spells(actual, parse(expected)) || JAVA_NAMES.get(parse(actual).toHex()) === expected;
}

/** One spelling for all those of a colour: its name, else its hex code. What is no colour stays as it is. */
export function plainColor(text: string): string {
  const color = parse(text);
  if (!color.isValid()) return text;
  const nearest = color.toName({ closest: true });
  const hex = nearest && spells(text, colord(nearest)) ? colord(nearest).toHex() : color.toHex();
  return (JAVA_NAMES.get(hex) ?? colord(hex).toName() ?? hex).replace("grey", "gray");
}

export function isValidColor(text: string): boolean {
  return parse(text).isValid();
}

function spells(text: string, wanted: Colord): boolean {
  const color = parse(text);
  if (!color.isValid() || !wanted.isValid()) return false;
  if (color.isEqual(wanted)) return true;
  // Colour pickers round to whole numbers, which cannot hit every colour.
  if (/^\s*hsl/i.test(text)) return color.isEqual(wanted.toHsl());
  const [one, other] = [color.toRgb(), wanted.toRgb()];
  const distance = Math.max(Math.abs(one.r - other.r), Math.abs(one.g - other.g), Math.abs(one.b - other.b));
  return /^\s*(hwb|(ok)?l(ab|ch)|color)\(/i.test(text) && one.a === other.a && distance <= ROUNDING;
}

function parse(text: string): Colord {
  const tidy = text.slice(0, LONGEST_SPELLING).trim().toLowerCase().replace(/\bnone\b/g, "0");
  const channels = /^color\(\s*srgb\s+([^/)]+)\)$/.exec(tidy)?.[1].trim().split(/\s+/);
  if (!channels) return colord(tidy);
  return colord(`rgb(${channels.map((each) => each.endsWith("%") ? each : `${Number(each) * 100}%`).join(" ")})`);
}

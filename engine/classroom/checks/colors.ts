import { type Colord, colord, extend } from "colord";
import names from "colord/plugins/names";
import { equal } from "./expect.ts";

extend([names as never]);

/** Where java.awt.Color means something else by a name than CSS does. */
const JAVA = new Map(Object.entries({
  green: "#00ff00",
  orange: "#ffc800",
  pink: "#ffafaf",
  lightgray: "#c0c0c0",
  darkgray: "#404040",
}));

/** Whether `actual` is some spelling of the colour. A name also stands for Java's colour of that name. */
export function isColor(actual: unknown, expected: string): boolean {
  if (actual === expected) return true;
  const text = typeof actual === "string" ? actual.slice(0, 100).trim().toLowerCase() : "", color = colord(text);
  // Colour pickers round HSL to whole numbers, which cannot hit every colour.
  const matches = (wanted: Colord) =>
    wanted.isValid() && (color.isEqual(wanted) || text.startsWith("hsl") && color.isEqual(wanted.toHsl()));
  return color.isValid() && [expected, JAVA.get(expected)].some((each) => each && matches(colord(each)));
}

/** Fails unless `actual` is some spelling of the colour. */
export function color(label: string, actual: unknown, expected: string): void {
  if (!isColor(actual, expected)) equal(label, actual, expected);
}

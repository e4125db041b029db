import type { LookMethod } from "../../../core/mod.ts";

const PRINTABLE = /[!-~]/;
const ORDINARY_COLOR = /^([a-z]{3,20}|#[\da-f]{3,8}|(rgb|hsl)a?\([\d\s.,%/]{5,40}\))$/i;

/** For each method that gives a critter's looks: the nearest answer that any rival must be ready for. */
export const PLAIN_LOOKS: Record<LookMethod, (shown: string) => string> = {
  toString: (glyph: string) => PRINTABLE.exec(glyph)?.[0] ?? "?",
  getColor: (color) => ORDINARY_COLOR.test(color) ? color : "black",
};

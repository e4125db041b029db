import type { Frame } from "../../../engine/session/mod.ts";
import { Cache } from "./cache.ts";
import {
  BLACK,
  blend,
  contrast,
  isDark,
  isNeutral,
  parseColor,
  type RGB,
  soften,
  standOut,
  toCSS,
  toPixel,
  WHITE,
} from "./colors.ts";
import { Lookalikes } from "./lookalikes.ts";

/** WCAG asks 3 of graphics. Dots and lines are thin and need more, on a dark ground most of all. */
const THIN_ON_LIGHT = 3.2;
const THIN_ON_DARK = 5.2;
/** A token is large, and has a rim as well. */
const TOKEN_ON_DARK = 3.4;
/** By variant: how far its dots are shifted. */
const SHIFTS = [0, 0.4, 0.2, 0.6];
/**
 * Some species make up a colour in every step. After this many, new ones are rounded to multiples of `COARSE`, so that
 * their inks and stamps are used again.
 */
const EXACT_COLORS = 256;
const COARSE = 51;
const NEAR_BLACK = [24, 26, 31];

/** For the sides of a match. They are bold on a light ground and on a dark one, and neighbours differ most. */
export const TEAM_COLORS = ["#e5484d", "#2f7de1", "#1a9e5c", "#a855f7", "#d9730d", "#0b97ab", "#e04aa5", "#7f8e10"];

/** A species' colour, made ready for the ground that it is drawn on. All but `dot` are CSS colours. */
export interface Ink {
  /** For a dot and for a line, which must stand out by themselves. */
  dot: RGB;
  line: string;
  /** For a token or a sprite: as true to the colour as can be, with a rim that stands out where it does not. */
  body: string;
  rim: string;
  shade: string;
  drowsy: string;
  pale: string;
  glyph: string;
}

/** The picture's colours. The style sheet parks the theme's on the canvas, where the browser works them out. */
export class Palette {
  /** Changes whenever something would now be drawn differently. */
  edition = 0;
  accent = "";
  ground: RGB = WHITE;
  /** Grass, food or barricades, whichever the world has. */
  growth: RGB = WHITE;
  wall: RGB = BLACK;
  readonly #colors = new Cache<string, RGB>(4096);
  #colorsSeen = 0;
  readonly #inks = new Cache<number, Ink>(4096);
  #lookalikes = new Lookalikes();
  /** The colours that some species wear in place of their own. */
  #teams: ReadonlyMap<string, string> = new Map();
  #theme = "";

  readTheme(canvas: HTMLCanvasElement): void {
    const { backgroundColor, borderTopColor, borderLeftColor, color } = getComputedStyle(canvas);
    const theme = backgroundColor + borderTopColor + borderLeftColor + color;
    if (theme === this.#theme) return;
    this.#theme = theme;
    this.#inks.clear();
    this.accent = color;
    this.ground = parseColor(backgroundColor);
    this.growth = parseColor(borderTopColor);
    this.wall = parseColor(borderLeftColor);
    this.edition++;
  }

  /** Takes note of the colours that each species shows. Where sides of a match look alike, all wear team colours. */
  observe(frame: Frame, teams?: ReadonlyMap<string, string>): void {
    if (!this.#lookalikes.observe(frame)) return;
    const sides = frame.contest?.sides ?? [];
    const kitted = sides.some((side) => this.#lookalikes.hasLookalike(side)) ? sides : [];
    this.#teams = teams ?? new Map(kitted.map((side, seat) => [side, TEAM_COLORS[seat % TEAM_COLORS.length]]));
    this.edition++;
  }

  forgetSpecies(): void {
    this.#lookalikes = new Lookalikes();
    this.#teams = new Map();
    this.#colorsSeen = 0;
    this.edition++;
  }

  /** 0 for most species. Those whose colours are close get different numbers, and with them different shapes. */
  variantOf(species: string): number {
    return this.#lookalikes.variantOf(species);
  }

  /** The ink for a member of a species that shows this colour. */
  inkOf(species: string, shown: string): Ink {
    const color = this.#parse(this.#teams.get(species) ?? shown);
    const variant = this.#teams.has(species) ? 0 : this.variantOf(species);
    return this.#inks.get(variant * 2 ** 32 + toPixel(color), () => mixInk(soften(color), this.ground, variant));
  }

  #parse(color: string): RGB {
    return this.#colors.get(color, () => {
      const exact = parseColor(color);
      this.#colorsSeen++;
      return this.#colorsSeen > EXACT_COLORS ? exact.map((value) => Math.round(value / COARSE) * COARSE) : exact;
    });
  }
}

function mixInk(color: RGB, ground: RGB, variant: number): Ink {
  const isOnDark = isDark(ground);
  const body = isOnDark && !isNeutral(color) ? standOut(color, ground, TOKEN_ON_DARK) : color;
  const dot = shift(thinInk(color, ground), ground, variant);
  const isBodyDark = contrast(body, WHITE) > 3.2;
  const isNearlyBlack = contrast(body, BLACK) < 1.6;
  // White on a light ground, or black on a dark one, has only its rim to show.
  const rim = standOut(isOnDark ? body : blend(body, BLACK, 0.15), ground, contrast(body, ground) < 1.3 ? 10 : 4.2);
  return {
    dot,
    line: toCSS(thinInk(color, ground)),
    body: toCSS(body),
    rim: toCSS(rim),
    shade: toCSS(isNearlyBlack ? blend(body, WHITE, 0.3) : blend(body, BLACK, 0.28)),
    drowsy: toCSS(blend(body, ground, 0.6)),
    pale: toCSS(blend(body, WHITE, 0.55)),
    glyph: toCSS(isBodyDark ? WHITE : NEAR_BLACK),
  };
}

/** On a dark ground black turns pale, not gray, or it could not be told from a gray species. */
function thinInk(color: RGB, ground: RGB): RGB {
  if (!isDark(ground)) return standOut(color, ground, THIN_ON_LIGHT);
  return standOut(Math.max(...color) < 64 ? blend(color, WHITE, 0.85) : color, ground, THIN_ON_DARK);
}

/** A dot has no shape, so a variant's dots are a shade further from the ground, or nearer. */
function shift(color: RGB, ground: RGB, variant: number): RGB {
  const pole = isDark(ground) ? WHITE : BLACK;
  const towards = contrast(color, pole) > 2 ? pole : ground;
  return standOut(blend(color, towards, SHIFTS[variant % SHIFTS.length]), ground, THIN_ON_LIGHT);
}

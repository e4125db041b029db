// How one agent is drawn: as a dot, a token with its glyph, or a sprite.
import { isNeutral, parseColor, toCSS } from "../colors.ts";
import type { Ink, Palette } from "../palette.ts";
import { type Drawing, type Mark, MIDDLE, oval } from "./drawing.ts";
import { letter } from "./lettering.ts";
import { findSprite, type Sprite } from "./sprites/mod.ts";

export type Manner = "dot" | "token" | "sprite";

/** All that decides how an agent looks. */
export interface Appearance {
  manner: Manner;
  species: string;
  color: string;
  glyph: string;
  /** The name of one of our sprites, or an emoji. Without one, the agent stays a token. */
  sprite?: string;
  /** 0 north, 1 east, 2 south, 3 west. */
  facing?: number;
  /** 0 awake, 1 asleep, 2 mating. */
  posture?: number;
  /** Whether it is made to stand out. */
  hasHalo?: boolean;
}

/** A token's outline, by its species' variant: a disc, a square, a diamond, and a shield. */
const SHAPES = [
  oval(12, 12, 10.6),
  "M5 2h14q3 0 3 3v14q0 3-3 3H5q-3 0-3-3V5q0-3 3-3z",
  "M9.5 .6q2.5-2.5 5 0l8.9 8.9q2.5 2.5 0 5l-8.9 8.9q-2.5 2.5-5 0L.6 14.5q-2.5-2.5 0-5z",
  "M1.5 1.5h21V11q0 9-10.5 13Q1.5 20 1.5 11z",
];
const HEART = "M21 9c-11-7-6-15 0-10.5C27-6 32 2 21 9z";
const SNORE = "M19-3h8l-8 9h8";
const ASLEEP = 1;
const MATING = 2;

/** The sprite that a species has: its own, or ours of the same name. Whoever lives between walls is a person. */
export function spriteOf({ name, sprite }: { name: string; sprite?: string }, ground?: string): string | undefined {
  if (sprite && (findSprite(sprite) || /\P{ASCII}/u.test(sprite))) return sprite;
  if (findSprite(name)) return name;
  if (ground === "wall") return /zombie/i.test(name) ? "zombie" : "human";
  return undefined;
}

export function drawFigure(appearance: Appearance, palette: Palette): Drawing {
  const variant = palette.variantOf(appearance.species);
  const ink = palette.inkOf(appearance.species, appearance.color);
  const ground = toCSS(palette.ground);
  const { marks, lettering } = drawBody(appearance, variant, ink, ground);
  return {
    marks: [...appearance.hasHalo ? halo(ink, palette) : [], ...marks, ...badge(appearance, ground, ink)],
    lettering,
  };
}

function drawBody(appearance: Appearance, variant: number, ink: Ink, ground: string): Drawing {
  const { manner, glyph, sprite, facing, posture } = appearance;
  if (manner === "dot") return { marks: [{ path: oval(12, 12, 12), fill: toCSS(ink.dot) }] };
  if (manner === "sprite" && sprite) {
    const arrow = facing === undefined
      ? []
      : [{ path: pointer(facing, 14, 19.3, 4.5), fill: ink.line, stroke: ground }];
    const ours = findSprite(sprite);
    if (ours) return { marks: [...arrow, ...colorIn(ours, ink)] };
    const base = { path: oval(12, 21.5, 9, 2.5), fill: ink.line };
    return { marks: [...arrow, base], lettering: letter(sprite, ink.line, 24, 22) };
  }
  const path = SHAPES[variant % SHAPES.length] + (facing === undefined ? "" : pointer(facing, 8, 16.5, 7.2));
  const isAsleep = posture === ASLEEP;
  return {
    marks: [
      { path, stroke: ground, width: 4.6 },
      { path, stroke: ink.rim, width: 2.8, fill: isAsleep ? ink.drowsy : ink.body },
    ],
    lettering: letter(glyph, isAsleep ? ink.rim : ink.glyph, 17.5, 13.5),
  };
}

/** A triangle that points the way, from `base` to `tip` away from the middle. */
function pointer(facing: number, base: number, tip: number, halfWidth: number): string {
  const [aheadX, aheadY] = [[0, -1], [1, 0], [0, 1], [-1, 0]][facing];
  const corner = (ahead: number, right: number): string =>
    `${MIDDLE + ahead * aheadX - right * aheadY} ${MIDDLE + ahead * aheadY + right * aheadX}`;
  return `M${corner(base, -halfWidth)}L${corner(tip, 0)}L${corner(base, halfWidth)}z`;
}

function colorIn({ shape, details }: Sprite, ink: Ink): Mark[] {
  const paints: Record<string, string> = { body: ink.body, shade: ink.shade, pale: ink.pale };
  const outline = shape.map(([, path, width = 0]) => ({ path, stroke: ink.rim, width: width + (width ? 1.3 : 1.9) }));
  const parts = [...shape, ...details].map(([paint, path, width]) => {
    const color = paints[paint] ?? paint;
    return width ? { path, stroke: color, width } : { path, fill: color };
  });
  return [...outline, ...parts];
}

/** A gray halo would not catch the eye. */
function halo({ dot }: Ink, { accent }: Palette): Mark[] {
  const color = isNeutral(dot) ? parseColor(accent) : dot;
  return [{ path: oval(12, 12, 18), fill: toCSS(color, 0.28), stroke: toCSS(color), width: 2 }];
}

function badge({ posture }: Appearance, ground: string, ink: Ink): Mark[] {
  if (posture === MATING) return [{ path: HEART, fill: "#f0427c", stroke: ground, width: 2.5 }];
  if (posture !== ASLEEP) return [];
  return [{ path: SNORE, stroke: ground, width: 6 }, { path: SNORE, stroke: ink.line, width: 2.8 }];
}

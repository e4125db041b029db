// Our pictures of species. Each fills a square of 24, and is named as its function is.
import * as faces from "./faces.ts";
import type { Sprite } from "./parts.ts";
import * as people from "./people.ts";
import * as profiles from "./profiles.ts";
import * as things from "./things.ts";

export type { Sprite };

const ALIASES = { food: things.apple, stone: things.rock };
const SPRITES = new Map(Object.entries({ ...faces, ...profiles, ...people, ...things, ...ALIASES }));

/** The names that `static sprite` may give. */
export const SPRITE_NAMES: string[] = [...SPRITES.keys()].sort();

export function findSprite(name: string): Sprite | undefined {
  return SPRITES.get(name.trim().toLowerCase())?.();
}

import type { Census, Tally, Terrain, WorldEvent } from "../mod.ts";

/** The most events of one step that are kept. */
export const MAX_EVENTS = 300;
/** The most characters of a user's text, such as a glyph, that are kept. */
export const MAX_TEXT = 200;

/** The numbers of one species. */
export interface Numbers extends Tally {
  score: number;
  isListed: boolean;
}

/** A run at one step, but for its picture. */
export interface Vitals {
  step: number;
  ended: boolean;
  endedAt?: number;
  changedAt: number;
  options: Record<string, number>;
  /** By species, in order of name. */
  numbers: Numbers[];
}

/** All that could be seen of a run at one step. A world cannot be restored from it, as species keep private state. */
export interface Still extends Vitals {
  census: Census;
  terrain?: Terrain;
  /** What happened in that step. */
  events: WorldEvent[];
}

export function areEqual(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

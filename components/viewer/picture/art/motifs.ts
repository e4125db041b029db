// The small pictures that say what lies on a cell.
import { oval } from "./drawing.ts";

export interface Motif {
  path: string;
  /** The width of its line, if it is not filled. */
  width?: number;
  /** How much of its colour the ground beneath it takes, from 0 to 1. */
  wash: number;
  /** Whether it is the event to be watched, and so does not recede. */
  isVivid?: boolean;
}

export const GRASS: Motif = { path: "M12 17V7.5M9.5 17q0-4-2.5-6.5M14.5 17q0-4 2.5-6.5", width: 1.8, wash: 0.3 };
export const FOOD: Motif = { path: oval(7, 16, 4.6) + oval(17, 16, 4.6) + oval(12, 7.4, 4.6), wash: 0.15 };
export const STRIPES: Motif = { path: "M3 11l8-8M3 21L21 3M13 21l8-8", width: 3, wash: 1 };
export const PLAIN: Motif = { path: "", wash: 0.55 };

const TREE: Motif = { path: "M12 2l6 8.5h-3l5.5 8h-7V22h-3v-3.5h-7l5.5-8H6z", wash: 0.3 };
const WATER: Motif = { path: "M4 12q2-3.5 4 0t4 0 4 0 4 0", width: 1.8, wash: 0.4 };
const FLAME: Motif = {
  path: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 1.5-4.5 3-6 .3 2 1 3 2 3.5C9 9 9.5 5 12 2z",
  wash: 1,
  isVivid: true,
};

const BY_NAME: [RegExp, Motif][] = [
  [/fire|flame|burning|heat/i, FLAME],
  [/grass|meadow|plant|moss|crop/i, GRASS],
  [/tree|forest|wood/i, TREE],
  [/food|sugar|seed|berr|grain/i, FOOD],
  [/water|river|lake|sea\b/i, WATER],
];

/** A layer's name tells what it is. One that we don't know, such as a scent, is a wash of its colour. */
export function motifFor(layer: string): Motif {
  return BY_NAME.find(([pattern]) => pattern.test(layer))?.[1] ?? PLAIN;
}

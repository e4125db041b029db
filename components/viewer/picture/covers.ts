import type { Terrain, WorldProfile } from "../../../engine/mod.ts";
import { FOOD, GRASS, type Motif, motifFor, PLAIN, STRIPES } from "./art/motifs.ts";
import { BLACK, blend, isDark, parseColor, type RGB, standOut } from "./colors.ts";
import type { Palette } from "./palette.ts";

/** How many strengths of a layer are told apart. */
export const LEVELS = 8;

/** Something that lies on cells: the world's own ground, or a layer. */
export interface Cover {
  /** Where its values are: in this layer or, if none is named, in the ground. */
  layer?: string;
  /** How much of it a value stands for, from 0 to `LEVELS`. */
  levelOf(value: number): number;
  /** At its fullest: the colour of a whole cell, of a cell too small for the motif, and of the motif. */
  wash: RGB;
  flat: RGB;
  detail: RGB;
  motif: Motif;
  /** Walls have square corners and an edge in the colour of `detail`. */
  isWall?: boolean;
}

export function valuesOf({ layer }: Cover, terrain: Terrain): ArrayLike<number> {
  return layer === undefined ? terrain.ground : terrain.layers[layer];
}

/** A world's covers, the lowest first. They recede behind agents; in a world that has none, they are the picture. */
export function coversOf({ ground, layers }: WorldProfile, palette: Palette, hasAgents: boolean): Cover[] {
  const covers = Object.entries(layers).map(([layer, { max, color }]): Cover => {
    const motif = motifFor(layer);
    const full = parseColor(color);
    const strength = hasAgents && !motif.isVivid ? motif.wash : Math.max(motif.wash, motif === PLAIN ? 1 : 0.5);
    return {
      layer,
      levelOf: (value) => Math.ceil(value / max * LEVELS),
      wash: blend(palette.ground, full, strength),
      flat: blend(palette.ground, full, Math.max(strength, motif === FOOD ? 0.8 : 0)),
      detail: motif.isVivid ? blend(full, [255, 240, 130], 0.8) : blend(palette.ground, full, hasAgents ? 0.6 : 1),
      motif,
    };
  });
  return [...covers, ...groundCovers(ground, palette)];
}

function groundCovers(kind: string | undefined, { ground, growth, wall }: Palette): Cover[] {
  const only = (wanted: number) => (value: number): number => value === wanted ? LEVELS : 0;
  switch (kind) {
    case "grass":
      return [{ levelOf: only(1), wash: growth, flat: growth, detail: standOut(growth, ground, 1.75), motif: GRASS }];
    case "food": {
      const detail = standOut(growth, ground, isDark(ground) ? 4.5 : 2);
      return [{ levelOf: only(1), wash: ground, flat: growth, detail, motif: FOOD }];
    }
    case "wall": {
      const roof = blend(ground, wall, 0.62);
      return [
        { levelOf: only(1), wash: roof, flat: roof, detail: wall, motif: PLAIN, isWall: true },
        { levelOf: only(2), wash: growth, flat: growth, detail: blend(growth, BLACK, 0.6), motif: STRIPES },
      ];
    }
    default:
      return [];
  }
}

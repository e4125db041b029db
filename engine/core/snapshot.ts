import { type Direction, FIRST_DIRECTION } from "./constants.ts";
import { xOf, yOf } from "./grid.ts";
import { colorAt, glyphAt, speciesAt } from "./population.ts";
import type { Run } from "./run.ts";

/** One agent at one moment. */
export interface Snapshot {
  id: number;
  species: string;
  x: number;
  y: number;
  glyph: string;
  color: string;
  /** Steps since its last meal, where agents starve. */
  hunger?: number;
  /** Whether it has mated, where agents do. */
  mated?: boolean;
  /** Whether it is in the middle of mating, where that takes time. */
  mating?: boolean;
  /** Whether the world has put it to sleep, where that happens. */
  asleep?: boolean;
  /** The direction that it faces, where agents do. */
  facing?: Direction;
}

export function snapshot(run: Run, slot: number): Snapshot {
  const result: Snapshot = {
    id: run.ids[slot],
    species: speciesAt(run, slot).name,
    x: xOf(run, run.cells[slot]),
    y: yOf(run, run.cells[slot]),
    glyph: glyphAt(run, slot),
    color: colorAt(run, slot),
  };
  if (run.description.facing) result.facing = FIRST_DIRECTION + run.traits[0][slot] as Direction;
  run.description.describe?.(run, slot, result);
  return result;
}

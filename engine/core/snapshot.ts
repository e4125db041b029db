import { xOf, yOf } from "./board.ts";
import type { Direction } from "./constants.ts";
import { directionOf } from "./directions.ts";
import { colorIn, glyphIn } from "./looks.ts";
import { speciesIn } from "./population.ts";
import type { Run } from "./run.ts";

/** One agent at one moment. A world's `describe` may add facts of its own. */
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

export function takeSnapshot(run: Run, slot: number, facts: object): Snapshot {
  const snapshot: Snapshot = {
    id: run.ids[slot],
    species: speciesIn(run, slot).name,
    x: xOf(run, run.cells[slot]),
    y: yOf(run, run.cells[slot]),
    glyph: glyphIn(run, slot),
    color: colorIn(run, slot),
  };
  if (run.hasFacing) snapshot.facing = directionOf(run.ways[slot]);
  return Object.assign(snapshot, facts);
}

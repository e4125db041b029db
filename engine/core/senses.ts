import { type Direction, FIRST_DIRECTION } from "./constants.ts";
import { choice } from "./errors.ts";
import { Bit, wrap, xOf, yOf } from "./grid.ts";
import { occupantOf } from "./moves.ts";
import { glyphAt, slotOf } from "./population.ts";
import type { Run } from "./run.ts";
import { turn } from "./turn.ts";

// What a critter on a torus can find out, given the run and the id with which it was built. One that was built
// outside any world, or has died, is alone on bare ground at (0, 0).

/** Reads something about a critter, or returns `otherwise` if it is dead or in no world. */
export function sense<Value>(
  run: Run | undefined,
  id: number,
  otherwise: Value,
  read: (run: Run, cell: number, slot: number) => Value,
): Value {
  const slot = !run ? -1 : run.ids[turn.slot] === id && run.cells[turn.slot] ? turn.slot : slotOf(run, id);
  if (slot < 0) return otherwise;
  occupantOf(run!, run!.cells[slot]);
  return read(run!, run!.cells[slot], slot);
}

export function senseX(run: Run | undefined, id: number): number {
  return sense(run, id, 0, xOf);
}

export function senseY(run: Run | undefined, id: number): number {
  return sense(run, id, 0, yOf);
}

export function senseTrait(run: Run | undefined, id: number, trait: number): number {
  return sense(run, id, 0, (run, _, slot) => run.traits[trait][slot]);
}

/** The glyph of the critter's neighbour, else `growth` for grass or food, else a space. */
export function senseNeighbor(run: Run | undefined, id: number, direction: Direction, growth: string): string {
  const way = choice(direction, FIRST_DIRECTION, 5, "a direction");
  return sense(run, id, " ", (run, cell) => {
    const next = wrap(run, cell, way), occupant = occupantOf(run, next);
    return occupant >= 0 ? glyphAt(run, occupant) : run.ground[next] & Bit.Growth ? growth : " ";
  });
}

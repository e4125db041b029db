import { type Direction, FIRST_DIRECTION } from "./constants.ts";
import { choice } from "./errors.ts";
import { Bit, wrap, xOf, yOf } from "./grid.ts";
import { occupantOf } from "./moves.ts";
import { glyphAt, slotOf, slotOn } from "./population.ts";
import type { Run } from "./run.ts";
import { turn } from "./turn.ts";

// What a critter on a torus can find out, given the run and the id with which it was built. One that was built
// outside any world, or has died, is alone on bare ground at (0, 0).

/** The critter's slot, with its cell up to date, or -1. */
export function locate(run: Run | undefined, id: number): number {
  const slot = !run ? -1 : run.ids[turn.slot] === id && run.cells[turn.slot] ? turn.slot : slotOf(run, id);
  if (slot >= 0 && run!.now) occupantOf(run!, run!.cells[slot]);
  return slot;
}

export function senseX(run: Run | undefined, id: number): number {
  const slot = locate(run, id);
  return slot < 0 ? 0 : xOf(run!, run!.cells[slot]);
}

export function senseY(run: Run | undefined, id: number): number {
  const slot = locate(run, id);
  return slot < 0 ? 0 : yOf(run!, run!.cells[slot]);
}

export function senseTrait(run: Run | undefined, id: number, trait: number): number {
  const slot = locate(run, id);
  return slot < 0 ? 0 : run!.traits[trait][slot];
}

/** The glyph of the critter's neighbour, else `growth` for grass or food, else a space. */
export function senseNeighbor(run: Run | undefined, id: number, direction: Direction, growth: string): string {
  const way = choice(direction, FIRST_DIRECTION, 5, "a direction"), slot = locate(run, id);
  if (slot < 0) return " ";
  const next = wrap(run!, run!.cells[slot], way), occupant = run!.now ? occupantOf(run!, next) : slotOn(run!, next);
  return occupant >= 0 ? glyphAt(run!, occupant) : run!.ground[next] & Bit.Growth ? growth : " ";
}

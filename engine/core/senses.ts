import { type Direction, FIRST_DIRECTION } from "./constants.ts";
import { choice } from "./errors.ts";
import { Bit } from "./grid.ts";
import type { Simulation } from "./simulation.ts";
import { turn } from "./turn.ts";

// What an agent on a torus can find out about itself. `run` is undefined for one that was built outside any world.

/** The slot of an agent, or -1 if it is dead or in no world. */
export function locate(run: Simulation | undefined, id: number): number {
  if (!run) return -1;
  const { population } = run, { slot } = turn;
  return turn.host === run && population.ids[slot] === id && population.cells[slot] ? slot : population.slotOf(id);
}

/** The cell of an agent, or 0. */
export function cellOf(run: Simulation | undefined, id: number): number {
  const slot = locate(run, id);
  return slot < 0 ? 0 : run!.population.cells[slot];
}

/** One of an agent's traits, or 0. */
export function traitOf(run: Simulation | undefined, id: number, trait: number): number {
  const slot = locate(run, id);
  return slot < 0 ? 0 : run!.population.traits[trait][slot];
}

/** The glyph of the agent's neighbour, else `growth` for grass or food, else a space. */
export function neighborOf(run: Simulation | undefined, id: number, direction: Direction, growth: string): string {
  const way = choice(direction, FIRST_DIRECTION, 5, "the direction"), cell = cellOf(run, id);
  if (!cell) return " ";
  const { grid, population } = run!, next = grid.wrap(cell, way), occupant = population.occupants[next];
  if (occupant) return population.glyphAt(occupant - 1);
  return grid.ground[next] & Bit.Growth ? growth : " ";
}

// Warming: the hottest loops read element 0 of each of their arrays first. V8 then checks each array's type once,
// and not once for each agent, which saves a fifth of their time.
//
// Twin calls: V8 inlines a call only while its place in the code has met at most four classes. So where a world has
// more stock species than that, those with an odd index are called from one place and the others from a second.
import type { Agent, AgentClass } from "./agent.ts";
import { Bit, type Grid } from "./grid.ts";
import { leading } from "./order.ts";

/** The most agents that options and inputs may bring into a world at one time. */
export const MAX_AGENTS = 4_000_000;

/** How a species has fared in a run. */
export interface Tally {
  alive: number;
  kills: number;
  /** Those born or converted in a step, so not those that were placed or added. */
  births: number;
}

/** A species within one run. */
export interface Species extends Tally {
  readonly name: string;
  /** Its position among the world's species, which are in order of name. */
  readonly index: number;
  readonly Class: AgentClass;
  /** A quiet species is a stock one that has no hooks, and could never tell when anyone's looks are read. */
  readonly quiet: boolean;
  /** Whether it was asked for, added or born. */
  listed: boolean;
  /** Whether it has ever had a member. */
  lived: boolean;
  /** Points that it has scored, beside one for each living member. */
  points: number;
}

/**
 * The agents of a run, as columns of numbers. A "slot" is a row; rows are in order of id. The dead stay in
 * their rows, on cell 0, until `compact` drops them.
 */
export interface Population<Kind extends Agent = Agent> extends Grid {
  readonly species: Species[];
  /** The rows in use, the dead included. */
  length: number;
  alive: number;
  nextId: number;
  readonly agents: Kind[];
  ids: Int32Array;
  cells: Int32Array;
  /** The index of each agent's species. */
  kinds: Int32Array;
  /** The world's own columns, such as hunger. They start at 0. */
  traits: Int32Array[];
  /** What the rules note for each agent within a step. */
  plans: Int32Array;
  /** Room to sort as many numbers as there are rows. */
  tickets: Float64Array;
  /** For each cell, its occupant's slot, if `Bit.Occupied` says that it has one. Empty where agents may share a cell. */
  readonly occupants: Int32Array;
  /** Whether any species is not quiet. Everyone's looks are then read after each step, into `colors` and `glyphs`. */
  watched: boolean;
  readonly colors: string[];
  readonly glyphs: string[];
}

function columnsOf({ ids, cells, kinds, traits }: Population): Int32Array[] {
  return [ids, cells, kinds, ...traits];
}

/** Makes room for `count` more rows. This may replace the columns. */
export function reserve(population: Population, count: number): void {
  const capacity = population.ids.length, needed = population.length + count;
  if (needed <= capacity) return;
  const columns = [population.plans, ...columnsOf(population)], size = Math.max(needed, capacity * 1.25 | 0);
  const all = new Int32Array(size * (columns.length + 2));
  population.tickets = new Float64Array(all.buffer, 0, size);
  [population.plans, population.ids, population.cells, population.kinds, ...population.traits] = columns.map(
    (old, i) => {
      const column = new Int32Array(all.buffer, 4 * size * (i + 2), size);
      if (capacity) column.set(old);
      return column;
    },
  );
}

export function speciesAt({ species, kinds }: Population, slot: number): Species {
  return species[kinds[slot]];
}

/** The slot of the living agent with this id, or -1. */
export function slotOf({ length, ids, cells }: Population, id: number): number {
  const slot = leading(length, (i) => ids[i] < id);
  return slot < length && ids[slot] === id && cells[slot] ? slot : -1;
}

export function colorAt(population: Population, slot: number): string {
  return population.watched ? population.colors[slot] : population.agents[slot].getColor();
}

export function glyphAt(population: Population, slot: number): string {
  return population.watched ? population.glyphs[slot] : population.agents[slot].toString();
}

/** Moves an agent to an empty cell, in a world of one to a cell. */
export function relocate({ ground, occupants, cells }: Population, slot: number, cell: number): void {
  ground[cells[slot]] &= ~Bit.Occupied;
  ground[cell] |= Bit.Occupied;
  occupants[cells[slot] = cell] = slot;
}

/** The slot of a cell's occupant, or -1, in a world of one to a cell. */
export function slotOn({ ground, occupants }: Population, cell: number): number {
  return ground[cell] & Bit.Occupied ? occupants[cell] : -1;
}

export function remove(population: Population, slot: number): void {
  population.ground[population.cells[slot]] &= Bit.Ground;
  population.cells[slot] = 0;
  population.alive--;
  speciesAt(population, slot).alive--;
}

/** Drops the rows of the dead. Slots change, ids do not. */
export function compact(population: Population): void {
  const { length, alive, cells, occupants, agents, colors, glyphs, plans: kept } = population;
  for (let slot = 0, count = 0; slot < length; slot++) {
    kept[count] = slot;
    count += -cells[slot] >>> 31;
  }
  for (const list of population.watched ? [agents, colors, glyphs] : [agents]) {
    for (let slot = 0; slot < alive; slot++) list[slot] = list[kept[slot]];
    list.length = alive;
  }
  for (const column of columnsOf(population)) {
    for (let slot = 0; slot < alive; slot++) column[slot] = column[kept[slot]];
    column.fill(0, alive, length);
  }
  if (occupants.length) { for (let slot = 0; slot < alive; slot++) occupants[cells[slot]] = slot; }
  population.length = alive;
}

import type { Agent, AgentClass } from "./agent.ts";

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
export interface Population<Kind extends Agent = Agent> {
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
  /** For each cell, its occupant's slot + 1. Empty where agents may share a cell. */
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
  const columns = columnsOf(population), size = Math.max(needed, capacity * 1.5 | 0);
  const all = new Int32Array(size * columns.length);
  [population.ids, population.cells, population.kinds, ...population.traits] = columns.map((old, i) => {
    all.set(old, size * i);
    return all.subarray(size * i, size * i + size);
  });
}

export function speciesAt({ species, kinds }: Population, slot: number): Species {
  return species[kinds[slot]];
}

/** The slot of the living agent with this id, or -1. */
export function slotOf({ length, ids, cells }: Population, id: number): number {
  let slot = 0;
  for (let leap = 1 << 24; leap; leap >>= 1) if (slot + leap < length && ids[slot + leap] <= id) slot += leap;
  return ids[slot] === id && cells[slot] ? slot : -1;
}

export function colorAt(population: Population, slot: number): string {
  return population.watched ? population.colors[slot] : population.agents[slot].getColor();
}

export function glyphAt(population: Population, slot: number): string {
  return population.watched ? population.glyphs[slot] : population.agents[slot].toString();
}

/** Moves an agent to an empty cell, in a world of one to a cell. */
export function relocate({ occupants, cells }: Population, slot: number, cell: number): void {
  occupants[cells[slot]] = 0;
  occupants[cells[slot] = cell] = slot + 1;
}

export function remove(population: Population, slot: number): void {
  if (population.occupants.length) population.occupants[population.cells[slot]] = 0;
  population.cells[slot] = 0;
  population.alive--;
  speciesAt(population, slot).alive--;
}

/** Drops the rows of the dead. Slots change, ids do not. */
export function compact(population: Population): void {
  const { length, alive, cells, occupants, agents, colors, glyphs } = population, kept = [];
  for (let slot = 0; slot < length; slot++) if (cells[slot]) occupants[cells[slot]] = kept.push(slot);
  for (const list of population.watched ? [agents, colors, glyphs] : [agents]) {
    for (let slot = 0; slot < alive; slot++) list[slot] = list[kept[slot]];
    list.length = alive;
  }
  for (const column of columnsOf(population)) {
    for (let slot = 0; slot < alive; slot++) column[slot] = column[kept[slot]];
    column.fill(0, alive, length);
  }
  population.length = alive;
}

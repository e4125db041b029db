import type { Agent } from "./agent.ts";
import type { Species } from "./species.ts";

/** The most agents that options and inputs may bring into a world at one time. */
export const MAX_AGENTS = 4_000_000;

/**
 * The agents of a run, as columns of numbers. A "slot" is a row; rows are in order of id. The dead stay in
 * their rows, on cell 0, until `compact` drops them.
 */
export class Population<Kind extends Agent = Agent> {
  /** The rows in use, the dead included. */
  length = 0;
  alive = 0;
  nextId = 0;
  readonly agents: Kind[] = [];
  /** The latest readings of `getColor` and `toString`, kept only while `watched`. */
  readonly colors: string[] = [];
  readonly glyphs: string[] = [];
  /** Whether any species could tell when its looks, or another's, are read. */
  watched = false;
  declare ids: Int32Array;
  declare cells: Int32Array;
  /** The index of each agent's species. */
  declare kinds: Int32Array;
  /** The step in which each was born. */
  declare birthSteps: Int32Array;
  /** The world's own columns, such as hunger. They start at 0. */
  declare traits: Int32Array[];
  declare readonly species: Species<Kind>[];
  /** For each cell, its occupant's slot + 1. Empty where agents may share a cell. */
  declare readonly occupants: Int32Array;
  #columns: Int32Array[];

  constructor(species: Species<Kind>[], traitCount: number, cellCount: number) {
    this.species = species;
    this.occupants = new Int32Array(cellCount);
    this.#columns = Array(4 + traitCount).fill(new Int32Array(0));
    this.reserve(1);
  }

  /** Makes room for `count` more rows. This may replace the columns. */
  reserve(count: number): void {
    const capacity = this.#columns[0].length;
    if (this.length + count <= capacity) return;
    const size = Math.max(this.length + count, capacity + (capacity >> 1));
    const buffer = new ArrayBuffer(4 * size * this.#columns.length);
    this.#columns = this.#columns.map((old, i) => {
      const column = new Int32Array(buffer, 4 * size * i, size);
      if (this.length) column.set(old);
      return column;
    });
    [this.ids, this.cells, this.kinds, this.birthSteps, ...this.traits] = this.#columns;
  }

  /** Starts a row for a new agent, and returns its slot. */
  append(species: Species<Kind>, cell: number, step: number): number {
    if (this.length === this.ids.length) this.reserve(1);
    const slot = this.length++;
    this.ids[slot] = this.nextId++;
    this.cells[slot] = cell;
    this.kinds[slot] = species.index;
    this.birthSteps[slot] = step;
    for (let i = 0; i < this.traits.length; i++) this.traits[i][slot] = 0;
    if (this.occupants.length) this.occupants[cell] = slot + 1;
    this.alive++;
    species.alive++;
    species.created++;
    return slot;
  }

  speciesAt(slot: number): Species<Kind> {
    return this.species[this.kinds[slot]];
  }

  /** The slot of the living agent with this id, or -1. */
  slotOf(id: number): number {
    let low = 0;
    for (let high = this.length; high - low > 1;) {
      const middle = low + high >> 1;
      if (this.ids[middle] > id) high = middle;
      else low = middle;
    }
    return low < this.length && this.ids[low] === id && this.cells[low] ? low : -1;
  }

  colorAt(slot: number): string {
    return this.watched ? this.colors[slot] : this.agents[slot].getColor();
  }

  glyphAt(slot: number): string {
    return this.watched ? this.glyphs[slot] : this.agents[slot].toString();
  }

  /** Moves an agent to an empty cell, in a world of one to a cell. */
  move(slot: number, cell: number): void {
    this.occupants[this.cells[slot]] = 0;
    this.occupants[cell] = slot + 1;
    this.cells[slot] = cell;
  }

  remove(slot: number): void {
    if (this.occupants.length) this.occupants[this.cells[slot]] = 0;
    this.cells[slot] = 0;
    this.alive--;
    this.speciesAt(slot).alive--;
  }

  /** Drops the rows of the dead. Slots change, ids do not. */
  compact(): void {
    const { length, alive, cells, occupants } = this;
    for (const list of this.watched ? [this.agents, this.colors, this.glyphs] : [this.agents]) {
      for (let slot = 0, kept = 0; slot < length; slot++) if (cells[slot]) list[kept++] = list[slot];
      list.length = alive;
    }
    const squeeze = (column: Int32Array): void => {
      for (let slot = 0, kept = 0; slot < length; slot++) {
        const living = -cells[slot] >>> 31;
        column[kept] = column[slot];
        kept += living;
      }
    };
    for (const column of this.#columns) if (column !== cells) squeeze(column);
    squeeze(cells);
    if (occupants.length) { for (let slot = 0; slot < alive; slot++) occupants[cells[slot]] = slot + 1; }
    this.length = alive;
  }
}

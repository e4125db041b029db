import type { Agent } from "./agent.ts";
import { type Direction, FIRST_DIRECTION } from "./constants.ts";
import { refuse, SpeciesError } from "./errors.ts";
import { Bit, Grid } from "./grid.ts";
import { hashText } from "./hash.ts";
import type { Setup } from "./options.ts";
import { Population } from "./population.ts";
import { randomArgument } from "./random.ts";
import type { Species } from "./species.ts";
import { beginTurn, keyed, keyStep, Purpose, turn } from "./turn.ts";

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
  /** The direction that it faces, where agents do. */
  facing?: Direction;
}

/**
 * Hears that an agent died or was converted. `cause` is `"fight"` or a word of the world's own, such as
 * `"starved"`; `by` names the species that did it, if one did.
 */
export type FateListener = (id: number, cause: string, by?: string) => void;

/** The state of one run, and what all rules do with it. A world's rules extend it and write `advance`. */
export abstract class Simulation<Kind extends Agent = Agent> {
  declare readonly setup: Setup;
  declare readonly grid: Grid;
  declare readonly population: Population<Kind>;
  /** The step that is being taken, or was taken last. */
  step = 0;
  /** The number of cells that are not wall. */
  openCells = 0;
  onFate: FateListener | undefined;
  #seedA: number;
  #seedB: number;

  constructor(setup: Setup) {
    const { description, options: { width, height, seed } } = this.setup = setup;
    const stock = Object.values(description.species);
    const species = setup.classes.map(([name, Class], index) => {
      const quiet = stock.includes(Class) && !description.observers?.includes(Class);
      return { name, index, Class, quiet, listed: false, created: 0, alive: 0, kills: 0, births: 0 } as Species<Kind>;
    });
    this.grid = new Grid(width, height);
    this.population = new Population(species, description.traits, description.shared ? 0 : this.grid.ground.length);
    this.openCells = width * height;
    this.#seedA = hashText(`${seed}`, 1);
    this.#seedB = hashText(`${seed}`, 0x5bd1e995);
  }

  /** The rules of one step. */
  protected abstract advance(): void;

  /** Lays the ground of a world that has no map. */
  landscape(): void {}

  /** Called for each new agent, once it is built. */
  protected welcome(_slot: number): void {}

  /** A random constructor argument. */
  protected argument(type: string): unknown {
    return randomArgument(type);
  }

  get ended(): boolean {
    const { species } = this.population, left = species.filter(({ alive }) => alive).length;
    return left < Math.min(2, species.filter(({ created }) => created).length || 1);
  }

  score(species: Species): number {
    return species.alive;
  }

  snapshot(slot: number): Snapshot {
    const { population, grid } = this, cell = population.cells[slot];
    const snapshot: Snapshot = {
      id: population.ids[slot],
      species: population.speciesAt(slot).name,
      x: grid.xOf(cell),
      y: grid.yOf(cell),
      glyph: population.glyphAt(slot),
      color: population.colorAt(slot),
    };
    if (this.setup.description.facing) snapshot.facing = FIRST_DIRECTION + population.traits[0][slot] as Direction;
    return snapshot;
  }

  /** The slots of those on a cell, in rising order. */
  slotsAt(cell: number): number[] {
    const occupant = this.population.occupants[cell];
    return occupant ? [occupant - 1] : [];
  }

  /** Whether a new agent may stand on the cell. */
  isFree(cell: number): boolean {
    const { occupants } = this.population;
    return !(this.grid.ground[cell] & Bit.Wall || occupants.length && occupants[cell]);
  }

  /** Runs `work`, which may call agents' methods, with this run's randomness. Their errors become `SpeciesError`s. */
  host<Result>(work: () => Result): Result {
    const { host, slot, id, method, draws, keyA, keyB } = turn;
    turn.host = this;
    turn.method = "";
    keyStep(this.#seedA, this.#seedB, this.step);
    try {
      return work();
    } catch (error) {
      if (!turn.method) throw error;
      throw new SpeciesError(this.population.speciesAt(turn.slot).name, turn.method, this.step, error);
    } finally {
      beginTurn(slot, id, draws);
      turn.host = host;
      turn.method = method;
      turn.keyA = keyA;
      turn.keyB = keyB;
    }
  }

  takeStep(): void {
    this.step++;
    this.host(this.#takeStep);
  }

  #takeStep = (): void => {
    const { population } = this;
    this.advance();
    if (population.length > population.alive * 1.125) population.compact();
    if (population.watched) this.#readLooks(0, population.length, Purpose.Look);
  };

  /** Creates an agent on a free cell, and returns its slot. `way` is its facing, where agents have one. */
  create(species: Species<Kind>, cell: number, args?: readonly unknown[], way?: number): number {
    const { population } = this;
    this.#admit(species);
    const slot = population.append(species, cell, this.step);
    if (this.setup.description.facing) {
      population.traits[0][slot] = way ?? keyed(population.ids[slot], Purpose.Facing) >>> 30;
    }
    this.#build(slot, species, args);
    return slot;
  }

  /** Creates an agent that is born in this step. */
  protected bear(species: Species<Kind>, cell: number, way?: number): number {
    species.births++;
    species.listed = true;
    return this.create(species, cell, undefined, way);
  }

  /** Turns an agent into a new one of another species, with the same id, cell and traits. */
  protected convert(slot: number, species: Species<Kind>, cause: string): void {
    const { population } = this;
    this.#admit(species);
    population.speciesAt(slot).alive--;
    population.kinds[slot] = species.index;
    species.alive++;
    species.created++;
    species.births++;
    species.listed = true;
    this.onFate?.(population.ids[slot], cause);
    this.#build(slot, species);
  }

  /** Removes an agent that has died. `killer` is the slot of the one that gets the credit. */
  protected kill(slot: number, cause: string, killer?: number): void {
    const { population } = this, by = killer === undefined ? undefined : population.speciesAt(killer);
    if (by) by.kills++;
    population.remove(slot);
    this.onFate?.(population.ids[slot], cause, by?.name);
  }

  /** Removes the agents from this slot on, without a trace in the tallies but for `created`. */
  removeFrom(first: number): void {
    const { population } = this;
    for (let slot = first; slot < population.length; slot++) if (population.cells[slot]) population.remove(slot);
    population.compact();
  }

  /** Hands the turn to an agent, and returns it so that `method` can be called. */
  protected ask(slot: number, method: string, purpose: number): Kind {
    beginTurn(slot, this.population.ids[slot], purpose);
    turn.method = method;
    return this.population.agents[slot];
  }

  #admit(species: Species): void {
    const { population } = this;
    if (species.quiet || population.watched) return;
    population.watched = true;
    this.#readLooks(0, population.length, Purpose.Look);
  }

  #build(slot: number, { Class }: Species<Kind>, args?: readonly unknown[]): void {
    const { population } = this;
    beginTurn(slot, population.ids[slot], Purpose.Birth);
    turn.method = "constructor";
    if (population.watched) population.colors[slot] = population.glyphs[slot] = "?";
    args ??= Class.parameters?.map((type) => this.argument(type));
    population.agents[slot] = args ? new Class(...args as never[]) : new Class();
    if (population.watched) this.#readLooks(slot, slot + 1, turn.draws);
    this.welcome(slot);
    turn.method = "";
  }

  #readLooks(first: number, end: number, purpose: number): void {
    const { agents, ids, cells, colors, glyphs } = this.population;
    for (let slot = first; slot < end; slot++) {
      // The dead keep their rows filled, as an array with gaps is slow.
      let color = "", glyph = "";
      if (cells[slot]) {
        beginTurn(slot, ids[slot], purpose);
        turn.method = "getColor";
        color = text(agents[slot].getColor());
        turn.method = "toString";
        glyph = text(agents[slot].toString());
      }
      colors[slot] = color;
      glyphs[slot] = glyph;
    }
  }
}

function text(value: unknown): string {
  return typeof value === "string" ? value : refuse("its result", "text", value);
}

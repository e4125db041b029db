import type { Agent } from "./agent.ts";
import { findCell, type Ground } from "./board.ts";
import { type Census, livingSlots, readTerrain, takeCensus, type Terrain } from "./census.ts";
import { checksum } from "./checksum.ts";
import type { Description } from "./description.ts";
import type { Grid } from "./grid.ts";
import { host } from "./hosting.ts";
import { groundOf } from "./inputs.ts";
import { findLayer } from "./layers.ts";
import { everyoneOn } from "./occupancy.ts";
import { findSpecies, slotWithId, type Species, type Tally } from "./population.ts";
import type { Rulebook } from "./rules.ts";
import type { Run } from "./run.ts";
import { NOBODY } from "./sentinels.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";

/** All that can be read of a world. Reading never changes its run. */
export class WorldState {
  readonly #present: { readonly run: Run };
  readonly #rules: Rulebook;

  /** @internal */
  constructor(present: { readonly run: Run }, rules: Rulebook) {
    this.#present = present;
    this.#rules = rules;
  }

  get #run(): Run {
    return this.#present.run;
  }

  /** Its defaults, options and species, as data. */
  get description(): Description {
    return this.#run.description;
  }

  /** Cells from west to east. */
  get width(): number {
    return this.#run.width;
  }

  /** Cells from north to south. */
  get height(): number {
    return this.#run.height;
  }

  /** The seed in use. */
  get seed(): number | string {
    return this.#run.options.seed;
  }

  /** The present values of the world's own options. */
  get options(): Readonly<Record<string, number>> {
    return Object.fromEntries(Object.entries(this.#run.settings).filter(([, value]) => value !== undefined));
  }

  /** Whether it has ended: by default, when nobody is left, or only one of several species. It can still be stepped. */
  get ended(): boolean {
    const run = this.#run;
    const { ended } = this.#rules;
    if (ended) return host(run, "ended", () => Boolean(ended(run.grid as Grid)));
    const isOneLeft = run.species.some(({ alive }) => alive === run.alive);
    return run.alive === 0 || (isOneLeft && run.species.some(({ hasLived, alive }) => hasLived && alive === 0));
  }

  /** The names of all its species, also those with no members, in order. */
  get speciesNames(): string[] {
    return this.#run.species.map(({ name }) => name);
  }

  /** Whether a species that is not the world's own was asked for, added or born. */
  get hasGuests(): boolean {
    const { species, description } = this.#run;
    return species.some(({ name, Class, isListed }) => isListed && description.species[name] !== Class);
  }

  /** @internal The id that the next agent will get. */
  get nextId(): number {
    return this.#run.nextId;
  }

  /** The number alive. */
  get population(): number {
    return this.#run.alive;
  }

  /** The number alive of each species that was asked for, added or born, in order of name. */
  get counts(): Record<string, number> {
    return this.#bySpecies(({ alive }) => alive);
  }

  /** The score of each species in `counts`, by this world's rules. */
  get scores(): Record<string, number> {
    const { score } = this.#rules;
    const scoreOf = ({ alive, kills, births, points }: Species): number => score({ alive, kills, births, points });
    return host(this.#run, "score", () => this.#bySpecies(scoreOf));
  }

  /** The living, kills and births of each species in `counts`. Kills break a tie in `scores`. */
  get tallies(): Record<string, Tally> {
    return this.#bySpecies(({ alive, kills, births }) => ({ alive, kills, births }));
  }

  /** The number alive of one species. */
  countOf(species: string): number {
    return findSpecies(this.#run, species).alive;
  }

  /** The ground of a cell. */
  ground(x: number, y: number): Ground {
    const run = this.#run;
    return groundOf(run, run.bytes[findCell(run, x, y, "ground")]);
  }

  /** A layer's value on a cell. */
  layer(name: string, x: number, y: number): number {
    return findLayer(this.#run.layers, name).values[findCell(this.#run, x, y, "layer")];
  }

  /** Everyone alive, in order of id. */
  agents(): Snapshot[] {
    return this.#snapshots(livingSlots(this.#run));
  }

  /** Everyone on a cell, in order of id. */
  at(x: number, y: number): Snapshot[] {
    return this.#snapshots(everyoneOn(this.#run, findCell(this.#run, x, y, "at")));
  }

  /** The living agent with this id. */
  agent(id: number): Snapshot | undefined {
    const slot = slotWithId(this.#run, id);
    return slot === NOBODY ? undefined : this.#snapshots([slot])[0];
  }

  /** The species' own object for the living agent with this id. Changing it changes the run, and is not recorded. */
  instance(id: number): Agent | undefined {
    const slot = slotWithId(this.#run, id);
    return slot === NOBODY ? undefined : this.#run.agents[slot];
  }

  /** Everyone alive, as arrays for drawing. `details` adds glyphs, facings and postures. */
  census({ details = false }: { details?: boolean } = {}): Census {
    const factsOf = details ? (slot: number): object => this.#factsOf(slot) : undefined;
    return host(this.#run, "describe", () => takeCensus(this.#run, factsOf));
  }

  /** The ground and the layers, as arrays for drawing. */
  terrain(): Terrain {
    return readTerrain(this.#run);
  }

  /** A fixed hash of the size, the ground, the layers, and each agent's id, species and cell. */
  checksum(): string {
    return checksum(this.#run);
  }

  #snapshots(slots: ArrayLike<number>): Snapshot[] {
    const run = this.#run;
    if (!slots.length) return [];
    return host(run, "describe", () => Array.from(slots, (slot) => takeSnapshot(run, slot, this.#factsOf(slot))));
  }

  #factsOf(slot: number): object {
    return this.#rules.describe(this.#run.grid as Grid, this.#run.agents[slot]);
  }

  #bySpecies<Value>(read: (species: Species) => Value): Record<string, Value> {
    const result: Record<string, Value> = {};
    for (const species of this.#run.species) if (species.isListed) result[species.name] = read(species);
    return result;
  }
}

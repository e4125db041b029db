import { choice } from "../../core/errors.ts";
import { Bit } from "../../core/grid.ts";
import { findSpecies } from "../../core/settlers.ts";
import { Simulation } from "../../core/simulation.ts";
import type { Species } from "../../core/species.ts";
import { beginTurn, Purpose, turn } from "../../core/turn.ts";
import { raiseBuildings } from "./buildings.ts";
import type { Person } from "./person.ts";
import { Medic } from "./species/medic.ts";
import { Zombie } from "./species/zombie.ts";
import { Mark } from "./streets.ts";

const SPRAY_REACH = 3;

/** Everyone acts on what the last step left; all move; medics cure; zombies bite. */
export class CityRules extends Simulation<Person> {
  /** The mark of each species: human or zombie. */
  #sides = Uint8Array.from(
    this.population.species,
    ({ Class }) => Class === Zombie || Class.prototype instanceof Zombie ? Mark.Zombie : Mark.Human,
  );
  #human = findSpecies(this, "human", "species") as Species<Person>;
  #zombie = findSpecies(this, "zombie", "species") as Species<Person>;
  #paces = new Uint8Array(0);
  #medics = new Set<number>();
  /** Who is where, for `slotsAt`: built when asked for, up to `#indexed`. */
  #index = new Map<number, number[]>();
  #indexed = 0;

  override landscape(): void {
    this.openCells = raiseBuildings(this.grid, this.setup.settings.buildings);
  }

  protected advance(): void {
    this.#forgetIndex();
    this.#act();
    this.#move();
    if (this.#medics.size) this.#cure();
    this.#bite();
  }

  #act(): void {
    const { length, agents, ids } = this.population;
    const paces = this.#paces.length < length ? this.#paces = new Uint8Array(ids.length) : this.#paces;
    turn.method = "act";
    for (let slot = 0; slot < length; slot++) {
      beginTurn(slot, ids[slot], Purpose.Choose);
      paces[slot] = choice(agents[slot].act(), 0, 3);
    }
  }

  #move(): void {
    const { length, cells, traits: [ways] } = this.population, { ground, offsets } = this.grid, paces = this.#paces;
    for (let slot = 0; slot < length; slot++) {
      const cell = cells[slot], offset = offsets[ways[slot]], pace = paces[slot];
      const first = pace + 1 >> 1 & ~ground[cell + offset] & Bit.Wall;
      const second = pace >> 1 & first & ~ground[cell + 2 * offset];
      ground[cell] = 0;
      cells[slot] = cell + (first + second) * offset;
    }
    this.#mark();
  }

  #mark(): void {
    const { length, cells, kinds } = this.population, { ground } = this.grid, sides = this.#sides;
    for (let slot = 0; slot < length; slot++) ground[cells[slot]] |= sides[kinds[slot]];
  }

  #cure(): void {
    const { cells, kinds, traits: [ways] } = this.population, { ground, offsets } = this.grid;
    const sprayed: number[] = [];
    for (const slot of this.#medics) {
      if (!(this.ask(slot, "spraying", Purpose.Coin) as Medic).spraying) continue;
      for (
        let cell = cells[slot], n = 0;
        n++ <= SPRAY_REACH && !(ground[cell] & Bit.Wall);
        cell += offsets[ways[slot]]
      ) {
        if (ground[cell] & Mark.Zombie) sprayed.push(cell);
      }
    }
    if (!sprayed.length) return;
    for (const cell of sprayed) ground[cell] = Mark.Spray;
    for (let slot = 0; slot < this.population.length; slot++) {
      if (ground[cells[slot]] & Mark.Spray && this.#sides[kinds[slot]] === Mark.Zombie) {
        this.convert(slot, this.#human, "cured");
      }
    }
    for (const cell of sprayed) ground[cell] = Mark.Human;
  }

  #bite(): void {
    const { length, cells, kinds } = this.population, { ground, stride } = this.grid, sides = this.#sides;
    const bitten: number[] = [];
    for (let slot = 0; slot < length; slot++) {
      if (sides[kinds[slot]] === Mark.Zombie) continue;
      const cell = cells[slot];
      const near = ground[cell] | ground[cell - 1] | ground[cell + 1] | ground[cell - stride] | ground[cell + stride];
      if (near & Mark.Zombie) bitten.push(slot);
    }
    for (const slot of bitten) {
      ground[cells[slot]] = 0;
      this.#medics.delete(slot);
      this.convert(slot, this.#zombie, "bitten");
    }
  }

  protected override welcome(slot: number): void {
    const { agents, cells, kinds } = this.population;
    this.grid.ground[cells[slot]] |= this.#sides[kinds[slot]];
    if (agents[slot] instanceof Medic) this.#medics.add(slot);
  }

  override removeFrom(first: number): void {
    const { length, cells } = this.population;
    for (let slot = first; slot < length; slot++) {
      this.grid.ground[cells[slot]] = 0;
      this.#medics.delete(slot);
    }
    super.removeFrom(first);
    this.#mark();
    this.#forgetIndex();
  }

  override get ended(): boolean {
    const any = (side: Mark, count: "alive" | "created"): boolean =>
      this.population.species.some((species) => this.#sides[species.index] === side && species[count]);
    return !any(Mark.Human, "alive") || any(Mark.Zombie, "created") && !any(Mark.Zombie, "alive");
  }

  override slotsAt(cell: number): number[] {
    if (!(this.grid.ground[cell] & (Mark.Human | Mark.Zombie))) return [];
    for (const { length, cells } = this.population; this.#indexed < length; this.#indexed++) {
      const where = cells[this.#indexed];
      if (!this.#index.get(where)?.push(this.#indexed)) this.#index.set(where, [this.#indexed]);
    }
    return this.#index.get(cell) ?? [];
  }

  #forgetIndex(): void {
    if (this.#indexed) this.#index.clear();
    this.#indexed = 0;
  }
}

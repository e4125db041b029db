import { Agent, type Direction } from "../../core/public/mod.ts";
import type { Attack } from "../attack.ts";

/** All that a fighter knows about the other. */
export class Opponent {
  readonly #species: string;
  readonly #color: string;

  constructor(species: string, color: string) {
    this.#species = species;
    this.#color = color;
  }

  /** The name of its species, in lower case. */
  getSpecies(): string {
    return this.#species;
  }

  /** Its CSS colour. */
  getColor(): string {
    return this.#color;
  }
}

/** The base class of the arena's species. */
export abstract class ArenaCritter extends Agent {
  /** Where to go in this step: north, east, south or west. */
  abstract getMoveDirection(): Direction;

  /** How to fight a critter of another species. */
  abstract getAttack(opponent: Opponent): Attack;
}

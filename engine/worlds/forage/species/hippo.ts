import { Direction } from "../../../core/public/mod.ts";
import { Attack } from "../../attack.ts";
import { ForageCritter } from "../critter.ts";

const LEG = 5;

/** Wanders until it has had a set number of meals. It scratches while it is hungry, and pounces once it is full. */
export class Hippo extends ForageCritter {
  static override parameters: readonly string[] = ["int"];
  /** The meals that it still wants. */
  hunger: number;
  #moves = 0;
  #heading = Direction.NORTH;

  constructor(hunger = 1) {
    super();
    this.hunger = hunger;
  }

  override getMove(): Direction {
    if (this.#moves++ % LEG === 0) this.#heading = this.random.direction();
    return this.#heading;
  }

  override eat(): boolean {
    if (this.hunger <= 0) return false;
    this.hunger--;
    return true;
  }

  override fight(): Attack {
    return this.hunger > 0 ? Attack.SCRATCH : Attack.POUNCE;
  }

  override getColor(): string {
    return this.hunger > 0 ? "gray" : "white";
  }

  override toString(): string {
    return `${this.hunger}`;
  }
}

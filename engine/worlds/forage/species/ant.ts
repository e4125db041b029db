import { Direction } from "../../../core/public/mod.ts";
import { Attack } from "../../attack.ts";
import { ForageCritter } from "../critter.ts";

/** Zigzags east, eats all that it finds, and always scratches. */
export class Ant extends ForageCritter {
  static override parameters: readonly string[] = ["boolean"];
  readonly walkSouth: boolean;
  #moves = 0;

  constructor(walkSouth = true) {
    super();
    this.walkSouth = walkSouth;
  }

  override getMove(): Direction {
    if (this.#moves++ % 2 === 0) return this.walkSouth ? Direction.SOUTH : Direction.NORTH;
    return Direction.EAST;
  }

  override eat(): boolean {
    return true;
  }

  override fight(): Attack {
    return Attack.SCRATCH;
  }

  override getColor(): string {
    return "red";
  }

  override toString(): string {
    return "%";
  }
}

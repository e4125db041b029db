import { Direction } from "../../../core/public/mod.ts";
import { Attack } from "../../attack.ts";
import { ArenaCritter } from "../critter.ts";

/** Zigzags east, climbing or falling as it goes, and always scratches. */
export class Ant extends ArenaCritter {
  readonly heading: Direction = this.random.chance(0.5) ? Direction.NORTH : Direction.SOUTH;
  #moves = 0;

  getMoveDirection(): Direction {
    return this.#moves++ % 2 === 0 ? Direction.EAST : this.heading;
  }

  getAttack(): Attack {
    return Attack.SCRATCH;
  }

  override getColor(): string {
    return "red";
  }

  override toString(): string {
    return "a";
  }
}

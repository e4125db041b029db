import { Direction } from "../../../core/public/mod.ts";
import { Attack } from "../../attack.ts";
import { ArenaCritter } from "../critter.ts";

const LEG = 5;

/** Lumbers five cells at a time in a random direction. It pounces until it is old, then forfeits. */
export class Hippo extends ArenaCritter {
  readonly oldAge: number = 300 + this.random.int(201);
  #moves = 0;
  #heading = Direction.NORTH;

  getMoveDirection(): Direction {
    if (this.#moves++ % LEG === 0) this.#heading = this.random.direction();
    return this.#heading;
  }

  getAttack(): Attack {
    return this.#moves < this.oldAge ? Attack.POUNCE : Attack.FORFEIT;
  }

  override getColor(): string {
    return "gray";
  }

  override toString(): string {
    return "h";
  }
}

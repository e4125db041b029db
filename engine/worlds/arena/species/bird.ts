import { Direction } from "../../../core/public/mod.ts";
import { Attack } from "../../attack.ts";
import { ArenaCritter } from "../critter.ts";

const { NORTH, EAST, SOUTH, WEST } = Direction;
const LOOP = [NORTH, NORTH, NORTH, EAST, EAST, EAST, EAST, SOUTH, SOUTH, SOUTH, WEST, WEST, WEST, WEST];

/** Flies clockwise round a small rectangle, and always roars. */
export class Bird extends ArenaCritter {
  #next = this.random.int(LOOP.length);

  getMoveDirection(): Direction {
    return LOOP[this.#next++ % LOOP.length];
  }

  getAttack(): Attack {
    return Attack.ROAR;
  }

  override getColor(): string {
    return "blue";
  }

  override toString(): string {
    return "b";
  }
}

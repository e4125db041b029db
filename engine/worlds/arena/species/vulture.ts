import { Direction } from "../../../core/public/mod.ts";
import { Attack } from "../../attack.ts";
import { ArenaCritter, type Opponent } from "../critter.ts";

const { NORTH, EAST, SOUTH, WEST } = Direction;
const LOOP = [NORTH, NORTH, NORTH, NORTH, WEST, WEST, WEST, SOUTH, SOUTH, SOUTH, SOUTH, EAST, EAST, EAST];

/** Circles anticlockwise. It scratches a hippo, and roars at all others. */
export class Vulture extends ArenaCritter {
  #next = this.random.int(LOOP.length);

  getMoveDirection(): Direction {
    return LOOP[this.#next++ % LOOP.length];
  }

  getAttack(opponent: Opponent): Attack {
    return opponent.getSpecies() === "hippo" ? Attack.SCRATCH : Attack.ROAR;
  }

  override getColor(): string {
    return "black";
  }

  override toString(): string {
    return "v";
  }
}

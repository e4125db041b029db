import { Direction } from "../../../core/public/mod.ts";
import { Attack } from "../../attack.ts";
import { ForageCritter } from "../critter.ts";

const SIDES = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];
const BEAKS = ["^", ">", "V", "<"];

/** Flies round a square and never eats. It roars at an ant, and pounces on all others. */
export class Bird extends ForageCritter {
  #moves = 0;
  #side = 0;

  override getMove(): Direction {
    this.#side = Math.floor(this.#moves++ / 3) % 4;
    return SIDES[this.#side];
  }

  override fight(glyph: string): Attack {
    return glyph === "%" ? Attack.ROAR : Attack.POUNCE;
  }

  override getColor(): string {
    return "blue";
  }

  override toString(): string {
    return BEAKS[this.#side];
  }
}

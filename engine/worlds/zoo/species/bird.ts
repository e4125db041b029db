import { Direction } from "../../../core/public/mod.ts";
import { FoodType, Speed } from "../constants.ts";
import { ZooCritter } from "../critter.ts";

const SIDES = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];
const BEAKS = ["^", ">", "v", "<"];

/** A fast grazer that flies round a square, and points the way that it last went. */
export class Bird extends ZooCritter {
  #moves = 0;
  #side = 0;

  getMove(): Direction {
    this.#side = Math.floor(this.#moves++ / 3) % 4;
    return SIDES[this.#side];
  }

  getFoodType(): FoodType {
    return FoodType.GRASS;
  }

  getSpeed(): Speed {
    return Speed.FAST;
  }

  override getColor(): string {
    return "red";
  }

  override toString(): string {
    return BEAKS[this.#side];
  }
}

import { Direction } from "../../../core/public/mod.ts";
import { FoodType, Speed } from "../constants.ts";
import { ZooCritter } from "../critter.ts";

/** A fast grazer that runs east, whatever is in the way. */
export class Lemming extends ZooCritter {
  getMove(): Direction {
    return Direction.EAST;
  }

  getFoodType(): FoodType {
    return FoodType.GRASS;
  }

  getSpeed(): Speed {
    return Speed.FAST;
  }

  override getColor(): string {
    return "blue";
  }

  override toString(): string {
    return "e";
  }
}

import { Direction } from "../../../core/public/mod.ts";
import { FoodType, Speed } from "../constants.ts";
import { ZooCritter } from "../critter.ts";

/** Never moves, and eats whatever faster thing runs into it. */
export class Rock extends ZooCritter {
  getMove(): Direction {
    return Direction.CENTER;
  }

  getFoodType(): FoodType {
    return FoodType.MEAT;
  }

  getSpeed(): Speed {
    return Speed.SLOW;
  }

  override getColor(): string {
    return "gray";
  }

  override toString(): string {
    return "o";
  }
}

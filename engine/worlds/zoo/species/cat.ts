import { Direction } from "../../../core/public/mod.ts";
import { FoodType, Speed } from "../constants.ts";
import { ZooCritter } from "../critter.ts";

const LEG = 5;

/** A hunter that prowls five cells at a time in a random direction. */
export class Cat extends ZooCritter {
  #moves = 0;
  #heading = Direction.NORTH;

  getMove(): Direction {
    if (this.#moves++ % LEG === 0) this.#heading = this.random.direction();
    return this.#heading;
  }

  getFoodType(): FoodType {
    return FoodType.MEAT;
  }

  getSpeed(): Speed {
    return Speed.MEDIUM;
  }

  override getColor(): string {
    return "magenta";
  }

  override toString(): string {
    return "c";
  }
}

import { Direction } from "../../../core/public/mod.ts";
import { FoodType, Speed } from "../constants.ts";
import { ZooCritter } from "../critter.ts";

/** A fast grazer that zigzags north-east, or south-west. */
export class Ant extends ZooCritter {
  static override parameters: readonly string[] = ["boolean"];
  readonly stepsNorth: boolean;
  #moves = 0;

  constructor(stepsNorth = true) {
    super();
    this.stepsNorth = stepsNorth;
  }

  getMove(): Direction {
    if (this.#moves++ % 2 === 0) return this.stepsNorth ? Direction.NORTH : Direction.SOUTH;
    return this.stepsNorth ? Direction.EAST : Direction.WEST;
  }

  getFoodType(): FoodType {
    return FoodType.GRASS;
  }

  getSpeed(): Speed {
    return Speed.FAST;
  }

  override getColor(): string {
    return "black";
  }

  override toString(): string {
    return "%";
  }
}

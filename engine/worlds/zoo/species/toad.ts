import { Direction } from "../../../core/public/mod.ts";
import { FoodType, Speed } from "../constants.ts";
import { Grazer } from "./grazer.ts";

/** Lies in wait, and snaps at a firefly that flashes beside it. It hops off to graze only when it is very hungry. */
export class Toad extends Grazer {
  /** The fights that it has won. */
  catches = 0;
  #fighting = false;

  override getMove(): Direction {
    this.#fighting = false;
    return this.find("✸") ?? (this.info.getHungerLevel() > 25 ? super.getMove() : Direction.CENTER);
  }

  override onWin(): void {
    this.catches++;
    this.#fighting = true;
  }

  override getFoodType(): FoodType {
    return this.#fighting ? FoodType.MEAT : FoodType.GRASS;
  }

  getSpeed(): Speed {
    return Speed.SLOW;
  }

  override getColor(): string {
    return "teal";
  }

  override toString(): string {
    return "T";
  }
}

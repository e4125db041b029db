import type { Direction } from "../../../core/constants.ts";
import { FoodType, Speed } from "../constants.ts";
import { Homebody } from "./homebody.ts";

const DIGESTION = 200;

/** Moves in wherever it sees a firefly flash, and snaps at the light. After a catch it is content with grass for a long while. */
export class Toad extends Homebody {
  /** Steps until it wants another firefly. */
  digesting = 0;
  #snapping = false;

  override getMove(): Direction {
    const flash = this.find("✸");
    if (flash) this.settleHere();
    if (this.digesting > 0) this.digesting--;
    this.#snapping = flash !== undefined && this.digesting === 0;
    return this.#snapping ? flash! : super.getMove();
  }

  override onWin(): void {
    this.digesting = DIGESTION;
  }

  override getFoodType(): FoodType {
    return this.#snapping ? FoodType.MEAT : FoodType.GRASS;
  }

  getSpeed(): Speed {
    return Speed.MEDIUM;
  }

  override getColor(): string {
    return "teal";
  }

  override toString(): string {
    return this.digesting > 0 ? "@" : "T";
  }
}

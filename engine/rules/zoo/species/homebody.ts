import { Direction } from "../../../core/constants.ts";
import { FoodType } from "../constants.ts";
import { ZooCritter } from "../critter.ts";

const { NORTH, EAST, SOUTH, WEST } = Direction;
const AROUND = [NORTH, EAST, SOUTH, WEST];
const PECKISH = 15;

/** What fireflies and toads share: they keep near a home while they are full, and roam for grass when they are not. */
export abstract class Homebody extends ZooCritter {
  homeX: number = this.info.getX();
  homeY: number = this.info.getY();
  #heading = this.random.direction();

  /** The direction of a neighbour with this glyph, if there is one. */
  protected find(glyph: string): Direction | undefined {
    return AROUND.find((direction) => this.info.getNeighbor(direction) === glyph);
  }

  protected settleHere(): void {
    this.homeX = this.info.getX();
    this.homeY = this.info.getY();
  }

  getMove(): Direction {
    if (this.info.getHungerLevel() < PECKISH) {
      const east = this.homeX - this.info.getX(), south = this.homeY - this.info.getY();
      const sideways = this.random.int(Math.abs(east) + Math.abs(south) + 1) < Math.abs(east);
      this.#heading = sideways ? (east > 0 ? EAST : WEST) : (south > 0 ? SOUTH : NORTH);
    } else this.#heading = this.find('"') ?? this.#heading;
    const ahead = this.info.getNeighbor(this.#heading);
    if (ahead !== " " && ahead !== '"') this.#heading = this.find(" ") ?? Direction.CENTER;
    return this.#heading;
  }

  getFoodType(): FoodType {
    return FoodType.GRASS;
  }
}

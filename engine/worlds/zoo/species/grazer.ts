import { Direction } from "../../../core/public/mod.ts";
import { FoodType } from "../constants.ts";
import { ZooCritter } from "../critter.ts";

const AROUND = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];
const PECKISH = 20;

/** What fireflies and toads share: they keep off the grass until they are hungry, and never walk into anyone. */
export abstract class Grazer extends ZooCritter {
  #heading = this.random.direction();

  /** The glyphs to its north, east, south and west. */
  protected lookAround(): string[] {
    return AROUND.map((direction) => this.info.getNeighbor(direction));
  }

  /** The direction of a neighbour with this glyph, if there is one. */
  protected find(glyph: string): Direction | undefined {
    return AROUND.find((direction) => this.info.getNeighbor(direction) === glyph);
  }

  getMove(): Direction {
    const grass = this.info.getHungerLevel() > PECKISH && this.find('"');
    if (this.info.getNeighbor(this.#heading) !== " ") this.#heading = this.random.direction();
    return grass || (this.info.getNeighbor(this.#heading) === " " ? this.#heading : Direction.CENTER);
  }

  getFoodType(): FoodType {
    return FoodType.GRASS;
  }
}

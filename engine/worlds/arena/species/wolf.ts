import { Direction } from "../../../core/public/mod.ts";
import { Attack } from "../../attack.ts";
import { ArenaCritter, type Opponent } from "../critter.ts";

const CLOCKWISE = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];
const WIDEST = 16;

/**
 * Hunts in a widening spiral, and starts a tight new one at every kill: where there was one, there may be more.
 * It knows how each stock species fights, and has to guess with a stranger.
 */
export class Wolf extends ArenaCritter {
  /** The length of the spiral's present side. */
  side = 1;
  #walked = 0;
  #corners = this.random.int(4);

  getMoveDirection(): Direction {
    if (this.#walked++ >= this.side) {
      this.#walked = 1;
      this.#corners++;
      // The ground is searched out: go and start again from a random side.
      if (this.side++ > WIDEST) this.side = 1 + this.random.int(WIDEST);
    }
    return CLOCKWISE[this.#corners % 4];
  }

  getAttack(opponent: Opponent): Attack {
    this.side = 1;
    const species = opponent.getSpecies();
    if (species === "ant") return Attack.ROAR;
    if (species === "hippo") return Attack.SCRATCH;
    if (species === "bird" || species === "vulture") return Attack.POUNCE;
    return this.random.pick([Attack.ROAR, Attack.POUNCE, Attack.SCRATCH]);
  }

  override getColor(): string {
    return "darkviolet";
  }

  override toString(): string {
    return "W";
  }
}

import { Direction } from "../../../core/public/mod.ts";
import { Speed } from "../constants.ts";
import { Cat } from "./cat.ts";

const MOVES_AWAKE = 8;
const LONGEST_NAP = 5;

/** A big, slow cat that naps after every eight moves, then goes on where it left off. */
export class Lion extends Cat {
  #moves = 0;
  #napLeft = 0;
  #asleep = false;

  override getMove(): Direction {
    this.#asleep = this.#napLeft > 0;
    if (this.#asleep) {
      this.#napLeft--;
      return Direction.CENTER;
    }
    if (++this.#moves % MOVES_AWAKE === 0) this.#napLeft = this.random.int(LONGEST_NAP + 1);
    return super.getMove();
  }

  override getSpeed(): Speed {
    return Speed.SLOW;
  }

  override getColor(): string {
    return "orange";
  }

  override toString(): string {
    return this.#asleep ? "Z" : "L";
  }
}

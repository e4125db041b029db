import { Action, Neighbor } from "../constants.ts";
import { KingdomCritter } from "../critter.ts";
import type { KingdomInfo } from "../info.ts";

const CHANT = ["fee", "fie", "foe", "fum"];

/** Hops until something is in the way, then turns right, chanting as it goes. */
export class Giant extends KingdomCritter {
  #moves = 0;

  override getMove(info: KingdomInfo): Action {
    this.#moves++;
    const front = info.getFront();
    if (front === Neighbor.OTHER) return Action.INFECT;
    return front === Neighbor.EMPTY ? Action.HOP : Action.RIGHT;
  }

  override getColor(): string {
    return "gray";
  }

  override toString(): string {
    return CHANT[Math.floor(this.#moves / 6) % 4];
  }
}

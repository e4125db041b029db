import { Action, Neighbor } from "../constants.ts";
import { KingdomCritter } from "../critter.ts";
import type { KingdomInfo } from "../info.ts";

/** Hops until something is in the way, then turns left. */
export class Bear extends KingdomCritter {
  static override parameters: readonly string[] = ["boolean"];
  readonly polar: boolean;
  #moves = 0;

  constructor(polar = false) {
    super();
    this.polar = polar;
  }

  override getMove(info: KingdomInfo): Action {
    this.#moves++;
    const front = info.getFront();
    if (front === Neighbor.OTHER) return Action.INFECT;
    return front === Neighbor.EMPTY ? Action.HOP : Action.LEFT;
  }

  override getColor(): string {
    return this.polar ? "white" : "black";
  }

  override toString(): string {
    return this.#moves % 2 === 0 ? "/" : "\\";
  }
}

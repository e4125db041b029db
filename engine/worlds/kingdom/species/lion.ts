import { Action, Neighbor } from "../constants.ts";
import { KingdomCritter } from "../critter.ts";
import type { KingdomInfo } from "../info.ts";

const COLORS = ["red", "green", "blue"];

/** Keeps away from the walls, steps aside for its own kind, and changes colour every three moves. */
export class Lion extends KingdomCritter {
  #moves = 0;
  #color = this.random.pick(COLORS);

  override getMove(info: KingdomInfo): Action {
    if (++this.#moves % 3 === 0) this.#color = this.random.pick(COLORS);
    const front = info.getFront();
    if (front === Neighbor.OTHER) return Action.INFECT;
    if (front === Neighbor.WALL || info.getRight() === Neighbor.WALL) return Action.LEFT;
    return front === Neighbor.SAME ? Action.RIGHT : Action.HOP;
  }

  override getColor(): string {
    return this.#color;
  }

  override toString(): string {
    return "L";
  }
}

import { Action, Neighbor } from "../constants.ts";
import { KingdomCritter } from "../critter.ts";
import type { KingdomInfo } from "../info.ts";

/** Spins on the spot, and infects any stranger that it comes to face. */
export class Flytrap extends KingdomCritter {
  override getMove(info: KingdomInfo): Action {
    return info.getFront() === Neighbor.OTHER ? Action.INFECT : Action.LEFT;
  }

  override getColor(): string {
    return "red";
  }

  override toString(): string {
    return "T";
  }
}

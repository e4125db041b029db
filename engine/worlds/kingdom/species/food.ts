import { Action } from "../constants.ts";
import { KingdomCritter } from "../critter.ts";

/** Never moves or turns. It only infects whatever stops in front of it. */
export class Food extends KingdomCritter {
  override getMove(): Action {
    return Action.INFECT;
  }

  override getColor(): string {
    return "green";
  }

  override toString(): string {
    return "F";
  }
}

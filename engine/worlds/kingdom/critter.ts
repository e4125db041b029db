import { Agent } from "../../core/public/mod.ts";
import { Action } from "./constants.ts";
import type { KingdomInfo } from "./info.ts";

/** The base class of the kingdom's species. Every method may be left out. */
export class KingdomCritter extends Agent {
  /** What to do in this turn. */
  getMove(_info: KingdomInfo): Action {
    return Action.LEFT;
  }
}

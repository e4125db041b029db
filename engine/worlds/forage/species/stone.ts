import { Attack } from "../../attack.ts";
import { ForageCritter } from "../critter.ts";

/** Never moves or eats, and roars at whatever runs into it. */
export class Stone extends ForageCritter {
  override fight(): Attack {
    return Attack.ROAR;
  }

  override getColor(): string {
    return "gray";
  }

  override toString(): string {
    return "S";
  }
}

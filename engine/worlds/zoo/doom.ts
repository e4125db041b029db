import { turn } from "../../core/turn.ts";
import { Trait } from "./constants.ts";

/** Makes the critter whose turn it is hungrier than any zoo lets it survive. */
export function doom(): void {
  turn.run!.traits[Trait.Hunger][turn.slot] = 1e9;
}

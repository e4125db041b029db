import type { Grid } from "../../core/public/mod.ts";
import type { Attack } from "../attack.ts";
import type { ForageCritter } from "./critter.ts";

export type ForageOption = "food" | "foodInterval" | "longestSleep" | "matingSteps" | "toss";
/**
 * `wakeStep` is the step at whose end a sleeper wakes up, and `dueStep` the one at whose end a mating critter's baby is
 * born; at other times they are 0. Once it has `mated`, `partner` is the other's id.
 */
export type ForageTrait = "wakeStep" | "dueStep" | "mated" | "partner";

/** Forage's grid. */
export type ForageGrid = Grid<ForageCritter, ForageOption, ForageTrait, ForageRules>;

/** Forage's rules that a variation can replace. */
export interface ForageRules {
  /** Whether the attacker wins against a defender that is awake and not mating, given the two's attacks. */
  attackerWins(grid: ForageGrid, attacker: ForageCritter, attack: Attack, defence: Attack): boolean;
  /** What happens when a critter moves to the cell of one of its own species. */
  mate(grid: ForageGrid, mover: ForageCritter, other: ForageCritter): void;
  /** The steps that a critter sleeps after a meal, this one included; 0 for no sleep. */
  sleepAfterMeal(grid: ForageGrid, critter: ForageCritter): number;
}

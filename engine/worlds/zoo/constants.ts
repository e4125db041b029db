import { type Constant, constants } from "../../core/constants.ts";

export const FIRST_FOOD_TYPE = 70720, FIRST_SPEED = 70728;

/** What a critter eats. */
export type FoodType = Constant<"FoodType">;
/** `GRASS` is eaten on entering its cell, `MEAT` on winning a fight. */
export const FoodType: Readonly<Record<"GRASS" | "MEAT", FoodType>> = /* @__PURE__ */ constants(
  "FoodType",
  FIRST_FOOD_TYPE,
  "GRASS",
  "MEAT",
);

/** When a critter moves, and how it fights. */
export type Speed = Constant<"Speed">;
/** `FAST` moves first, then `MEDIUM`, then `SLOW`. The slower critter wins a fight. */
export const Speed: Readonly<Record<"FAST" | "MEDIUM" | "SLOW", Speed>> = /* @__PURE__ */ constants(
  "Speed",
  FIRST_SPEED,
  "FAST",
  "MEDIUM",
  "SLOW",
);

/** The zoo's columns in `Population.traits`, the first being the tier of its moves. */
export const enum Trait {
  Speed,
  Hunger,
  Mated,
  EatsMeat,
}

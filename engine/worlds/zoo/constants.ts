import { type Constant, constants } from "../../core/public/mod.ts";

/** What a critter eats. */
export type FoodType = Constant<"FoodType">;
/** `GRASS` is eaten on entering its cell, `MEAT` on winning a fight. */
export const FoodType: Readonly<Record<"GRASS" | "MEAT", FoodType>> = constants(
  "FoodType",
  70720,
  "GRASS",
  "MEAT",
);

/** When a critter moves, and how it fights. */
export type Speed = Constant<"Speed">;
/** `FAST` moves first, then `MEDIUM`, then `SLOW`. The slower critter wins a fight. */
export const Speed: Readonly<Record<"FAST" | "MEDIUM" | "SLOW", Speed>> = constants(
  "Speed",
  70728,
  "FAST",
  "MEDIUM",
  "SLOW",
);

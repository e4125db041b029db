import { type Constant, constants } from "../../core/public/mod.ts";

/** What a critter does in its turn. */
export type Action = Constant<"Action">;
/** `HOP` forward, turn `LEFT` or `RIGHT`, or `INFECT` the critter in front. */
export const Action: Readonly<Record<"HOP" | "RIGHT" | "INFECT" | "LEFT", Action>> = constants(
  "Action",
  70736,
  "HOP",
  "RIGHT",
  "INFECT",
  "LEFT",
);

/** What is on a neighbouring cell. */
export type Neighbor = Constant<"Neighbor">;
/** Nothing (`EMPTY`), the `WALL`, a critter of the `SAME` species, or one of an `OTHER`. */
export const Neighbor: Readonly<Record<"EMPTY" | "WALL" | "SAME" | "OTHER", Neighbor>> = constants(
  "Neighbor",
  70744,
  "EMPTY",
  "WALL",
  "SAME",
  "OTHER",
);

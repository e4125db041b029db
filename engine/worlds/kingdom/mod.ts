import { defineWorld, type World, type WorldClass, type WorldOptions } from "../../core/public/mod.ts";
import { KINGDOM_AMENDMENT } from "../amendments.ts";
import { KingdomCritter } from "./critter.ts";
import { describe, infects, type KingdomRules, type KingdomTrait, step } from "./rules.ts";
import { Bear } from "./species/bear.ts";
import { Flytrap } from "./species/flytrap.ts";
import { Food } from "./species/food.ts";
import { Giant } from "./species/giant.ts";
import { Lion } from "./species/lion.ts";

export { Action, Neighbor } from "./constants.ts";
export type { KingdomInfo } from "./info.ts";
export type { KingdomGrid, KingdomRules } from "./rules.ts";
export { KingdomCritter };

/** The kingdom's options. */
export interface KingdomOptions extends WorldOptions<KingdomCritter> {
  /** The chance that an infection works when the infector has not just hopped. Some courses use 1. */
  infection?: number;
}

const species = { bear: Bear, flytrap: Flytrap, food: Food, giant: Giant, lion: Lion };

export type Kingdom = World;
/** A walled field where critters hop, turn, and infect the one in front. */
export const Kingdom: WorldClass<KingdomCritter, "infection", KingdomTrait, KingdomRules, typeof species> = defineWorld(
  {
    name: "kingdom",
    edges: "walls",
    neighbors: 4,
    facing: true,
    species,
    populations: { bear: 30, flytrap: 30, food: 30, giant: 30, lion: 30 },
    quiet: [Bear, Flytrap, Food, Giant, Lion],
    bases: { KingdomCritter },
    options: { infection: { default: 0.8 } },
    traits: ["hopStep", "infections"],
    step,
    describe,
    rules: { infects },
    amendment: KINGDOM_AMENDMENT,
  },
);

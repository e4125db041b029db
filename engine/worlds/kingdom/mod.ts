import type { Description } from "../../core/description.ts";
import type { WorldOptions } from "../../core/options.ts";
import { World } from "../../core/world.ts";
import { KingdomCritter } from "./critter.ts";
import { phases } from "./rules.ts";
import { Bear } from "./species/bear.ts";
import { Flytrap } from "./species/flytrap.ts";
import { Food } from "./species/food.ts";
import { Giant } from "./species/giant.ts";
import { Lion } from "./species/lion.ts";

export { Action, Neighbor } from "./constants.ts";
export type { KingdomInfo } from "./info.ts";
export { KingdomCritter };

const species = { bear: Bear, flytrap: Flytrap, food: Food, giant: Giant, lion: Lion };

/** A walled field where critters hop, turn, and infect the one in front. */
export class Kingdom extends World<WorldOptions<KingdomCritter>> {
  /** The stock species, to extend or test. */
  static readonly species: Readonly<typeof species> = species;
  /** Its defaults, options and species, as data. */
  static override readonly description: Description<KingdomCritter> = {
    name: "kingdom",
    width: 60,
    height: 40,
    speed: 10,
    populations: { bear: 30, flytrap: 30, food: 30, giant: 30, lion: 30 },
    species,
    bases: { KingdomCritter },
    facing: true,
    required: [],
    options: {},
    edges: "walls",
    shared: false,
    layers: {},
    neighbors: 4,
    traits: 3,
    phases,
  };
}

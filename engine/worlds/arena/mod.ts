import type { Description } from "../../core/description.ts";
import type { WorldOptions } from "../../core/options.ts";
import { World } from "../../core/world.ts";
import { ArenaCritter } from "./critter.ts";
import { phases } from "./rules.ts";
import { Ant } from "./species/ant.ts";
import { Bird } from "./species/bird.ts";
import { Hippo } from "./species/hippo.ts";
import { Vulture } from "./species/vulture.ts";
import { Wolf } from "./species/wolf.ts";

export { ArenaCritter, type Opponent } from "./critter.ts";

const species = { ant: Ant, bird: Bird, hippo: Hippo, vulture: Vulture, wolf: Wolf };

/** A torus where critters of different species fight when they meet. */
export class Arena extends World<WorldOptions<ArenaCritter>> {
  /** The stock species, to extend or test. */
  static readonly species: Readonly<typeof species> = species;
  /** Its defaults, options and species, as data. */
  static override readonly description: Description<ArenaCritter> = {
    name: "arena",
    width: 70,
    height: 50,
    speed: 20,
    populations: { ant: 60, bird: 40, hippo: 60, vulture: 10, wolf: 2 },
    species,
    bases: { ArenaCritter },
    required: ["getMoveDirection", "getAttack"],
    options: {},
    edges: "wrap",
    shared: false,
    facing: false,
    layers: {},
    neighbors: 4,
    traits: 0,
    phases,
  };
}

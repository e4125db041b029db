import type { Description } from "../../core/description.ts";
import type { WorldOptions } from "../../core/options.ts";
import { World } from "../../core/world.ts";
import { ForageCritter, HEIGHT, WIDTH } from "./critter.ts";
import { argument, describe, farewell, landscape, phases } from "./rules.ts";
import { Ant } from "./species/ant.ts";
import { Bird } from "./species/bird.ts";
import { Hippo } from "./species/hippo.ts";
import { Stone } from "./species/stone.ts";
import { Vulture } from "./species/vulture.ts";

export { ForageCritter };

const species = { ant: Ant, bird: Bird, hippo: Hippo, stone: Stone, vulture: Vulture };

/** A torus where critters eat, sleep it off, fight and mate, for points. */
export class Forage extends World<WorldOptions<ForageCritter>> {
  /** The stock species, to extend or test. */
  static readonly species: Readonly<typeof species> = species;
  /** Its defaults, options and species, as data. */
  static override readonly description: Description<ForageCritter> = {
    name: "forage",
    width: WIDTH,
    height: HEIGHT,
    speed: 10,
    populations: { ant: 25, bird: 25, hippo: 25, stone: 25, vulture: 25 },
    species,
    bases: { ForageCritter },
    ground: "food",
    required: [],
    options: {},
    edges: "wrap",
    shared: false,
    facing: false,
    layers: {},
    neighbors: 4,
    traits: 3,
    phases,
    landscape,
    farewell,
    argument,
    describe,
  };
}

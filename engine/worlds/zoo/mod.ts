import type { Description } from "../../core/description.ts";
import type { WorldOptions } from "../../core/options.ts";
import { World } from "../../core/world.ts";
import { ZooCritter } from "./critter.ts";
import { describe, landscape, phases, welcome } from "./rules.ts";
import { Ant } from "./species/ant.ts";
import { Bird } from "./species/bird.ts";
import { Cat } from "./species/cat.ts";
import { Firefly } from "./species/firefly.ts";
import { Lemming } from "./species/lemming.ts";
import { Lion } from "./species/lion.ts";
import { Rock } from "./species/rock.ts";
import { Toad } from "./species/toad.ts";

export { doom as giveUp } from "./doom.ts";
export { FoodType, Speed } from "./constants.ts";
export { ZooCritter, type ZooInfo } from "./critter.ts";

/** The zoo's options. */
export interface ZooOptions extends WorldOptions<ZooCritter> {
  /** The share of cells with grass at the start, unless a map sets them. */
  grass?: number;
  /** The chance, in each step, that a bare cell grows grass. */
  regrowth?: number;
  /** The hunger at which a critter dies. */
  starvation?: number;
}

const species = {
  ant: Ant,
  bird: Bird,
  cat: Cat,
  firefly: Firefly,
  lemming: Lemming,
  lion: Lion,
  rock: Rock,
  toad: Toad,
};

/** A grassy torus where critters graze, hunt, mate and starve. */
export class Zoo extends World<ZooOptions> {
  /** The stock species, to extend or test. */
  static readonly species: Readonly<typeof species> = species;
  /** Its defaults, options and species, as data. */
  static override readonly description: Description<ZooCritter> = {
    name: "zoo",
    width: 50,
    height: 50,
    speed: 10,
    populations: { ant: 25, bird: 25, cat: 25, firefly: 80, lion: 25, toad: 6 },
    species,
    observers: [Firefly, Toad],
    bases: { ZooCritter },
    required: ["getMove", "getFoodType", "getSpeed"],
    options: {
      grass: { default: 0.15, fixed: true },
      // 1/512. With a division here, a bundler would keep the zoo in a page that does not use it.
      regrowth: { default: 0.001953125 },
      starvation: { default: 50, min: 1, max: 1e9 },
    },
    ground: "grass",
    edges: "wrap",
    shared: false,
    facing: false,
    layers: {},
    neighbors: 4,
    traits: 4,
    phases,
    landscape,
    welcome,
    describe,
  };
}

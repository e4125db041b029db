import { defineWorld, type World, type WorldClass, type WorldOptions } from "../../core/public/mod.ts";
import { ZOO_AMENDMENT } from "../amendments.ts";
import { ZooCritter } from "./critter.ts";
import {
  born,
  describe,
  eat,
  landscape,
  mate,
  moverWins,
  step,
  type ZooOption,
  type ZooRules,
  type ZooTrait,
} from "./rules.ts";
import { Ant } from "./species/ant.ts";
import { Bird } from "./species/bird.ts";
import { Cat } from "./species/cat.ts";
import { Firefly } from "./species/firefly.ts";
import { Lemming } from "./species/lemming.ts";
import { Lion } from "./species/lion.ts";
import { Rock } from "./species/rock.ts";
import { Toad } from "./species/toad.ts";

export { FoodType, Speed } from "./constants.ts";
export { ZooCritter, type ZooInfo } from "./critter.ts";
export { giveUp, type ZooGrid, type ZooRules } from "./rules.ts";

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

export type Zoo = World;
/** A grassy torus where critters graze, hunt, mate and starve. */
export const Zoo: WorldClass<ZooCritter, ZooOption, ZooTrait, ZooRules, typeof species> = defineWorld({
  name: "zoo",
  width: 50,
  height: 50,
  neighbors: 4,
  ground: "grass",
  species,
  populations: { ant: 25, bird: 25, cat: 25, firefly: 80, lion: 25, toad: 6 },
  quiet: [Ant, Bird, Cat, Lemming, Lion, Rock],
  bases: { ZooCritter },
  required: ["getMove", "getFoodType", "getSpeed"],
  options: {
    grass: { default: 0.15, fixed: true },
    regrowth: { default: 0.001953125 }, // 1 in 512
    starvation: { default: 50, min: 1, max: 1e9 },
  },
  traits: ["slowness", "hunger", "mated"],
  landscape,
  step,
  born,
  describe,
  rules: { moverWins, mate, eat },
  amendment: ZOO_AMENDMENT,
});

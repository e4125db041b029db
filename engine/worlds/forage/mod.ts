import { defineWorld, type World, type WorldClass, type WorldOptions } from "../../core/public/mod.ts";
import { FORAGE_AMENDMENT } from "../amendments.ts";
import { argument } from "./arguments.ts";
import { ForageCritter, HEIGHT, WIDTH } from "./critter.ts";
import type { ForageOption, ForageRules, ForageTrait } from "./grid.ts";
import { attackerWins, describe, landscape, mate, reset, sleepAfterMeal, step } from "./rules.ts";
import { Ant } from "./species/ant.ts";
import { Bird } from "./species/bird.ts";
import { Hippo } from "./species/hippo.ts";
import { Stone } from "./species/stone.ts";
import { Vulture } from "./species/vulture.ts";

export type { ForageGrid, ForageRules } from "./grid.ts";
export { ForageCritter };

/** Forage's options. */
export interface ForageOptions extends WorldOptions<ForageCritter> {
  /** The share of cells with food at the start, unless a map sets them. */
  food?: number;
  /** The steps from one new piece of food to the next. */
  foodInterval?: number;
  /** The most steps that a critter sleeps after a meal. */
  longestSleep?: number;
  /** The steps that mating takes. */
  matingSteps?: number;
  /** The chance that the attacker wins when both pick the same attack. */
  toss?: number;
}

const species = { ant: Ant, bird: Bird, hippo: Hippo, stone: Stone, vulture: Vulture };

export type Forage = World;
/** A torus where critters eat, sleep it off, fight and mate, for points. */
export const Forage: WorldClass<ForageCritter, ForageOption, ForageTrait, ForageRules, typeof species> = defineWorld({
  name: "forage",
  width: WIDTH,
  height: HEIGHT,
  ground: "food",
  species,
  populations: { ant: 25, bird: 25, hippo: 25, stone: 25, vulture: 25 },
  quiet: [Ant, Bird, Hippo, Stone, Vulture],
  bases: { ForageCritter },
  options: {
    food: { default: 0.05, fixed: true },
    foodInterval: { default: 50, min: 1, max: 1000 },
    longestSleep: { default: 40, min: 1, max: 1000 },
    matingSteps: { default: 20, min: 1, max: 1000 },
    toss: { default: 0.5 },
  },
  traits: ["wakeStep", "dueStep", "mated", "partner"],
  landscape,
  step,
  reset,
  argument,
  describe,
  rules: { attackerWins, mate, sleepAfterMeal },
  amendment: FORAGE_AMENDMENT,
});

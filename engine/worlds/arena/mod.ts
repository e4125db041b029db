import { defineWorld, type World, type WorldClass, type WorldOptions } from "../../core/public/mod.ts";
import { ARENA_AMENDMENT } from "../amendments.ts";
import { ArenaCritter } from "./critter.ts";
import { type ArenaRules, attackerWins, meet, step } from "./rules.ts";
import { Ant } from "./species/ant.ts";
import { Bird } from "./species/bird.ts";
import { Hippo } from "./species/hippo.ts";
import { Vulture } from "./species/vulture.ts";
import { Wolf } from "./species/wolf.ts";

export { ArenaCritter, Opponent } from "./critter.ts";
export type { ArenaGrid, ArenaRules } from "./rules.ts";

/** The arena's options. */
export interface ArenaOptions extends WorldOptions<ArenaCritter> {
  /** The chance that the attacker wins when both pick the same attack. */
  toss?: number;
}

const species = { ant: Ant, bird: Bird, hippo: Hippo, vulture: Vulture, wolf: Wolf };

export type Arena = World;
/** A torus where critters of different species fight when they meet. */
export const Arena: WorldClass<ArenaCritter, "toss", never, ArenaRules, typeof species> = defineWorld({
  name: "arena",
  width: 70,
  height: 50,
  speed: 20,
  neighbors: 4,
  species,
  populations: { ant: 60, bird: 40, hippo: 60, vulture: 10, wolf: 2 },
  quiet: [Ant, Bird, Hippo, Vulture, Wolf],
  bases: { ArenaCritter },
  required: ["getMoveDirection", "getAttack"],
  options: { toss: { default: 0.5 } },
  step,
  rules: { meet, attackerWins },
  amendment: ARENA_AMENDMENT,
});

import { defineWorld, type World, type WorldClass, type WorldOptions } from "../../core/public/mod.ts";
import { landscape } from "./buildings.ts";
import { type CityOption, type CityRules, HUMAN_TURN, type Person, ZOMBIE_TURN } from "./person.ts";
import { bite, born, cure, ended, sees, step } from "./rules.ts";
import { Human } from "./species/human.ts";
import { Medic } from "./species/medic.ts";
import { Zombie } from "./species/zombie.ts";

export type { CityGrid, CityRules } from "./person.ts";
export { Human, type Person, Zombie };

/** The city's options. */
export interface CityOptions extends WorldOptions<Person> {
  /** The number of rectangles that are built, unless a map sets the walls. By default they cover about half. */
  buildings?: number;
  /** The cells that a person sees straight ahead. */
  sight?: number;
  /** The chance that a human who sees no zombie faces a random direction. */
  humanTurn?: number;
  /** The chance that a zombie that sees no human faces a random direction. */
  zombieTurn?: number;
}

const species = { human: Human, medic: Medic, zombie: Zombie };

export type City = World;
/** A walled city where humans flee and zombies bite. */
export const City: WorldClass<Person, CityOption, never, CityRules, typeof species> = defineWorld({
  name: "city",
  width: 200,
  height: 200,
  speed: 30,
  edges: "walls",
  neighbors: 4,
  shared: true,
  facing: true,
  ground: "wall",
  species,
  populations: { human: 1000, zombie: 1 },
  quiet: [Human, Medic, Zombie],
  bases: { Human, Zombie } as Record<string, typeof Person>,
  options: {
    buildings: { max: 100_000, fixed: true },
    sight: { default: 10, max: 4096 },
    humanTurn: { default: HUMAN_TURN },
    zombieTurn: { default: ZOMBIE_TURN },
  },
  landscape,
  step,
  born,
  ended,
  rules: { sees, cure, bite },
});

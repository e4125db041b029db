import type { Description } from "../../core/description.ts";
import type { WorldOptions } from "../../core/options.ts";
import { World } from "../../core/world.ts";
import { landscape } from "./buildings.ts";
import { HUMAN_TURN, type Person, ZOMBIE_TURN } from "./person.ts";
import { ended, phases, welcome } from "./rules.ts";
import { Human } from "./species/human.ts";
import { Medic } from "./species/medic.ts";
import { Zombie } from "./species/zombie.ts";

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

/** A walled city where humans flee and zombies bite. */
export class City extends World<CityOptions> {
  /** The stock species, to extend or test. */
  static readonly species: Readonly<typeof species> = species;
  /** Its defaults, options and species, as data. */
  static override readonly description: Description<Person> = {
    name: "city",
    width: 200,
    height: 200,
    speed: 30,
    populations: { human: 1000, zombie: 1 },
    species,
    bases: { Human, Zombie },
    options: {
      buildings: { max: 100_000, fixed: true },
      sight: { default: 10, max: 4096 },
      humanTurn: { default: HUMAN_TURN },
      zombieTurn: { default: ZOMBIE_TURN },
    },
    ground: "wall",
    shared: true,
    facing: true,
    required: [],
    edges: "walls",
    layers: {},
    neighbors: 4,
    traits: 2,
    phases,
    landscape,
    welcome,
    ended,
  };
}

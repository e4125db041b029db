import type { AgentClass, World } from "../../../mod.ts";
import type { Loaded } from "../subject.ts";
import { watched, type Watcher } from "../watched.ts";
import { type Situation, USUAL_STEPS } from "./situations.ts";
import { strangerClasses } from "./strangers.ts";
import type { Setting } from "./terms.ts";

/** A crowd needs room, also where one critter alone is given little. */
const CROWD_SIDE = 30;

/** The classes of one load, ready to play situations: the watched species, and the strangers. */
export class Cast {
  readonly #loaded: Loaded;
  readonly #setting: Setting;
  readonly #Watched: AgentClass;
  #watcher!: Watcher;

  constructor(loaded: Loaded, setting: Setting, isForSamples: boolean) {
    const { methods, answering, steady, parameters } = setting.setup;
    const hooks = methods.filter((method) => !answering.includes(method));
    const recorded = isForSamples ? methods.filter((method) => !steady.includes(method)) : methods;
    this.#loaded = loaded;
    this.#setting = setting;
    this.#Watched = watched(loaded.classes[setting.species], recorded, {
      beforeBirth: () => this.#watcher.beforeBirth?.(),
      born: (agent, args) => this.#watcher.born(agent, args),
      beforeCall: (agent, method) => this.#watcher.beforeCall?.(agent, method),
      answered: (agent, method, args, answer) => this.#watcher.answered(agent, method, args, answer),
    }, hooks);
    // A class that does not ask for its arguments still gets them, so that this one mistake costs only one check.
    if (!takesParameters(this.#Watched, parameters)) {
      Object.defineProperty(this.#Watched, "parameters", { value: parameters });
    }
  }

  /** An empty world for a situation. From now on, the species' calls go to this watcher. */
  createWorld(situation: Situation, watcher: Watcher): World {
    const { species, setup, staging } = this.#setting;
    const { World, classes } = this.#loaded;
    const side = staging?.side && (situation.roles.length > 1 ? CROWD_SIDE : staging.side);
    const strangers = strangerClasses(this.#setting, situation, this.#loaded);
    this.#watcher = watcher;
    const world = new World({
      ...setup.options,
      ...staging?.options,
      ...situation.steps <= USUAL_STEPS && staging?.shortcuts,
      ...side && { width: side, height: side },
      seed: situation.seed,
      populations: {},
      species: { ...staging ? {} : classes, ...strangers, [species]: this.#Watched },
    });
    // A world's own setup may have brought in agents.
    if (world.population > 0) world.clear();
    return world;
  }
}

/** Whether a class asks the world for arguments of these types. It may ask for more after them. */
export function takesParameters({ parameters }: AgentClass, types: readonly string[]): boolean {
  return types.every((type, index) => parameters?.[index] === type);
}

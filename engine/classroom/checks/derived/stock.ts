import type { Aspect } from "../data/mod.ts";
import { plainSetup } from "../lives/setup.ts";
import { type Setting, settingOf } from "../lives/terms.ts";
import { Trials } from "../lives/trials.ts";
import type { Loaded, Subject } from "../subject.ts";
import { observeCertainties, observeChances } from "./observe.ts";

interface Model {
  trials: Trials;
  certainties: Aspect[];
  chances?: Aspect[];
}

/** A world's own species, as solutions. Each is observed when it is first needed. */
export class StockModels {
  readonly #open: (seed: number | string) => Loaded["World"];
  readonly #models = new Map<string, Model>();
  /** Set by whoever uses them now, as the models outlive a job. */
  beginLap: Subject["beginLap"] = () => {};

  constructor(open: (seed: number | string) => Loaded["World"]) {
    this.#open = open;
  }

  get names(): string[] {
    return Object.keys(this.#open(1).description.species);
  }

  settingOf(species: string): Setting {
    return this.#modelOf(species).trials.setting;
  }

  /** The aspects in which chance has no part. */
  certaintiesOf(species: string): Aspect[] {
    return this.#modelOf(species).certainties;
  }

  certaintyOf(species: string, method: string): Aspect {
    const aspect = this.certaintiesOf(species).find((each) => each.method === method);
    if (!aspect) throw new Error(`the world's own ${species} gives no certain answers in ${method}()`);
    return aspect;
  }

  /** The other aspects, roughly. */
  chancesOf(species: string): Aspect[] {
    const model = this.#modelOf(species);
    model.chances ??= observeChances(model.trials);
    return model.chances;
  }

  #modelOf(species: string): Model {
    const known = this.#models.get(species);
    if (known) return known;
    if (!this.names.includes(species)) throw new Error(`the world has no ${species} of its own`);
    const load = (seed: number | string): Loaded => {
      const World = this.#open(seed);
      return { World, classes: { [species]: World.description.species[species] } };
    };
    const loaded = load(1);
    const setting = settingOf(species, plainSetup(species, loaded), loaded.World.description);
    const trials = new Trials({ species, load, beginLap: () => this.beginLap() }, setting);
    const model = { trials, certainties: observeCertainties(trials) };
    this.#models.set(species, model);
    return model;
  }
}

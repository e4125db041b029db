import type { Aspect, Odds } from "../data/mod.ts";
import { stockSetup } from "../lives/setup.ts";
import { type Setting, settingOf } from "../lives/terms.ts";
import { Trials } from "../lives/trials.ts";
import type { Loaded, Subject } from "../subject.ts";
import { observeRoughly, transcribeOnce } from "./observe.ts";

interface Model {
  trials: Trials;
  firstLook: Aspect[];
  aspects?: Aspect[];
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

  /** A method in which chance has no part. */
  certaintyOf(species: string, method: string): Aspect {
    const aspect = this.firstLookAt(species).find((each) => each.method === method);
    if (!aspect) throw new Error(`the world's own ${species} is never asked ${method}()`);
    return aspect;
  }

  /** Each aspect as one run of the situations showed it. */
  firstLookAt(species: string): Aspect[] {
    return this.#modelOf(species).firstLook;
  }

  /** Each aspect with its odds, roughly. */
  aspectsOf(species: string): Aspect[] {
    const model = this.#modelOf(species);
    model.aspects ??= observeRoughly(model.trials);
    return model.aspects;
  }

  oddsOf(species: string, method: string): Odds | undefined {
    return this.aspectsOf(species).find((each) => each.method === method)?.odds;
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
    const setting = settingOf(species, stockSetup(species, loaded), loaded.World.description);
    const trials = new Trials({ species, load, hasStaticState: false, beginLap: () => this.beginLap() }, setting);
    const model = { trials, firstLook: transcribeOnce(trials) };
    this.#models.set(species, model);
    return model;
  }
}

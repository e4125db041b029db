import type { Ground } from "./board.ts";
import type { Description } from "./description.ts";
import { fail, shaped } from "./errors.ts";
import type { FateListener, WorldEvent } from "./events.ts";
import type { Grid } from "./grid.ts";
import { host } from "./hosting.ts";
import type { Input } from "./inputs.ts";
import { checkSeed, copyPlacement, readOptions, type Traits, type WorldOptions } from "./options.ts";
import { slotWithId } from "./population.ts";
import { callAgent } from "./questions.ts";
import type { Rulebook } from "./rules.ts";
import { NOBODY } from "./sentinels.ts";
import { withSpecies } from "./species-fault.ts";
import { Timeline } from "./timeline.ts";
import { WorldState } from "./world-state.ts";

/** A run as JSON: enough to repeat it exactly, given the same species. */
export interface RunRecord {
  version: 1;
  /** The world's name, such as `"zoo"`. */
  rules: string;
  options: Omit<WorldOptions, "species">;
  inputs: Input[];
  steps: number;
  checksum: string;
  /** The revision of the world's rules. Left out, it is 1. */
  revision?: number;
}

/** What all worlds can do. `defineWorld` makes each world's class, such as `Zoo`. */
export abstract class World extends WorldState {
  /** The world's defaults, options and species, as data. */
  declare static readonly description: Description;
  /** Its hooks and named rules, for a variation to call. */
  declare static readonly rules: Rulebook;

  /** Called during a step for each agent that dies or is converted. It must not change the world. */
  declare onFate?: FateListener;
  /** Called during a step for each birth, death, conversion, fight and meal. It must not change the world. */
  declare onEvent?: (event: WorldEvent) => void;
  /** Why this replay differs from its record, if that is because a rule has been mended since. */
  declare notice?: string;

  readonly #timeline: Timeline;
  readonly #rules: Rulebook;
  #revision: number | undefined;

  /** `inputs` and `revision` are a record's, for `replay`. */
  constructor(options: WorldOptions = {}, inputs: Input[] = [], revision?: number) {
    const { description, rules } = new.target;
    const latest = description.amendment?.revision;
    const species = withSpecies(description, shaped("options", options).species ?? {});
    const checked = readOptions(description, options, species);
    const isOutdated = revision !== undefined && revision < (latest ?? 1);
    const timeline = new Timeline(description, rules, checked, inputs, isOutdated);
    super(timeline, rules);
    this.#timeline = timeline;
    this.#rules = rules;
    this.#revision = isOutdated ? revision : latest;
  }

  /** The steps taken. */
  get steps(): number {
    return this.#timeline.steps;
  }

  /**
   * Advances `count` steps. After a seek back, the later inputs happen again as their steps come.
   * @throws {SpeciesError | RulesError} if a species or the rules fail; it then stands still until `reset` or `seek`.
   */
  step(count = 1): void {
    this.#timeline.step(count, this);
  }

  /** Goes back or forward to a step of this run, with the inputs made up to and at it. */
  seek(step: number): void {
    this.#timeline.seek(step, this);
  }

  /** Starts again from the options, without the inputs, and with the same seed unless given another. */
  reset(seed: number | string = this.seed): void {
    const old = this.#timeline.run;
    const { reset } = this.#rules;
    this.#timeline.startOver({ ...old.options, seed: checkSeed(seed) });
    this.#revision = old.description.amendment?.revision;
    delete this.notice;
    if (reset) host(old, "reset", () => reset(old.grid as Grid));
  }

  /** Adds agents on random free cells. */
  add(species: string, count = 1): void {
    this.#timeline.enter([this.steps, "add", species, count]);
  }

  /** Adds one agent on a chosen cell, and returns its id. */
  place(species: string, x: number, y: number, traits: Traits = {}): number {
    const id = this.nextId;
    this.#timeline.enter([this.steps, "place", { ...copyPlacement(traits), species, x, y }]);
    return id;
  }

  /** Changes a cell's ground. A wall needs an empty cell. */
  setGround(x: number, y: number, kind: Ground): void {
    this.#timeline.enter([this.steps, "setGround", x, y, kind]);
  }

  /** Sets a layer's value on a cell. */
  setLayer(layer: string, x: number, y: number, value: number): void {
    this.#timeline.enter([this.steps, "setLayer", layer, x, y, value]);
  }

  /** Changes one of the world's own options from the next step on. */
  setOption(name: string, value: number): void {
    this.#timeline.enter([this.steps, "setOption", name, value]);
  }

  /** Removes everyone, and with them all kills, births and points. */
  clear(): void {
    this.#timeline.enter([this.steps, "clear"]);
  }

  /** Calls an agent's method between two steps, as the rules would. It is for tests, and is not recorded. */
  ask(id: number, method: string, ...args: unknown[]): unknown {
    const { run } = this.#timeline;
    const slot = slotWithId(run, id);
    if (slot === NOBODY) fail("id", `there is no living agent with the id ${id}`);
    return host(run, "", () => callAgent(run, slot, method, args));
  }

  /** This run as JSON, for `replay`. Species' classes are not in it. */
  record(): RunRecord {
    const { run, inputs, steps } = this.#timeline;
    const { species: _, settings, ...options } = run.options;
    const record = { version: 1, rules: run.description.name, options: { ...options, ...settings }, inputs, steps };
    const revision = this.#revision === 1 ? undefined : this.#revision;
    return JSON.parse(JSON.stringify({ ...record, checksum: this.checksum(), revision }));
  }
}

import type { Agent } from "./agent.ts";
import { checksum } from "./checksum.ts";
import type { Description } from "./description.ts";
import { whole } from "./errors.ts";
import type { Grid, Ground } from "./grid.ts";
import { applyInput, groundAt, type Input } from "./inputs.ts";
import { checkSeed, copyPlacement, readOptions, type Setup, type Traits, type WorldOptions } from "./options.ts";
import type { Population } from "./population.ts";
import { findCell, start } from "./settlers.ts";
import type { FateListener, Simulation, Snapshot } from "./simulation.ts";
import type { Species, Tally } from "./species.ts";

/** The last step that a run can reach. */
export const MAX_STEPS = 1e9;

/** A run as JSON: enough to repeat it exactly, given the same species. */
export interface RunRecord {
  version: 1;
  /** The world's name, such as `"zoo"`. */
  rules: string;
  options: Omit<WorldOptions, "species">;
  inputs: Input[];
  steps: number;
  checksum: string;
}

/** A world's raw state, for code that draws it. Read it afresh after each change, and never write to it. */
export interface RawState {
  readonly setup: Setup;
  readonly grid: Grid;
  readonly population: Population;
  snapshot(slot: number): Snapshot;
}

/** What all worlds can do. The rules are in each world's own class, such as `Zoo`. */
export abstract class World<Kind extends Agent = Agent> {
  /** Called during a step for each agent that dies or is converted. It must not change the world. */
  onFate: FateListener | undefined;
  #run: Simulation;
  #steps = 0;
  #inputs: Input[];
  /** How many of the inputs have been carried out. The others lie ahead, after a seek back. */
  #applied = 0;
  /** What stopped the run halfway through a step. */
  #failure: unknown;
  #busy = false;

  /** `inputs` is for `replay`. */
  constructor(description: Description<Kind>, options: WorldOptions<Kind> = {}, inputs: Input[] = []) {
    this.#run = start(readOptions(description, options));
    this.#inputs = inputs;
    this.#catchUp();
  }

  /** Cells from west to east. */
  get width(): number {
    return this.#run.grid.width;
  }

  /** Cells from north to south. */
  get height(): number {
    return this.#run.grid.height;
  }

  /** The seed in use. */
  get seed(): number | string {
    return this.#run.setup.options.seed;
  }

  /** The steps taken. */
  get steps(): number {
    return this.#steps;
  }

  /** Whether nobody is left, or only one of several species (in the city, only one side). It can still be stepped. */
  get ended(): boolean {
    return this.#run.ended;
  }

  /** The number alive of each species that was asked for, added or born, in order of name. */
  get counts(): Record<string, number> {
    return this.#bySpecies(({ alive }) => alive);
  }

  /** The score of each species in `counts`, by this world's rules. */
  get scores(): Record<string, number> {
    return this.#bySpecies((species) => this.#run.score(species));
  }

  /** The living, kills and births of each species in `counts`. Kills break a tie in `scores`. */
  get tallies(): Record<string, Tally> {
    return this.#bySpecies(({ alive, kills, births }) => ({ alive, kills, births }));
  }

  /** The typed arrays behind the world, for the elements' drawing. Their layout may change in any release. */
  get raw(): RawState {
    return this.#run;
  }

  /**
   * Advances `count` steps. After a seek back, the later inputs happen again as their steps come.
   * @throws {SpeciesError} if a species fails; the world then stands still until `reset` or `seek`.
   */
  step(count = 1): void {
    whole("steps", count, 0, MAX_STEPS - this.#steps);
    this.#enter();
    try {
      for (this.#run.onFate = this.onFate; count > 0; count--) {
        this.#run.takeStep();
        this.#steps++;
        this.#catchUp();
      }
    } catch (error) {
      throw this.#failure = error;
    } finally {
      this.#busy = false;
    }
  }

  /** Goes back or forward to a step of this run, with the inputs made up to and at it. */
  seek(step: number): void {
    whole("step", step, 0, MAX_STEPS);
    if (step < this.#steps || this.#failure) this.#restart(this.#run.setup, this.#inputs);
    this.step(step - this.#steps);
  }

  /** Starts again from the options, without the inputs, and with the same seed unless given another. */
  reset(seed: number | string = this.seed): void {
    const { setup } = this.#run;
    this.#restart({ ...setup, options: { ...setup.options, seed: checkSeed(seed) } }, []);
  }

  /** Adds agents on random free cells. */
  add(species: string, count = 1): void {
    this.#input([this.#steps, "add", species, count]);
  }

  /** Adds one agent on a chosen cell, and returns its id. */
  place(species: string, x: number, y: number, traits: Traits = {}): number {
    this.#input([this.#steps, "place", { ...copyPlacement(traits), species, x, y }]);
    return this.#run.population.nextId - 1;
  }

  /** Changes a cell's ground. A wall needs an empty cell. */
  setGround(x: number, y: number, kind: Ground): void {
    this.#input([this.#steps, "ground", x, y, kind]);
  }

  /** Removes everyone. */
  clear(): void {
    this.#input([this.#steps, "clear"]);
  }

  /** The ground of a cell. */
  ground(x: number, y: number): Ground {
    return groundAt(this.#run, findCell(this.#run, x, y, "ground"));
  }

  /** Everyone alive, in order of id. */
  agents(): Snapshot[] {
    const run = this.#run, { length, cells } = run.population, snapshots = [];
    for (let slot = 0; slot < length; slot++) if (cells[slot]) snapshots.push(run.snapshot(slot));
    return snapshots;
  }

  /** Everyone on a cell, in order of id. */
  at(x: number, y: number): Snapshot[] {
    const run = this.#run;
    return run.slotsAt(findCell(run, x, y, "at")).map((slot) => run.snapshot(slot));
  }

  /** A fixed hash of the size, the ground and each agent's id, species and cell. */
  checksum(): string {
    return checksum(this.#run);
  }

  /** This run as JSON, for `replay`. Species' classes are not in it. */
  record(): RunRecord {
    const { description, options, settings } = this.#run.setup;
    return JSON.parse(JSON.stringify({
      version: 1,
      rules: description.name,
      options: { ...options, ...settings },
      inputs: this.#inputs,
      steps: this.#steps,
      checksum: this.checksum(),
    }));
  }

  #bySpecies<Value>(read: (species: Species) => Value): Record<string, Value> {
    const result: Record<string, Value> = {};
    for (const species of this.#run.population.species) if (species.listed) result[species.name] = read(species);
    return result;
  }

  #enter(restarting?: boolean): void {
    if (this.#busy) throw new Error("a world cannot be changed during its own step");
    if (this.#failure && !restarting) throw this.#failure;
    this.#busy = true;
  }

  #input(input: Input): void {
    this.#enter();
    try {
      applyInput(this.#run, input);
    } finally {
      this.#busy = false;
    }
    this.#inputs.length = this.#applied++;
    this.#inputs.push(input);
  }

  #catchUp(): void {
    while (this.#applied < this.#inputs.length && this.#inputs[this.#applied][0] === this.#steps) {
      applyInput(this.#run, this.#inputs[this.#applied++]);
    }
  }

  #restart(setup: Setup, inputs: Input[]): void {
    this.#enter(true);
    try {
      this.#run = start(setup);
      this.#inputs = inputs;
      this.#steps = this.#applied = 0;
      this.#failure = undefined;
      this.#catchUp();
    } finally {
      this.#busy = false;
    }
  }
}

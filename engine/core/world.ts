import type { Agent } from "./agent.ts";
import type { Census, Terrain } from "./census.ts";
import type { WorldEvent } from "./events.ts";
import { checksum } from "./checksum.ts";
import type { Description } from "./description.ts";
import { fail, SpeciesError, whole } from "./errors.ts";
import { Bit, cellAt, type Ground } from "./grid.ts";
import { findCell, type Input, INPUTS } from "./inputs.ts";
import { readLooks } from "./life.ts";
import { copyPlacement, type Options, readOptions, type Traits, type WorldOptions } from "./options.ts";
import { compact, slotOf, type Species, type Tally } from "./population.ts";
import { type FateListener, host, prompt, type Run } from "./run.ts";
import { type Snapshot, snapshot } from "./snapshot.ts";
import { start } from "./start.ts";
import { Purpose, turn } from "./turn.ts";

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
  revision?: number;
}

/** What all worlds can do. Each world's class, such as `Zoo`, adds its description. */
export abstract class World<OwnOptions extends WorldOptions = WorldOptions> {
  /** The world's defaults, options, species and rules. */
  declare static readonly description: Description;
  /** Called during a step for each agent that dies or is converted. It must not change the world. */
  declare onFate?: FateListener;
  declare onEvent?: (event: WorldEvent) => void;
  declare notice?: string;
  #options!: Options;
  #run!: Run;
  #steps!: number;
  #inputs!: Input[];
  /** How many of the inputs have been carried out. The others lie ahead, after a seek back. */
  #applied!: number;
  /** What stopped the run halfway through a step. */
  #failure: unknown;
  /** Where agents share cells: the slots on each, for `at`, of the first `#indexed` agents. */
  #index!: Record<number, number[]>;
  #indexed!: number;

  /** `inputs` is for `replay`. */
  constructor(options: OwnOptions = {} as OwnOptions, inputs: Input[] = []) {
    this.#restart(readOptions(new.target.description, options), inputs, new.target.description);
  }

  /** Cells from west to east. */
  get width(): number {
    return this.#run.width;
  }

  /** Cells from north to south. */
  get height(): number {
    return this.#run.height;
  }

  /** The seed in use. */
  get seed(): number | string {
    return this.#run.options.seed;
  }

  /** The steps taken. */
  get steps(): number {
    return this.#steps;
  }

  /** Whether nobody is left, or only one of several species (in the city, only one side). It can still be stepped. */
  get ended(): boolean {
    const { species, alive, description } = this.#run;
    return description.ended?.(this.#run) ??
      (!alive || species.some((each) => each.alive === alive) && species.some((each) => each.lived && !each.alive));
  }

  /** The number alive of each species that was asked for, added or born, in order of name. */
  get counts(): Record<string, number> {
    return this.#bySpecies(({ alive }) => alive);
  }

  /** The score of each species in `counts`, by this world's rules. */
  get scores(): Record<string, number> {
    return this.#bySpecies(({ alive, points }) => alive + points);
  }

  /** The living, kills and births of each species in `counts`. Kills break a tie in `scores`. */
  get tallies(): Record<string, Tally> {
    return this.#bySpecies(({ alive, kills, births }) => ({ alive, kills, births }));
  }

  /**
   * The typed arrays behind the world, for the elements' drawing. Their layout may change in any release.
   * @internal
   */
  get raw(): Run {
    return this.#run;
  }

  /**
   * Advances `count` steps. After a seek back, the later inputs happen again as their steps come.
   * @throws {SpeciesError} if a species fails; the world then stands still until `reset` or `seek`.
   */
  step(count = 1): void {
    const run = this.#ready();
    whole("steps", count, 0, MAX_STEPS - this.#steps);
    try {
      run.onEvent = this.onEvent;
      for (run.onFate = this.onFate; count--; this.#catchUp()) {
        this.#indexed = 0;
        run.step++;
        host(run, takeStep);
        this.#steps++;
      }
    } catch (error) {
      throw this.#failure = error;
    }
  }

  /** Goes back or forward to a step of this run, with the inputs made up to and at it. */
  seek(step: number): void {
    whole("step", step, 0, MAX_STEPS);
    if (step < this.#steps || this.#failure) this.#restart(this.#options, this.#inputs);
    this.step(step - this.#steps);
  }

  /** Starts again from the options, without the inputs, and with the same seed unless given another. */
  reset(seed: number | string = this.seed): void {
    const old = this.#run, { description } = old, options = this.#options;
    this.#restart(readOptions(description, { ...options, seed }), []);
    if (description.farewell) host(old, description.farewell);
  }

  /** Adds agents on random free cells. */
  add(species: string, count = 1): void {
    this.#input([this.#steps, "add", species, count]);
  }

  /** Adds one agent on a chosen cell, and returns its id. */
  place(species: string, x: number, y: number, traits: Traits = {}): number {
    this.#input([this.#steps, "place", { ...copyPlacement(traits), species, x, y }]);
    return this.#run.nextId - 1;
  }

  /** Changes a cell's ground. A wall needs an empty cell. */
  setGround(x: number, y: number, kind: Ground): void {
    this.#input([this.#steps, "setGround", x, y, kind]);
  }

  /** Removes everyone. */
  clear(): void {
    this.#input([this.#steps, "clear"]);
    this.#indexed = 0;
  }

  /** The ground of a cell. */
  ground(x: number, y: number): Ground {
    const run = this.#run;
    return run.ground[findCell(run, x, y, "ground")] & Bit.Ground ? run.description.ground! : "open";
  }

  /** Everyone alive, in order of id. */
  agents(): Snapshot[] {
    const run = this.#run, snapshots = [];
    for (let slot = 0; slot < run.length; slot++) if (run.cells[slot]) snapshots.push(snapshot(run, slot));
    return snapshots;
  }

  /** Everyone on a cell, in order of id. */
  at(x: number, y: number): Snapshot[] {
    const run = this.#run, cell = findCell(run, x, y, "at");
    if (run.occupants.length) return run.ground[cell] & Bit.Occupied ? [snapshot(run, run.occupants[cell])] : [];
    if (!this.#indexed) this.#index = {};
    while (this.#indexed < run.length) (this.#index[run.cells[this.#indexed]] ??= []).push(this.#indexed++);
    return (this.#index[cell] ?? []).map((slot) => snapshot(run, slot));
  }

  /** A fixed hash of the size, the ground and each agent's id, species and cell. */
  checksum(): string {
    return checksum(this.#run);
  }

  /** This run as JSON, for `replay`. Species' classes are not in it. */
  record(): RunRecord {
    return JSON.parse(JSON.stringify({
      version: 1,
      rules: this.#run.description.name,
      options: { ...this.#options, species: undefined },
      inputs: this.#inputs,
      steps: this.#steps,
      checksum: this.checksum(),
    }));
  }

  get description(): Description {
    return this.#run.description;
  }
  get options(): Readonly<Record<string, number>> {
    return Object.fromEntries(
      Object.keys(this.description.options).map((name) => [name, Reflect.get(this.#run.options, name)]),
    );
  }
  get speciesNames(): string[] {
    return this.#run.species.map(({ name }) => name);
  }
  get population(): number {
    return this.#run.alive;
  }
  countOf(species: string): number {
    return this.#run.species.find(({ name }) => name === species)!.alive;
  }
  setOption(name: string, value: number): void {
    this.#input([this.#steps, "setOption", name, value]);
  }
  setLayer(layer: string, _x: number, _y: number, _value: number): void {
    fail("layer", `there is no layer ${layer}`);
  }
  layer(layer: string, _x: number, _y: number): number {
    fail("layer", `there is no layer ${layer}`);
  }
  agent(id: number): Snapshot | undefined {
    const slot = slotOf(this.#run, id);
    return slot < 0 ? undefined : snapshot(this.#run, slot);
  }
  instance(id: number): Agent | undefined {
    return this.#run.agents[slotOf(this.#run, id)];
  }
  ask(id: number, method: string, ...args: unknown[]): unknown {
    const slot = slotOf(this.#run, id);
    if (slot < 0) fail("id", `agent ${id} is not alive`);
    let answer: unknown;
    host(
      this.#run,
      (run) => answer = Reflect.get(prompt(run, slot, method, slot), method).apply(run.agents[slot], args),
    );
    return answer;
  }
  census({ details = false }: { details?: boolean } = {}): Census {
    const all = this.agents(), names = this.speciesNames, colors = [...new Set(all.map(({ color }) => color))];
    const census: Census = {
      ids: Int32Array.from(all, ({ id }) => id),
      cells: Int32Array.from(all, ({ x, y }) => y * this.width + x),
      species: Int32Array.from(all, ({ species }) => names.indexOf(species)),
      inks: Int32Array.from(all, ({ color }) => colors.indexOf(color)),
      colors,
    };
    if (!details) return census;
    return {
      ...census,
      glyphs: all.map(({ glyph }) => glyph),
      facings: this.description.facing ? Uint8Array.from(all, ({ facing }) => facing! & 3) : undefined,
      postures: Uint8Array.from(all, ({ asleep, mating }) => mating ? 2 : asleep ? 1 : 0),
    };
  }
  terrain(): Terrain {
    const { width, height } = this, ground = new Uint8Array(width * height);
    for (let i = 0; i < ground.length; i++) {
      const bits = this.#run.ground[cellAt(this.#run, i % width, i / width | 0)] & Bit.Ground;
      ground[i] = bits === Bit.Ground ? 2 : +!!bits;
    }
    return { ground, layers: {} };
  }

  #bySpecies<Value>(read: (species: Species) => Value): Record<string, Value> {
    const result: Record<string, Value> = {};
    for (const species of this.#run.species) if (species.listed) result[species.name] = read(species);
    return result;
  }

  #refuseFromWithin(): void {
    if (turn.run && turn.run === this.#run) fail("world", "a world cannot change in its own step");
  }

  #ready(): Run {
    this.#refuseFromWithin();
    if (this.#failure) throw this.#failure;
    return this.#run;
  }

  #input(input: Input): void {
    try {
      apply(this.#ready(), input);
    } catch (error) {
      // A constructor failed halfway through: run up to here again, without this input.
      if (error instanceof SpeciesError && !this.#failure) {
        this.#failure = error;
        this.seek(this.#steps);
      }
      throw error;
    }
    this.#inputs.splice(this.#applied++, Infinity, input);
  }

  #catchUp(): void {
    while (this.#inputs.at(this.#applied)?.[0] === this.#steps) apply(this.#run, this.#inputs[this.#applied++]);
  }

  #restart(options: Options, inputs: Input[], description: Description = this.#run.description): void {
    this.#refuseFromWithin();
    this.#run = start(description, options);
    this.#options = options;
    this.#inputs = inputs;
    this.#failure =
      this.#steps =
      this.#applied =
      this.#indexed =
        0;
    this.#catchUp();
  }
}

function takeStep(run: Run): void {
  for (const phase of run.description.phases) phase(run);
  if (run.length > run.alive * 1.2) compact(run);
  if (run.watched) readLooks(run, 0, run.length, Purpose.Look);
}

function apply(run: Run, [, kind, ...args]: Input): void {
  host(run, () => INPUTS[kind](run, ...args));
}

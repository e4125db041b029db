import type { Grid } from "../../../mod.ts";
import type { Runtime, RuntimeEngine, RuntimeHost } from "../../program/mod.ts";
import { unsupported } from "./exceptions.ts";
import { type JavaClass, Opponents } from "./opponents.ts";
import { PrintStream } from "./printing.ts";
import type { Chance } from "./random.ts";

const GOLDEN_RATIO_BITS = 0x9e3779b1;
/** The clock starts between these, in milliseconds: some time from 2004 to 2022. */
const EARLIEST_START = 2 ** 40;
const START_SPREAD = 2 ** 39;

/** All that one load of a program can change. The emitted code knows it as `$java`. */
export class Load implements Runtime {
  readonly random: () => number;
  readonly out: PrintStream;
  readonly err: PrintStream;
  /** Whether a `Random` whose seed is worked out draws on the world's chance all the same. */
  readonly setsSeedsAside: boolean;
  readonly #engine: RuntimeEngine;
  #species: Record<string, JavaClass> = {};
  #initialize: (() => void) | undefined;
  #opponents: Opponents | undefined;
  #identities: WeakMap<object, number> | undefined;
  #identityCount = 0;
  #time: bigint | undefined;
  #salt: bigint | undefined;

  constructor(readonly library: object, host: RuntimeHost, engine: RuntimeEngine) {
    this.random = host.Math.random;
    this.out = new PrintStream(host.console);
    this.err = this.out;
    this.setsSeedsAside = host.isCheck ?? false;
    this.#engine = engine;
  }

  /**
   * The chance for a seed that is spelt out. In a check, each load changes such seeds by one draw: a static `Random`
   * then differs from one trial to the next, and critters that each make the same one are still all alike.
   */
  get forSpeltSeeds(): Chance {
    this.#salt ??= this.setsSeedsAside ? BigInt(Math.floor(this.random() * 2 ** 32)) << 16n : 0n;
    return { random: this.random, setsSeedsAside: false, salt: this.#salt };
  }

  get opponents(): Opponents {
    this.#opponents ??= new Opponents(this.#species);
    return this.#opponents;
  }

  get grid(): Grid | undefined {
    return this.#engine.currentGrid();
  }

  /** Notes the program's species, and returns them. */
  remember(species: Record<string, JavaClass>): object {
    this.#species = species;
    return species;
  }

  /** Initialises the classes that come with the world: now, and again on each `restart`. */
  start(initialize: () => void): void {
    this.#initialize = initialize;
    initialize();
  }

  restart(): void {
    this.#opponents = undefined;
    this.#identities = undefined;
    this.#identityCount = 0;
    this.#time = undefined;
    this.out.discard();
    this.#initialize?.();
  }

  /** `Object.hashCode`: the same in every run. */
  identityOf(object: object): number {
    this.#identities ??= new WeakMap();
    if (!this.#identities.has(object)) {
      this.#identityCount++;
      this.#identities.set(object, Math.imul(this.#identityCount, GOLDEN_RATIO_BITS) >>> 1);
    }
    return this.#identities.get(object)!;
  }

  /** A clock, in milliseconds, that starts at a random time and goes on by one each time that it is read. */
  tick(): bigint {
    this.#time ??= BigInt(Math.floor(EARLIEST_START + this.random() * START_SPREAD));
    this.#time++;
    return this.#time;
  }

  /** The row of the critter whose turn it is. */
  row(): number {
    const { grid } = this;
    return grid?.current ? grid.y(grid.cellOf(grid.current)) : 0;
  }

  column(): number {
    const { grid } = this;
    return grid?.current ? grid.x(grid.cellOf(grid.current)) : 0;
  }

  /** The steps that are over. A critter is drawn once its step is. */
  stepsTaken(): number {
    const { method = "", step = 0 } = this.#engine.runningCode() ?? {};
    return method === "toString" || method === "getColor" ? step : Math.max(step - 1, 0);
  }

  /** The zoo's `info.suicide()`. */
  giveUp(info: { suicide?(): void }): void {
    const critter = this.grid?.current;
    if (info.suicide) return info.suicide();
    if (critter && Reflect.get(critter, "info") !== info) unsupported("suicide() for another critter");
    this.#engine.giveUp();
  }
}

import { MAX_STEPS } from "../core/mod.ts";
import type { World, WorldClass, WorldOptions } from "../mod.ts";
import { createWorld, type Start, stockWorld } from "../text/mod.ts";
import type { Command } from "./command.ts";
import type { Contest, Frame } from "./frame.ts";
import { LiveRun, type Pace } from "./live-run.ts";

/** The code of a run. */
export interface Classes {
  World: WorldClass;
  /** The user's own species. By default, those in the run's options. */
  species?: WorldOptions["species"];
}

/**
 * Gives the classes for a run. It is called for each new run, and whenever the world must run again from step 0.
 * If it loads them afresh, their static fields start over too.
 */
export type Loader = (run: { rules: string; seed: number | string }) => Classes;

/** Runs worlds for a viewer: commands in, frames out. */
export class Session {
  readonly #load: Loader;
  #run?: LiveRun;
  #classes?: Classes;
  #givenSpecies: WorldOptions["species"];
  #contest?: Contest;

  constructor(load: Loader = ({ rules }) => ({ World: stockWorld(rules) })) {
    this.#load = load;
  }

  /** The world, at whichever step it stands. After `catchUp`, that is the step that is shown. */
  get world(): World | undefined {
    return this.#run?.world;
  }

  /** Whether a script has stepped or changed `world` itself since the last frame. The next one takes that in. */
  get wasChangedFromOutside(): boolean {
    return this.#run?.wasChangedFromOutside ?? false;
  }

  /** Carries out a command. After an error other than in `open`, an empty command gives the state that it left. */
  answer(command: Command): Frame {
    const { open, reseed, changes, choose, goal, catchUp, patience = 0, live = false, details = false } = command;
    const pace: Pace = { deadline: performance.now() + patience, live, details };
    if (open) this.#open(open, command.contest);
    if (reseed !== undefined) this.#reseed(reseed);

    const run = this.#run!;
    const target = goal === undefined ? undefined : Math.min(goal, this.#contest?.steps ?? Infinity);
    const isFresh = open !== undefined || reseed !== undefined;
    const isOutOfTime = patience < 0 || isFresh && patience === 0 && run.isLarge;
    const canWait = !changes && !choose && !command.wantsRecord;
    if (isOutOfTime && canWait) return this.#complete({ ...run.outline(), isUnfinished: true });

    run.keepWhatWaits(details);
    if (run.wasChangedFromOutside) run.takeWorldAsItIs(details);
    if (changes) run.change(changes, details);
    if (choose) run.choose(choose);
    if (target !== undefined) run.approach(target, pace);
    if (catchUp) run.catchUp(pace);
    const record = command.wantsRecord ? run.record() : undefined;

    if (run.owesFrame) return this.#complete({ ...run.outline(), record, isUnfinished: true });
    const isUnderWay = !live && target !== undefined && target !== run.step;
    const frame = isUnderWay ? run.outline() : run.frame(pace, command.heat, goal === undefined && patience > 0);
    return this.#complete({ ...frame, record });
  }

  #complete(frame: Frame): Frame {
    return { ...frame, contest: this.#contest, last: this.#contest?.steps };
  }

  #open(given: Start, contest?: Contest): void {
    const seed = given.options.seed ?? Math.floor(Math.random() * 1e6);
    const start = { ...given, options: { ...given.options, seed } };
    this.#run = undefined;
    this.#givenSpecies = start.options.species;
    this.#contest = contest;
    this.#classes = this.#loadFor(start.rules, seed);
    this.#begin(createWorld(start, this.#classes.species, this.#classes.World), start);
  }

  #reseed(seed: number | string): void {
    const world = this.world!;
    world.reset(seed);
    this.#begin(this.#rewind(world));
  }

  #begin(world: World, start?: Start): void {
    const furthest = this.#contest?.steps ?? start?.steps;
    const origin = { start, furthest, species: this.#classes!.species };
    this.#run = new LiveRun(world, origin, (old) => this.#rewind(old));
  }

  #loadFor(rules: string, seed: number | string): Classes {
    const { World, species = this.#givenSpecies } = this.#load({ rules, seed });
    return { World, species };
  }

  /** A world's run at step 0: in the same world, unless the classes are new. */
  #rewind(world: World): World {
    const old = this.#classes!;
    const classes = this.#loadFor(world.description.name, world.seed);
    this.#classes = classes;
    if (classes.World === old.World && classes.species === old.species) {
      world.seek(0);
      return world;
    }
    // The record only carries the options and the inputs over; its checksum is not for step 0 to meet.
    return createWorld({ ...world.record(), steps: MAX_STEPS }, classes.species, classes.World);
  }
}

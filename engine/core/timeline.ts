import type { Description } from "./description.ts";
import { fail, OptionError, whole } from "./errors.ts";
import { Flag } from "./flag.ts";
import type { Grid } from "./grid.ts";
import { host } from "./hosting.ts";
import { applyInput, type Input } from "./inputs.ts";
import { dropTheDead, forgetConverts } from "./life.ts";
import { readEveryonesLooks } from "./looks.ts";
import type { Options } from "./options.ts";
import { doPostponed } from "./passes.ts";
import type { Rulebook } from "./rules.ts";
import { currentRun, type Run } from "./run.ts";
import { start } from "./start.ts";

/** The last step that a run can reach. */
export const MAX_STEPS = 1e9;
/** The rows of the dead are dropped once there is one for every five of the living. */
const SLACK = 1.2;

/** The listeners of a run. They hear what steps bring about, not what inputs do. */
export type Listeners = Partial<Pick<Run, "onFate" | "onEvent">>;

/** A run with its inputs. It keeps no history: going back starts again, and makes the inputs again. */
export class Timeline {
  run: Run;
  steps = 0;
  inputs: Input[];
  readonly #rules: Rulebook;
  /** Whether the inputs were made under older rules, so that one may no longer fit. */
  #isOutdated: boolean;
  /** How many of the inputs have been carried out. The others lie ahead, after a seek back. */
  #applied = 0;
  /** What stopped the run halfway through a step. */
  #failure: unknown;

  constructor(description: Description, rules: Rulebook, options: Options, inputs: Input[], isOutdated: boolean) {
    this.inputs = inputs;
    this.#rules = rules;
    this.#isOutdated = isOutdated;
    this.run = start(description, rules, options);
    this.#catchUp();
  }

  step(count: number, listeners: Listeners): void {
    this.#checkReady();
    whole("steps", count, 0, MAX_STEPS - this.steps);
    try {
      for (let i = 0; i < count; i++) {
        takeStep(this.run, this.#rules, listeners);
        this.steps++;
        this.#catchUp();
      }
    } catch (error) {
      this.#failure = error;
      throw error;
    }
  }

  seek(step: number, listeners: Listeners): void {
    whole("step", step, 0, MAX_STEPS);
    if (step < this.steps || this.#failure) this.#restart(this.run.options, this.inputs);
    this.step(step - this.steps, listeners);
  }

  /** Carries out an input. It takes the place of any that lie ahead. */
  enter(input: Input): void {
    this.#checkReady();
    try {
      this.#apply(input);
    } catch (error) {
      // A wrong argument has changed nothing, but a constructor fails halfway through.
      if (!(error instanceof OptionError)) this.#recoverFrom(error);
      throw error;
    }
    this.inputs.splice(this.#applied, Infinity, input);
    this.#applied++;
  }

  /** Begins another run, with no inputs. */
  startOver(options: Options): void {
    this.#restart(options, []);
    this.#isOutdated = false;
  }

  /** Runs up to the present step again. If that fails too, the world stands still with the first failure. */
  #recoverFrom(failure: unknown): void {
    try {
      this.#failure = failure;
      this.seek(this.steps, {});
    } catch {
      this.#failure = failure;
    }
  }

  #refuseFromWithin(): void {
    if (currentRun() === this.run) fail("world", "a world cannot change in its own step");
  }

  #checkReady(): void {
    this.#refuseFromWithin();
    if (this.#failure) throw this.#failure;
  }

  #restart(options: Options, inputs: Input[]): void {
    this.#refuseFromWithin();
    this.run = start(this.run.description, this.#rules, options);
    this.inputs = inputs;
    this.steps = 0;
    this.#applied = 0;
    this.#failure = undefined;
    this.#catchUp();
  }

  #catchUp(): void {
    while (this.#applied < this.inputs.length && this.inputs[this.#applied][0] === this.steps) {
      try {
        this.#apply(this.inputs[this.#applied++]);
      } catch (error) {
        if (!(this.#isOutdated && error instanceof OptionError)) throw error;
      }
    }
  }

  #apply(input: Input): void {
    host(this.run, "", () => applyInput(this.run, input));
  }
}

function takeStep(run: Run, rules: Rulebook, { onFate, onEvent }: Listeners): void {
  run.step++;
  run.isStepping = Flag.Yes;
  run.veterans = run.length;
  run.onFate = onFate;
  run.onEvent = onEvent;
  forgetConverts(run);
  host(run, "step", () => {
    rules.step(run.grid as Grid);
    doPostponed(run);
    if (run.length > run.alive * SLACK) dropTheDead(run);
    if (run.keepsLooks) readEveryonesLooks(run);
  });
  forgetConverts(run);
  run.isStepping = Flag.No;
  run.onFate = undefined;
  run.onEvent = undefined;
}

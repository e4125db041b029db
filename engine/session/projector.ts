import type { NamedLook } from "./chronicle.ts";
import type { Command } from "./command.ts";
import type { Frame } from "./frame.ts";
import { Heat } from "./heat.ts";
import { MAX_SEGMENT_STEPS, type Reel } from "./kept/mod.ts";
import { sightInStill } from "./sighting.ts";
import type { Still, Vitals } from "./still.ts";
import { Tracker } from "./tracker.ts";

/** A leap of more steps than this is a seek, which shows no events. */
const LONGEST_ADVANCE = 4;
/** The most agents, over all steps, that are read to find where the subject has just been. */
const LOOK_BACK_WORK = 200_000;

/** The parts of a frame that come from the step that is shown. */
export type Projection = Pick<
  Frame,
  | "profile"
  | "width"
  | "height"
  | "step"
  | "ended"
  | "endedAt"
  | "changedAt"
  | "options"
  | "standings"
  | "events"
  | "scene"
  | "subject"
  | "isUnfinished"
>;

/** Turns a run's stills into frames, with the inspected agent and the heat map. It needs no world. */
export class Projector {
  tracker?: Tracker;
  readonly #reel: Reel;
  readonly #species: readonly NamedLook[];
  #heat?: Heat;
  #lastStep = 0;
  /** The last step at which the subject was looked for. */
  #followedStep = NaN;

  constructor(reel: Reel, species: readonly NamedLook[]) {
    this.#reel = reel;
    this.#species = species;
  }

  /** Turns to the agent nearest to a cell. Choosing a shared cell again gives the next one on it. */
  choose({ census: { ids, cells } }: Still, [x, y, reach]: NonNullable<Command["choose"]>): void {
    const { width } = this.#reel.layout;
    const lastId = this.tracker?.id ?? -1;
    let chosen: number | undefined;
    let nearest = reach;
    for (let row = ids.length - 1; row >= 0; row--) {
      const handicap = ids[row] > lastId ? 0 : 0.01;
      const distance = Math.hypot(cells[row] % width - x, Math.floor(cells[row] / width) - y) + handicap;
      if (distance > nearest) continue;
      chosen = ids[row];
      nearest = distance;
    }
    this.tracker = chosen === undefined ? undefined : new Tracker(chosen);
    this.#followedStep = NaN;
  }

  /** The run has changed at this step. An agent that came later is let go, as its id may now go to another. */
  forgetAfter(step: number): void {
    this.#heat = undefined;
    this.tracker?.forgetAfter(step);
    if (!this.tracker?.subjectAt(step)) this.tracker = undefined;
  }

  /** What the world told of the subject has turned out to be of another run. */
  forgetSightings(): void {
    this.tracker &&= new Tracker(this.tracker.id);
    this.#followedStep = NaN;
  }

  /** A frame without a scene, for the middle of a seek. */
  outline({ numbers, step, ended, endedAt, changedAt, options }: Vitals): Projection {
    const { profile, width, height } = this.#reel.layout;
    const standings = this.#species.map((look, index) => ({ ...look, ...numbers[index] }));
    const timing = { step, ended, endedAt, changedAt };
    return { profile, width, height, ...timing, options, standings, events: [], isUnfinished: false };
  }

  project(still: Still, heatOf: number | undefined, deadline: number): Projection {
    const advance = still.step - this.#lastStep;
    this.#lastStep = still.step;
    this.#follow(still);
    this.#heat = heatOf === undefined ? undefined : this.#heat ?? new Heat(this.#reel);
    const isUnfinished = this.#heat?.countTo(still.step, deadline) === false;
    return {
      ...this.outline(still),
      events: advance > 0 && advance <= LONGEST_ADVANCE ? still.events : [],
      scene: { ...still.census, terrain: still.terrain, heat: this.#heat?.shades(heatOf!) },
      subject: this.tracker?.subjectAt(still.step),
      isUnfinished,
    };
  }

  /** Looks for the subject in a still, and in those just before it that the tracker has missed. */
  #follow(still: Still): void {
    const { tracker } = this;
    if (!tracker) return;
    const names = this.#species.map(({ name }) => name);
    const read = (each: Still): void => {
      tracker.see(each.step, sightInStill(each, names, tracker.id));
      for (const event of each.events) tracker.hear(each.step, event);
    };
    const reach = Math.min(MAX_SEGMENT_STEPS, Math.floor(LOOK_BACK_WORK / (still.census.ids.length + 1)));
    const isNext = still.step - this.#followedStep === 1 || still.step === this.#followedStep;
    for (let step = still.step - reach; step < still.step && !isNext; step++) {
      if (this.#reel.has(step) && !tracker.sightingAt(step)) read(this.#reel.at(step));
    }
    this.#followedStep = still.step;
    read(still);
  }
}

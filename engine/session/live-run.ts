import { verifyReplay } from "../core/mod.ts";
import type { Input, RunRecord, World, WorldOptions } from "../mod.ts";
import { explain, type Start } from "../text/mod.ts";
import { Chronicle } from "./chronicle.ts";
import type { Call, Command } from "./command.ts";
import type { Frame } from "./frame.ts";
import { isLarge } from "./large.ts";
import { MAX_KEPT_BYTES, Reel } from "./kept/mod.ts";
import { type Projection, Projector } from "./projector.ts";
import { sightInWorld } from "./sighting.ts";
import { areEqual, type Still } from "./still.ts";
import { WaitingWalls } from "./waiting-walls.ts";
import { WatchedWorld } from "./watched-world.ts";

/** A seek keeps no frames of steps further than this from its goal, so that a long one runs at full speed. */
const LONGEST_KEPT_SEEK = 20_000;
const ANOTHER_RUN = "From here on this is another run than the one that you saw, as the code does not repeat itself. " +
  "Use this.random, and no static state.";

/** How to go about a command. */
export interface Pace {
  deadline: number;
  live: boolean;
  details: boolean;
}

/** Where a run came from. */
export interface Origin {
  start?: Start;
  /** The step that it is known to reach. */
  furthest?: number;
  species?: WorldOptions["species"];
}

/**
 * One run of a world, shown at any of its steps. The past comes from kept frames. The world itself goes back, which
 * means running again from step 0, only when someone changes or inspects the past, or asks for a step that is not kept.
 */
export class LiveRun {
  /** The step that is shown. */
  step = 0;
  /** Whether a step has taken all the time, so that its frame is still to be kept. */
  owesFrame = false;
  #watched: WatchedWorld;
  readonly #rewind: (world: World) => World;
  readonly #reel: Reel;
  readonly #chronicle: Chronicle;
  readonly #projector: Projector;
  readonly #walls = new WaitingWalls();
  /** The record that is being replayed, until a change leaves it. */
  #replayed?: RunRecord;
  #notice?: string;
  /** The still of the world as it stands, until a frame has used it. */
  #justKept?: Still;
  /** Whether a step failed halfway, so that the world must start over. */
  #isBroken = false;
  /** Whether the world, in running again, has come out differently from the kept frames; and whether it ever has. */
  #hasStrayed = false;
  #isRepeatable = true;

  /** `rewind` gives a world's run at step 0. */
  constructor(world: World, { start, furthest, species }: Origin, rewind: (world: World) => World) {
    this.#watched = new WatchedWorld(world);
    this.#rewind = rewind;
    this.#reel = new Reel(this.#watched.layout);
    this.#chronicle = new Chronicle(this.#watched, species, start?.inputs, furthest);
    this.#projector = new Projector(this.#reel, this.#chronicle.species);
    this.#replayed = start?.checksum === undefined ? undefined : start as RunRecord;
  }

  get world(): World {
    return this.#watched.world;
  }

  get isLarge(): boolean {
    const { population, width, height } = this.world;
    return isLarge(population, width * height);
  }

  get wasChangedFromOutside(): boolean {
    const { world, step, counts } = this.#watched;
    return !this.#isBroken &&
      (world.steps !== step || world.population !== counts.reduce((sum, each) => sum + each, 0));
  }

  /** Keeps the frame of step 0, or one that is owed. Call it before the run is changed or moves on. */
  keepWhatWaits(details: boolean): void {
    const isAtStart = this.#reel.last < 0 && this.world.steps === 0 && !this.#isBroken;
    const isOwed = this.owesFrame && !this.wasChangedFromOutside;
    this.owesFrame = false;
    if (isAtStart || isOwed) this.#keep(details);
  }

  /** Makes the world's present state the end of the run. */
  takeWorldAsItIs(details: boolean): void {
    this.#acceptStraying();
    this.#replayed = undefined;
    this.#watched.observeChange();
    this.step = this.#watched.step;
    this.#chronicle.rewrite(this.#watched);
    this.#projector.forgetAfter(this.step);
    this.#keep(details);
  }

  change(calls: Call[], details: boolean): void {
    this.catchUp({ deadline: Infinity, live: false, details });
    const made: Call[] = [];
    if (this.step < this.#reel.last) this.#walls.clear();
    try {
      for (const call of calls) {
        const [method, ...args] = this.#walls.admit(this.world, call);
        Reflect.apply(this.world[method], this.world, args);
        made.push(call);
      }
    } finally {
      if (made.length > 0) {
        this.takeWorldAsItIs(details);
        this.#chronicle.markInput([this.step, ...made.at(-1)!] as Input);
      }
    }
  }

  choose(where: NonNullable<Command["choose"]>): void {
    this.#projector.choose(this.#still(false), where);
  }

  /** Goes towards a step until the deadline. */
  approach(goal: number, pace: Pace): void {
    const reel = this.#reel;
    if (reel.has(goal)) {
      const { endedAt = 0 } = reel.at(goal);
      this.step = pace.live && endedAt > this.step ? endedAt : goal;
      return;
    }
    if (goal < reel.first) {
      reel.dropFrom(0);
      this.#chronicle.prepareForRerun();
    }
    const mayGoOn = this.#getBehind(goal, pace);
    this.step = Math.max(reel.last, this.world.steps);
    if (mayGoOn) this.#runTo(goal, pace);
  }

  /** Brings the world towards the step that is shown, until the deadline. */
  catchUp(pace: Pace): void {
    if (this.#getBehind(this.step, pace)) this.#runTo(this.step, { ...pace, live: false });
  }

  /** The record up to the step that is shown. */
  record(): RunRecord {
    this.catchUp({ deadline: Infinity, live: false, details: false });
    const record = this.world.record();
    return { ...record, inputs: record.inputs.filter(([step]) => step <= record.steps) };
  }

  outline(): Frame {
    return this.#complete(
      this.#projector.outline(this.#showsWorld ? this.#watched.vitals() : this.#reel.at(this.step)),
    );
  }

  /** With `mayRerun`, the world catches up where it has more to tell than the kept frame. */
  frame(pace: Pace, heatOf: number | undefined, mayRerun: boolean): Frame {
    const { details, deadline } = pace;
    const isOnItsWay = this.world.steps < this.step && !this.#isBroken;
    if ((mayRerun || isOnItsWay) && this.#needsWorld(details)) this.catchUp(pace);
    if (!this.#isPast && !this.#hasStrayed) this.#sightSubject();
    const still = this.#still(details);
    const terrain = this.step === this.#reel.last ? this.#walls.drawOn(still.terrain) : still.terrain;
    const projection = this.#projector.project({ ...still, terrain }, heatOf, deadline);
    return this.#complete({ ...projection, isUnfinished: projection.isUnfinished || this.#needsWorld(details) });
  }

  #needsWorld(details: boolean): boolean {
    if (!this.#isPast || !this.#isRepeatable || !this.#reel.has(this.step)) return false;
    const { census } = this.#reel.at(this.step);
    const { tracker } = this.#projector;
    const lacksFields = tracker && census.ids.includes(tracker.id) && !tracker.sightingAt(this.step)?.isWhole;
    return lacksFields || details && !census.glyphs;
  }

  get #isPast(): boolean {
    return this.#isBroken || this.world.steps !== this.step;
  }

  get #showsWorld(): boolean {
    return !(this.#isPast || this.#hasStrayed) || !this.#reel.has(this.step);
  }

  #complete(projection: Projection): Frame {
    const { furthest, marks } = this.#chronicle;
    const notice = this.#notice ?? this.world.notice;
    const news = this.#chronicle.takeNews();
    return { ...projection, seed: this.world.seed, furthest, marks, news, notice, isPast: this.#isPast };
  }

  #still(details: boolean): Still {
    if (!this.#showsWorld) return this.#reel.at(this.step);
    const kept = this.#justKept;
    this.#justKept = undefined;
    if (kept?.step === this.step && (kept.census.glyphs || !details)) return kept;
    const still = this.#watched.still(details);
    if (!this.#reel.has(still.step) && !this.#isBroken) this.#reel.keep(still);
    return still;
  }

  /** Starts the world over if it cannot get to a step otherwise. Returns whether there is time left to go on. */
  #getBehind(step: number, { deadline }: Pace): boolean {
    if (this.world.steps <= step && !this.#isBroken) return true;
    this.#startOver();
    return performance.now() < deadline;
  }

  #startOver(): void {
    this.#isBroken = true;
    this.#watched = new WatchedWorld(this.#rewind(this.world));
    this.#isBroken = false;
    this.#hasStrayed = false;
    this.#chronicle.observe(this.#watched);
    this.#compareWithKept();
  }

  #runTo(goal: number, { deadline, live, details }: Pace): void {
    const watched = this.#watched;
    let began = performance.now();
    while (watched.step < goal) {
      const isNew = watched.step >= this.#reel.last;
      if (isNew) this.#acceptStraying();
      this.#isBroken = true;
      this.#takeStep();
      if (!isNew) this.#compareWithKept();
      else if (live && performance.now() > deadline && this.isLarge) this.owesFrame = true;
      else if (live || this.#isWorthKeeping(goal)) this.#keep(details);
      this.#isBroken = false;
      if (isNew) this.step = Math.max(this.step, watched.step);
      this.#verify();
      const now = performance.now();
      const hasTimeForAnother = now + (now - began) <= deadline;
      if (live && isNew && watched.endedAt === watched.step || !hasTimeForAnother) return;
      began = now;
    }
  }

  #takeStep(): void {
    const watched = this.#watched;
    const { tracker } = this.#projector;
    const step = watched.step + 1;
    const isTrue = this.#isRepeatable || step > this.#reel.last;
    watched.takeStep(tracker && isTrue ? (event) => tracker.hear(step, event) : undefined);
    if (step > this.#chronicle.furthest) this.#walls.build(this.world);
    this.#chronicle.observe(watched);
    if (isTrue) this.#sightSubject();
  }

  #isWorthKeeping(goal: number): boolean {
    const stepsLeft = goal - this.#watched.step;
    return stepsLeft <= LONGEST_KEPT_SEEK && stepsLeft * this.world.population <= MAX_KEPT_BYTES;
  }

  #keep(details: boolean): void {
    this.#justKept = this.#watched.still(details);
    this.#reel.keep(this.#justKept);
  }

  #sightSubject(): void {
    const { tracker } = this.#projector;
    tracker?.see(this.#watched.step, sightInWorld(this.#watched, tracker.id));
  }

  #verify(): void {
    try {
      if (this.#replayed) verifyReplay(this.world, this.#replayed);
    } catch (error) {
      throw explain(Object.assign(error as Error, { option: "replay" }), this.#watched.layout.profile);
    }
  }

  /** Where the world has run again to a step that matters, finds out whether it came out as before. */
  #compareWithKept(): void {
    const { step } = this.#watched;
    if (!this.#reel.has(step) || step !== this.step && step !== this.#reel.last) return;
    const kept = this.#reel.at(step).census;
    const { census } = this.#watched;
    this.#hasStrayed = !(["ids", "cells", "species"] as const).every((name) => areEqual(census[name], kept[name]));
    if (!this.#hasStrayed || !this.#isRepeatable) return;
    this.#isRepeatable = false;
    this.#projector.forgetSightings();
  }

  #acceptStraying(): void {
    if (this.#hasStrayed) this.#notice = ANOTHER_RUN;
    this.#hasStrayed = false;
  }
}

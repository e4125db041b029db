import { fail } from "../core/errors.ts";

import type { World, WorldOptions } from "../mod.ts";
import { createWorld, type Start } from "../text/mod.ts";
import { Heat } from "./heat.ts";
import { MAX_ROWS } from "./history.ts";
import type { Command, Frame } from "./protocol.ts";
import { type Look, readLook, readScene } from "./scene.ts";
import { Tracker } from "./tracker.ts";

/** Loads users' species afresh, for a run with this seed. */
export type Loader = (seed: number | string, rules: string) => WorldOptions["species"];

/** Runs a world for a viewer: commands in, frames out. It needs no DOM, so it also runs in a worker. */
export class Session {
  world?: World;
  readonly #load?: Loader;
  /** The record that is being replayed, until an input leaves it. */
  #recorded?: Start;
  #heat!: Heat;
  #tracker!: Tracker;
  #looks: Look[] = [];
  #news: number[] = [];
  #counts: number[] = [];
  #furthest = 0;
  /** The last step that the history has been told of. */
  #reported = -1;
  #changedAt = 0;
  #endedAt?: number;
  /** Whether a step failed halfway, so that any seek must start over. */
  #broken = false;

  /** With `load`, every run and every seek back gets a new world with newly loaded species. */
  constructor(load?: Loader) {
    this.#load = load;
  }

  /** Carries out a command. After an error other than in `open`, an empty command gives the state it left. */
  answer({ open, reseed, change, choose, goal, patience = 0, live, detail, wantsRecord }: Command): Frame {
    const deadline = performance.now() + patience;
    if (open) {
      this.world = undefined;
      this.#build(open);
      this.#begin(open);
    }
    if (reseed !== undefined) {
      this.world!.reset(reseed);
      this.#reload();
      this.#begin();
    }
    if (change) {
      const [method, ...args] = change;
      Reflect.apply(this.world![method], this.world, args);
      this.#furthest = this.#reported = 0;
      this.#recorded = undefined;
      this.#observe(true);
    }
    if (choose) this.#tracker.choose(this.world!.raw, ...choose);
    if (goal !== undefined && patience >= 0) this.#approach(goal, deadline, live);

    const world = this.world!, { raw: run, width, height, seed, steps: step, ended, counts } = world;
    const scene = live || (goal ?? step) === step ? readScene(run, this.#looks, detail === "glyphs") : undefined;
    if (scene && typeof detail === "number") scene.heat = this.#heat.shades(run, detail);
    return {
      width,
      height,
      seed,
      step,
      ended,
      furthest: this.#furthest,
      endedAt: this.#endedAt,
      changedAt: this.#changedAt,
      standings: run.species.map(({ name, alive, kills, births, points }, i) => ({
        name,
        alive,
        kills,
        births,
        isListed: Object.hasOwn(counts, name),
        score: alive + points,
        ...this.#looks[i] ?? { color: "gray", glyph: "" },
      })),
      news: this.#news.splice(0),
      scene,
      subject: this.#tracker.observe(world),
      record: wantsRecord ? world.record() : undefined,
    };
  }

  #build(start: Start): void {
    if (!this.#load) return void (this.world = createWorld(start));
    const seed = start.options.seed ?? Math.random() * 1e6 | 0;
    this.world = createWorld({ ...start, options: { ...start.options, seed } }, this.#load(seed, start.rules));
  }

  /** Builds the world again at step 0, if species are loaded afresh; their static fields then start over too. */
  #reload(): void {
    if (!this.#load) return;
    const { rules, options, inputs } = this.world!.record();
    this.#build({ rules, options, inputs });
  }

  #begin(start?: Start): void {
    this.#recorded = start;
    this.#furthest = start?.steps ?? 0;
    this.#looks = [];
    this.#news = [];
    this.#watch(-1, true);
  }

  /** Starts to watch a world that is at step 0. */
  #watch(chosen: number, isNews: boolean): void {
    const world = this.world!, tracker = this.#tracker = new Tracker(chosen);
    world.onFate = (...fate) => tracker.hear(world.raw, ...fate);
    this.#heat = new Heat(world.raw);
    this.#heat.observe(world.raw);
    this.#broken = false;
    this.#changedAt = 0;
    this.#endedAt = undefined;
    this.#observe(isNews);
  }

  #approach(goal: number, deadline: number, live?: boolean): void {
    if (goal < this.world!.steps || this.#broken) {
      this.#reload();
      this.world!.seek(0);
      // A thinned history is gathered again, so that the early steps get all their rows back.
      this.#watch(this.#tracker.chosen, this.#reported > MAX_ROWS);
      if (performance.now() > deadline) return;
    }
    const world = this.world!;
    while (world.steps < goal) {
      const wasOver = world.ended;
      this.#broken = true;
      world.step();
      this.#broken = false;
      const { steps } = world;
      if (!wasOver && world.ended) this.#endedAt = steps;
      this.#heat.observe(world.raw);
      this.#observe(steps > this.#reported);
      if (steps === this.#recorded?.steps && world.checksum() !== this.#recorded.checksum) {
        fail("replay", "the replay misses its checksum: the record or a species has changed");
      }
      if (live && this.#endedAt === steps || performance.now() > deadline) return;
    }
  }

  #observe(isNews: boolean): void {
    const { raw: run, steps, ended } = this.world!;
    for (const { index, alive } of run.species) {
      if (this.#counts[index] !== alive) this.#changedAt = steps;
      this.#counts[index] = alive;
      for (let slot = 0; alive && !this.#looks[index]; slot++) {
        if (run.kinds[slot] === index && run.cells[slot]) this.#looks[index] = readLook(run, slot);
      }
    }
    this.#counts.length = run.species.length;
    if (isNews) this.#news.push(this.#reported = steps, ...this.#counts);
    if (!ended) this.#endedAt = undefined;
    this.#furthest = Math.max(this.#furthest, steps);
    this.#tracker.observe(this.world!);
  }
}

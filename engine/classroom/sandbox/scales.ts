import type { World } from "../../mod.ts";
import type { Loaded } from "./loaded.ts";
import type { Meter } from "./meter.ts";

/** The milliseconds between two weighings: at least so many, and so many times as long as the last one took. */
const PAUSE = 100;
const PAUSE_RATIO = 10;

/** Where the host cannot tell how much memory is in use: now and then, weighs what each program keeps. */
export class Scales {
  readonly #meter: Meter;
  #due = performance.now() + PAUSE;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  /** Between two steps: stops a program that keeps more than its limit. */
  inspect(world: World, programs: readonly Loaded[]): void {
    const start = performance.now();
    if (start < this.#due) return;
    this.#meter.offTheClock(() => this.#weigh(world, programs));
    const end = performance.now();
    this.#due = end + Math.max(PAUSE, PAUSE_RATIO * (end - start));
  }

  #weigh(world: World, programs: readonly Loaded[]): void {
    const limit = this.#meter.memoryLimit;
    const agents = Array.from(world.census().ids, (id) => world.instance(id)!);
    const greedy = programs.find((loaded) => loaded.weigh(agents, limit) > limit);
    if (!greedy) return;
    const [species, another] = greedy.speciesAmong(agents);
    const culprit = species && !another ? { species, method: "", step: world.steps } : undefined;
    this.#meter.stop({ over: "memory", ...greedy.party, culprit, isCertain: true });
  }
}

import { SHADES } from "./frame.ts";
import { MAX_SEGMENT_STEPS, type Reel } from "./kept/mod.ts";

/** With more counters than this for all species together, neighbouring cells share one. */
const MAX_COUNTERS = 2 ** 23;

/** Counts the steps that each species has spent on each cell, from kept frames. */
export class Heat {
  readonly #reel: Reel;
  readonly #area: number;
  readonly #shift: number;
  #visits: Uint32Array[] = [];
  /** The last step that is counted. */
  #through = -1;

  constructor(reel: Reel) {
    const { width, height, speciesCount } = reel.layout;
    this.#reel = reel;
    this.#area = width * height;
    this.#shift = Math.max(0, Math.ceil(Math.log2(this.#area * speciesCount / MAX_COUNTERS)));
  }

  /** Counts towards a step until the deadline, and tells whether it got there. */
  countTo(step: number, deadline: number): boolean {
    const reel = this.#reel;
    if (step < this.#through) this.#goBackTo(step);
    this.#through = Math.max(this.#through, reel.first - 1);
    while (this.#through < Math.min(step, reel.last)) {
      this.#count(++this.#through, 1);
      if (performance.now() > deadline) break;
    }
    return this.#through >= Math.min(step, reel.last);
  }

  /** See `Scene.heat`. Each species is measured against its own mean, so that a rare one shows too. */
  shades(only: number): Uint16Array {
    const shades = new Uint16Array(this.#area);
    this.#visits.forEach((visits, species) => {
      if (only >= 0 && only !== species) return;
      const mean = meanOfVisited(visits);
      for (let cell = 0; cell < shades.length; cell++) {
        const count = visits[cell >> this.#shift];
        if (count === 0) continue;
        const warmth = Math.floor(1 + (SHADES - 1) * count / (count + mean));
        if (warmth > shades[cell] % SHADES) shades[cell] = species * SHADES + warmth;
      }
    });
    return shades;
  }

  #goBackTo(step: number): void {
    if (this.#through - step <= MAX_SEGMENT_STEPS && this.#reel.has(step) && this.#reel.has(this.#through)) {
      for (let each = step + 1; each <= this.#through; each++) this.#count(each, -1);
      this.#through = step;
    } else {
      this.#visits = [];
      this.#through = -1;
    }
  }

  #count(step: number, weight: number): void {
    const { cells, species } = this.#reel.at(step).census;
    for (let i = 0; i < cells.length; i++) {
      if (species[i] >>> 0 >= this.#reel.layout.speciesCount) continue;
      this.#visits[species[i]] ??= new Uint32Array((this.#area >> this.#shift) + 1);
      this.#visits[species[i]][cells[i] >> this.#shift] += weight;
    }
  }
}

function meanOfVisited(visits: Uint32Array): number {
  let total = 0;
  let visited = 0;
  for (let i = 0; i < visits.length; i++) {
    total += visits[i];
    if (visits[i] > 0) visited++;
  }
  return total / visited;
}

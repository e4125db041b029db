import type { Frame } from "../../../engine/session/mod.ts";

/** How many agents are looked at to tell whether they huddle. */
const SAMPLE = 500;

/** How full a run's world has been at its fullest. It only grows, so that sizes do not flicker as agents come and go. */
export class Density {
  /** The share of all cells that held an agent. */
  overall = 0;
  /** The share of the cells beside agents that did, at the start. Life's few cells all touch. */
  nearby = 0;

  observe({ scene, width, height }: Frame): void {
    const { cells } = scene!;
    if (this.overall === 0 && cells.length > 0) {
      const taken = new Set(cells.subarray(0, SAMPLE));
      const pairs = [...taken].flatMap((cell) => [cell + 1, cell + width]).filter((cell) => taken.has(cell));
      this.nearby = pairs.length / (2 * taken.size);
    }
    this.overall = Math.max(this.overall, cells.length / (width * height));
  }
}

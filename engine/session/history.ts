import { csvRow } from "../text/csv.ts";
import type { Frame, Standing } from "./protocol.ts";

/** Up to this step the history has a row for every step. */
export const MAX_ROWS = 100_000;

/** The counts of a run, step by step, gathered from frames. Whenever it is full it drops every other row. */
export class History {
  /** Rows end to end: a step, then the count of each species. */
  #numbers: number[] = [];
  #width = 1;
  #stride = 1;

  /** Takes in a frame's news. A row replaces those from its step on. */
  gather({ news, standings }: Frame): void {
    for (let at = 0; at < news.length; at += this.#width) {
      if (!news[at]) [this.#numbers, this.#width, this.#stride] = [[], standings.length + 1, 1];
      const numbers = this.#numbers, width = this.#width;
      // Only the latest row may be off the stride.
      while (numbers.at(-width)! >= news[at] || numbers.at(-width)! % this.#stride) numbers.length -= width;
      for (let i = 0; i < width; i++) numbers.push(news[at + i]);
      if (numbers.length > (MAX_ROWS + 1) * width) {
        this.#stride *= 2;
        this.#numbers = numbers.filter((_, i) => !(numbers[i - i % width] % this.#stride));
      }
    }
  }

  /** At most about `limit` rows, evenly spread, with the first and the last. */
  sample(limit: number): number[][] {
    const width = this.#width, last = this.#numbers.length - width, rows = [];
    // A power of two, so that a growing chart keeps its points and does not shimmer.
    const gap = width << 32 - Math.clz32(last / width / limit);
    for (let at = 0; at < last + gap && last >= 0; at += gap) {
      rows.push(this.#numbers.slice(Math.min(at, last), at + width));
    }
    return rows;
  }

  /** The rows up to the present step, for the listed species. */
  toCSV(step: number, standings: Standing[]): string {
    const earlier = this.sample(Infinity).filter(([each]) => each < step);
    return [["step", ...standings.map(({ name }) => name)], ...earlier, [step, ...standings.map(({ alive }) => alive)]]
      .map((row) => csvRow(row.filter((_, i) => !i || standings[i - 1].isListed))).join("");
  }
}

import { csvRow } from "../text/mod.ts";
import type { Frame, Standing } from "./frame.ts";

/** Up to this step the history has a row for every step. */
export const MAX_ROWS = 100_000;

/** The counts of a run, step by step, gathered from frames. Whenever it is full it drops every other row. */
export class History {
  /** Rows end to end: a step, then the count of each species. */
  #numbers: number[] = [];
  #rowLength = 1;
  /** The steps from one row to the next. Only the latest row may be off the stride. */
  #stride = 1;

  /** Takes in a frame's news. A row replaces those from its step on. */
  gather({ news, standings }: Pick<Frame, "news" | "standings">): void {
    for (let at = 0; at < news.length; at += this.#rowLength) {
      const step = news[at];
      if (step === 0) this.#startOver(standings.length + 1);
      while (this.#lastStep >= step || this.#lastStep % this.#stride > 0) this.#numbers.length -= this.#rowLength;
      for (let i = 0; i < this.#rowLength; i++) this.#numbers.push(news[at + i]);
      if (this.#rowCount > MAX_ROWS + 1) this.#thin();
    }
  }

  /** At most about `limit` rows, evenly spread, with the first and the last. */
  sample(limit: number): number[][] {
    const last = this.#rowCount - 1;
    if (last < 0) return [];
    // A power of two, so that a growing chart keeps its points and does not shimmer.
    const gap = 2 ** Math.ceil(Math.log2(Math.floor(last / limit) + 1));
    const rows = [];
    for (let index = 0; index < last; index += gap) rows.push(this.#row(index));
    return [...rows, this.#row(last)];
  }

  /** The rows up to the present step, for the listed species. */
  toCSV(step: number, standings: Standing[]): string {
    const header = ["step", ...standings.map(({ name }) => name)];
    const earlier = this.sample(Infinity).filter(([each]) => each < step);
    const present = [step, ...standings.map(({ alive }) => alive)];
    const isWanted = (_: unknown, column: number): boolean => column === 0 || standings[column - 1].isListed;
    return [header, ...earlier, present].map((row) => csvRow(row.filter(isWanted))).join("");
  }

  get #rowCount(): number {
    return this.#numbers.length / this.#rowLength;
  }

  get #lastStep(): number {
    return this.#numbers.at(-this.#rowLength) ?? -1;
  }

  #row(index: number): number[] {
    return this.#numbers.slice(index * this.#rowLength, (index + 1) * this.#rowLength);
  }

  #startOver(rowLength: number): void {
    this.#numbers = [];
    this.#rowLength = rowLength;
    this.#stride = 1;
  }

  #thin(): void {
    const numbers = this.#numbers;
    this.#stride *= 2;
    this.#numbers = numbers.filter((_, i) => numbers[i - i % this.#rowLength] % this.#stride === 0);
  }
}

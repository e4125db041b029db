import process from "node:process";

const QUIET_MS = 400;
const REDRAW_MS = 100;
const BAR_CELLS = 24;
const USUAL_COLUMNS = 80;
const ERASE_REST_OF_LINE = "\x1b[K";

/** A bar on standard error. It shows only on a terminal, and only once the work has taken a while. */
export class Progress {
  #noun: string;
  #total: number;
  #done = 0;
  #started = performance.now();
  #due = this.#started + QUIET_MS;
  #isShown = false;

  constructor(noun: string, total: number) {
    this.#noun = noun;
    this.#total = total;
  }

  advance(amount = 1): void {
    this.#done += amount;
    const now = performance.now();
    if (now < this.#due) return;
    this.#due = now + REDRAW_MS;
    if (!process.stderr.isTTY) return;
    const columns = process.stderr.columns || USUAL_COLUMNS;
    process.stderr.write(`\r${this.#line(now - this.#started).slice(0, columns - 1)}${ERASE_REST_OF_LINE}`);
    this.#isShown = true;
  }

  /** Takes the bar away, so that a line can be written. It returns with the next advance. */
  clear(): void {
    if (this.#isShown) process.stderr.write(`\r${ERASE_REST_OF_LINE}`);
    this.#isShown = false;
  }

  #line(elapsedMs: number): string {
    const share = Math.min(1, this.#done / this.#total);
    const bar = "█".repeat(Math.floor(share * BAR_CELLS)).padEnd(BAR_CELLS, "░");
    const count = `${Math.floor(this.#done).toLocaleString("en")} of ${this.#total.toLocaleString("en")}`;
    const seconds = Math.ceil(elapsedMs * (1 - share) / share / 1000);
    const left = seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    return `${bar} ${count} ${this.#noun}, ${left} left`;
  }
}

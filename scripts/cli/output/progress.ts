import process from "node:process";

const QUIET_MS = 400, REDRAW_MS = 100, BAR_CELLS = 24;

/** A bar on standard error. It shows only on a terminal, and only once the work has taken a while. */
export class Progress {
  #noun: string;
  #total: number;
  #done = 0;
  #started = performance.now();
  #due = this.#started + QUIET_MS;
  #shown = false;

  constructor(noun: string, total: number) {
    this.#noun = noun;
    this.#total = total;
  }

  advance(amount = 1): void {
    this.#done += amount;
    const now = performance.now();
    if (now < this.#due || !process.stderr.isTTY) return;
    this.#due = now + REDRAW_MS;
    const share = Math.min(1, this.#done / this.#total), cells = Math.floor(share * BAR_CELLS);
    const seconds = Math.ceil((now - this.#started) * (1 - share) / share / 1000);
    const left = seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    const count = `${Math.floor(this.#done).toLocaleString("en")} of ${this.#total.toLocaleString("en")} ${this.#noun}`;
    const line = `${"█".repeat(cells).padEnd(BAR_CELLS, "░")} ${count}, ${left} left`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    this.#shown = true;
  }

  /** Takes the bar away, so that a line can be written. It returns with the next advance. */
  clear(): void {
    if (this.#shown) process.stderr.write("\r\x1b[K");
    this.#shown = false;
  }
}

/** In milliseconds. */
const TICK = 100;
/** A hidden page's timers come only once a second, or more seldom. */
const LONGEST_TICK = { visible: 2 * TICK, hidden: 1000 };

/** Tells when nothing has been heard for too long. A time in which the page itself stood still does not count. */
export class SilenceTimer {
  /** How many milliseconds of silence are allowed. */
  limit: number;
  readonly #onSilence: () => void;
  #timer?: ReturnType<typeof setInterval>;
  #silence = 0;
  #lastTick = 0;

  constructor(limit: number, onSilence: () => void) {
    this.limit = limit;
    this.#onSilence = onSilence;
  }

  /** Starts it, if it is not running. */
  start(): void {
    if (this.#timer !== undefined) return;
    this.#lastTick = performance.now();
    this.#timer = setInterval(() => this.#tick(), TICK);
    this.reset();
  }

  reset(): void {
    this.#silence = 0;
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #tick(): void {
    const now = performance.now();
    this.#silence += Math.min(now - this.#lastTick, LONGEST_TICK[document.visibilityState]);
    this.#lastTick = now;
    if (this.#silence > this.limit + 2 * TICK) this.#onSilence();
  }
}

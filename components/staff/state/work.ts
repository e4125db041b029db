import type { Watch } from "../../../engine/classroom/executor/mod.ts";

/** How far the present task has got. */
export interface Progress {
  label: string;
  done?: number;
  total?: number;
  noun?: string;
}

const REDRAW_MS = 150;

/** The one task that the page does at a time: its progress, its Stop, and why the last one failed. */
export class Work {
  progress?: Progress;
  failure?: string;
  readonly #redraw: () => void;
  #running?: AbortController;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get isBusy(): boolean {
    return this.progress !== undefined;
  }

  /** Stops the task before, if there is one. It never rejects. */
  async run(label: string, task: (watch: Required<Watch>) => unknown): Promise<void> {
    this.stop();
    const running = new AbortController();
    const progress: Progress = { label };
    this.#running = running;
    this.progress = progress;
    this.failure = undefined;
    this.#redraw();
    const ticker = setInterval(this.#redraw, REDRAW_MS);
    try {
      await task({
        signal: running.signal,
        onProgress: (done, total, noun) => Object.assign(progress, { done, total, noun }),
      });
    } catch (error) {
      if (!running.signal.aborted) this.failure = (error as Error).message;
    } finally {
      clearInterval(ticker);
      if (this.#running === running) this.progress = undefined;
      this.#redraw();
    }
  }

  stop(): void {
    this.#running?.abort();
  }
}

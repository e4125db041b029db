/** The milliseconds between two updates of the page. */
const DELAY = 60;
/** The sandbox says so itself when it stops printing. This holds where many jobs, or forged messages, add up to more. */
const MAX_LINES = 1001;

export interface PrintedLine {
  step: number;
  text: string;
}

/** What one run has printed. */
export class Printout {
  readonly lines: PrintedLine[] = [];
  readonly #onChange: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  clear(): void {
    if (!this.lines.length) return;
    this.lines.length = 0;
    this.#changed();
  }

  print(text: string, step: number): void {
    if (this.lines.length >= MAX_LINES) return;
    this.lines.push({ step, text });
    this.#changed();
  }

  #changed(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#onChange();
    }, DELAY);
  }
}

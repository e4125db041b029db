import { CONSOLE_LIMITS } from "../../engine/classroom/sandbox/console.ts";
import type { Output } from "../executor/sandbox.ts";

/** The milliseconds between two updates of the page. */
const DELAY = 60;

/** What the present run has printed. */
export class Printout implements Output {
  lines: { step: number; text: string }[] = [];
  readonly #onChange: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  clear(): void {
    if (this.lines.splice(0).length) this.#changed();
  }

  print(text: string, step: number): void {
    // The sandbox keeps to this limit too, and its last line says so.
    if (this.lines.length > CONSOLE_LIMITS.lines) return;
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

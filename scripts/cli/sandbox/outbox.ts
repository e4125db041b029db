import { setImmediate } from "node:timers";
import { type Line, toLine } from "./protocol.ts";

const MOST_HELD = 16;
const LONGEST_HELD_MS = 10;

/**
 * Writes a sandbox's lines. Waking the command for each short match takes a tenth of a tournament, so while further jobs
 * are waiting, results go out a few at a time.
 *
 * A sandbox that is ended by force takes those along, and the command tries the first of their jobs again, which passes.
 * The next sandbox gets the rest, and holds back none of so few, so it is ended in the job that the command expects.
 */
export class Outbox {
  readonly #encoder = new TextEncoder();
  #held: string[] = [];
  #due = 0;
  #results = 0;

  send(line: Line): void {
    this.#held.push(toLine(line));
    const mayWait = line.kind === "done" && ++this.#results > MOST_HELD;
    if (!mayWait || this.#held.length === MOST_HELD || performance.now() > this.#due) this.flush();
    else if (this.#held.length === 1) setImmediate(() => this.flush());
  }

  /** It blocks, so that a line is out before the code can hang. */
  flush(): void {
    let bytes = this.#encoder.encode(this.#held.join(""));
    this.#held = [];
    this.#due = performance.now() + LONGEST_HELD_MS;
    while (bytes.length) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
  }
}

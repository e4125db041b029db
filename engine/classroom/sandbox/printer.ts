import { runningCode } from "../../core/mod.ts";
import { LAP_OUTPUT, LAP_TURNS, type Reply } from "../executor/mod.ts";
import type { Print } from "./console.ts";
import type { Party } from "./meter.ts";

export const FLOOD = "The code printed far too much and was stopped. Take out the lines that print.";

/** What a line costs besides its characters, so that empty ones are a flood too. */
const LINE_COST = 10;

/** Sends on the first lines that a job's code prints, and can notice a flood. */
export class Printer {
  /** Whether printing too much is a fault. Otherwise the rest is only dropped. */
  refusesFloods = false;
  /** The party that printed too much, if one did. */
  flooder?: Party;
  /** Takes the lines in the host's place. */
  diversion?: (line: string) => void;
  readonly #send: (reply: Reply) => void;
  readonly #maxLines: number;
  readonly #outputOf = new Map<Party, number>();
  #lapOutput = LAP_OUTPUT;
  #lines = 0;

  constructor(send: (reply: Reply) => void, maxLines: number) {
    this.#send = send;
    this.#maxLines = maxLines;
  }

  beginLap(turns: number): void {
    this.#outputOf.clear();
    this.#lapOutput = LAP_OUTPUT * Math.max(1, turns / LAP_TURNS);
  }

  /** Takes back what was printed. */
  clear(): void {
    this.#lines = 0;
    this.#send({ kind: "cleared" });
  }

  printerFor(party: Party): Print {
    return (line, length) => {
      if (this.refusesFloods) this.#charge(party, length + LINE_COST);
      return this.#show(line) || this.refusesFloods;
    };
  }

  #charge(party: Party, characters: number): void {
    const output = (this.#outputOf.get(party) ?? 0) + characters;
    this.#outputOf.set(party, output);
    if (output <= this.#lapOutput) return;
    this.flooder ??= party;
    throw new Error(FLOOD);
  }

  #show(line: string): boolean {
    if (this.diversion) {
      this.diversion(line);
      return true;
    }
    if (!this.#maxLines || this.#lines > this.#maxLines) return false;
    const text = this.#lines < this.#maxLines ? line : `… and more. Only the first ${this.#maxLines} lines are shown.`;
    this.#lines++;
    this.#send({ kind: "printed", text, step: runningCode()?.step ?? 0 });
    return true;
  }
}

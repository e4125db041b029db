import type { Program } from "../../languages/program/mod.ts";
import type { AgentClass } from "../../mod.ts";
import type { Probes } from "../executor/mod.ts";
import { noteThrow } from "../explain/mod.ts";
import type { Meter, Party } from "./meter.ts";
import { type Reader, weigh } from "./weigh.ts";

/** A function that defines a class does so anew with each call. */
const MAX_READERS = 100;

/** What is known of one load of a program. */
export class Loaded {
  /** From the names that its species have in the world to their own. */
  names = new Map<string, string>();
  #classes: Record<string, AgentClass> = {};
  #readVariables: () => unknown[] = () => [];
  readonly #readers: Reader[] = [];

  constructor(readonly program: Program, readonly party: Party) {}

  adopt(classes: Record<string, AgentClass>): void {
    this.#classes = classes;
    for (const name in classes) this.names.set(name, name);
  }

  probesFor(meter: Meter): Probes {
    const { program, party } = this;
    return Object.freeze<Probes>({
      loop: (line) => meter.loop(party, line),
      enter: (line) => meter.enter(party, line),
      throwing: (line, value) => {
        noteThrow(value, program, line);
        return value;
      },
      hasVariables: (read) => {
        this.#readVariables = read;
      },
      hasPrivateFields: (read) => {
        if (this.#readers.length < MAX_READERS) this.#readers.push(read);
      },
    });
  }

  /** About how many bytes the program keeps, with its own among these agents; but not much more than `limit`. */
  weigh(agents: object[], limit: number): number {
    const classes = Object.values(this.#classes);
    const own = agents.filter((agent) => classes.some((Species) => isMember(agent, Species)));
    return weigh([...this.#readVariables(), ...classes, ...own], this.#readers, limit);
  }

  /** Those of its species that have a member among these agents. */
  speciesAmong(agents: object[]): string[] {
    return Object.keys(this.#classes).filter((name) => agents.some((agent) => isMember(agent, this.#classes[name])));
  }
}

function isMember(agent: object, Species: AgentClass): boolean {
  return Object.getPrototypeOf(agent) === Species.prototype;
}

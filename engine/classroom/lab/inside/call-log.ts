import { membersOf } from "../../../languages/program/mod.ts";
import { Agent, type World, type WorldClass } from "../../../mod.ts";
import { formatValue, interceptAgent } from "../../sandbox/mod.ts";
import type { CallNote, LoggedCall } from "../calls.ts";

const MAX_CALLS = 12;
const MAX_NOTES = 24;
const MAX_TEXT = 120;
/** The rules ask for these after every step, so only a change is worth telling. */
const LOOKS = ["getColor", "toString"];

/** Notes what one agent is asked, what it senses and prints meanwhile, and what it answers. It changes no run. */
export class CallLog {
  readonly calls: LoggedCall[] = [];
  /** The methods that the world gives its species. To call one is to sense, or to act. */
  readonly #worldsMethods: Set<string>;
  readonly #lastLooks = new Map<string, string>();
  readonly #spies = new WeakMap<object, object>();
  #agent?: object;
  #step = 0;
  /** The notes of the call that is under way. */
  #notes?: CallNote[];
  #isSensing = false;

  constructor({ description }: WorldClass) {
    const names = Object.values(description.bases).flatMap(({ prototype }) => membersOf(prototype));
    this.#worldsMethods = new Set(names.filter((name) => !LOOKS.includes(name)));
  }

  /** Call it before each step, as the agent may not be born yet, and a conversion gives it another object. */
  follow(world: World, id: number): void {
    const agent = world.instance(id);
    this.#step = world.steps + 1;
    if (!agent || agent === this.#agent) return;
    this.#agent = agent;
    const info: unknown = Object.getOwnPropertyDescriptor(agent, "info")?.value;
    if (isSensor(info)) Reflect.set(agent, "info", this.#spyOn(info));
    interceptAgent(agent, (method, args, work) => {
      if (!this.#notes) return this.#answer(method, args, work);
      return this.#worldsMethods.has(method) ? this.#sense(method, args, work) : work();
    });
  }

  /** Takes every line that anyone prints, and keeps those of the agent's calls. */
  hear(line: string): void {
    this.#note({ printed: line.slice(0, MAX_TEXT) });
  }

  #answer(method: string, args: unknown[], work: () => unknown): unknown {
    const entry: LoggedCall = { step: this.#step, call: describeCall(method, args), notes: [], answer: "" };
    for (const [index, argument] of args.entries()) {
      if (isSensor(argument)) args[index] = this.#spyOn(argument);
    }
    this.#notes = entry.notes;
    try {
      const answer = work();
      entry.answer = describe(answer);
      return answer;
    } finally {
      this.#notes = undefined;
      this.#keep(method, entry);
    }
  }

  #keep(method: string, entry: LoggedCall): void {
    if (LOOKS.includes(method)) {
      const last = this.#lastLooks.get(method) ?? entry.answer;
      this.#lastLooks.set(method, entry.answer);
      if (last === entry.answer && !entry.notes.some((note) => "printed" in note)) return;
    }
    this.calls.push(entry);
    if (this.calls.length > MAX_CALLS) this.calls.shift();
  }

  /** What one sense asks of another is the world's business. */
  #sense(method: string, args: unknown[], work: () => unknown): unknown {
    if (this.#isSensing) return work();
    this.#isSensing = true;
    try {
      const answer = work();
      this.#note({ sensed: describeCall(method, args), answer: describe(answer) });
      return answer;
    } finally {
      this.#isSensing = false;
    }
  }

  #note(note: CallNote): void {
    if (this.#notes && this.#notes.length < MAX_NOTES) this.#notes.push(note);
  }

  /** A stand-in that answers as `sensor` does. The sensor itself may be frozen, or shared with other agents. */
  #spyOn(sensor: object): object {
    if (!this.#spies.has(sensor)) {
      const spy: object = Object.create(sensor);
      for (const name of methodsOf(sensor)) {
        const value = (...args: unknown[]): unknown =>
          this.#sense(name, args, () => Reflect.apply(Reflect.get(sensor, name), sensor, args));
        Object.defineProperty(spy, name, { value });
      }
      this.#spies.set(sensor, spy);
    }
    return this.#spies.get(sensor)!;
  }
}

/** Whether a value is something to ask, such as `info` or an opponent: an object with methods and no other state. */
function isSensor(value: unknown): value is object {
  if (typeof value !== "object" || !value || value instanceof Agent || Symbol.iterator in value) return false;
  const methods = methodsOf(value);
  return methods.length > 0 && namesOf(value).length === methods.length;
}

function namesOf(object: object): string[] {
  return [...new Set([...Object.keys(object), ...membersOf(Object.getPrototypeOf(object))])];
}

function methodsOf(object: object): string[] {
  return namesOf(object).filter((name) => typeof Reflect.get(object, name) === "function");
}

function describeCall(method: string, args: unknown[]): string {
  return `${method}(${args.map((argument) => isSensor(argument) ? "…" : describe(argument)).join(", ")})`;
}

/** A constant goes without its family, as the inspector is narrow. */
function describe(value: unknown): string {
  return value === undefined ? "" : formatValue(value).replace(/^[A-Z]\w*\.(?=[A-Z_]+$)/, "").slice(0, MAX_TEXT);
}

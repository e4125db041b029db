import { setPolicy } from "../../core/mod.ts";
import { CONSTANTS, membersOf, type Program, type Runtime } from "../../languages/program/mod.ts";
import { Agent, type AgentClass } from "../../mod.ts";
import type { ProbedTopLevel, Probes } from "../executor/mod.ts";
import { findDescriptor, noteThrow } from "../explain/mod.ts";
import type { Print } from "./console.ts";
import { copierFor } from "./copies.ts";
import type { Meter, Party } from "./meter.ts";
import type { Scope } from "./scope.ts";
import { watchState } from "./state.ts";
import { type Reader, weigh } from "./weigh.ts";

/** A function that defines a class does so anew with each call. */
const MAX_READERS = 100;
/** The text of a method such as a base class's `onEat`. */
const DOES_NOTHING = /^\w+\(\w*\)\s*\{\s*\}$/;

/** What is known of one load of a program. A load that is used again gets another `party` and `print`. */
export class Loaded {
  /** From the names that its species have in the world to their own. */
  names = new Map<string, string>();
  classes: Record<string, AgentClass> = {};
  /** What it was loaded with. */
  scope: Scope = {};
  #top?: ProbedTopLevel;
  /** The methods that only return a constant, each with the name of its family, if it has one. */
  readonly #constantMethods = new WeakMap<object, string | undefined>([
    [Agent.prototype.getColor, undefined],
    [Agent.prototype.toString, undefined],
  ]);
  readonly #readers: Reader[] = [];
  #isSpedUp = false;
  #restart?: () => boolean;

  constructor(readonly program: Program, public party: Party, public print: Print) {}

  adopt(classes: Record<string, AgentClass>): void {
    this.classes = classes;
    this.names = new Map(Object.keys(classes).map((name) => [name, name]));
  }

  /**
   * Tells the engine which answers of its species never change, and gives them call sites of their own. Only a stock
   * world's rules are sure to leave the methods be, and to have questions that can be copied.
   */
  speedUp(): void {
    if (this.#isSpedUp) return;
    this.#isSpedUp = true;
    const copy = copierFor(this.program);
    for (const Species of Object.values(this.classes)) {
      const constantMethods = membersOf(Species.prototype).filter((name) => this.#isConstant(Species, name));
      setPolicy(Species, { constantMethods, copy });
    }
  }

  probesFor(meter: Meter): Probes {
    return Object.freeze<Probes>({
      loop: (line) => meter.loop(this.party, line),
      enter: (line) => meter.enter(this.party, line),
      throwing: (line, value) => {
        noteThrow(value, this.program, line);
        return value;
      },
      begin: (top) => {
        this.#top = top;
      },
      isConstant: (method, family) => {
        this.#constantMethods.set(method, family);
      },
      hasPrivateFields: (read) => {
        if (this.#readers.length < MAX_READERS) this.#readers.push(read);
      },
    });
  }

  /** Notes the state that the top level has left, if all of it can be seen. */
  rememberStart(): void {
    if (!this.#top) return;
    const { read, write, isInert } = this.#top;
    const values = read();
    const runtime = this.scope.$runtime as Runtime | undefined;
    const mentioned = Object.keys(this.scope).filter((name) => this.program.code.includes(name));
    const given = mentioned.map((name) => this.scope[name]);
    const isUnchanged = isInert && !runtime ? watchState(() => [...read(), ...given], this.#readers) : undefined;
    this.#restart = () => {
      write(values);
      runtime?.restart?.();
      return isUnchanged ? isUnchanged() : runtime?.restart !== undefined;
    };
  }

  /** Puts its variables back as they were at `rememberStart`. Returns whether it is now as good as a fresh load. */
  restart(): boolean {
    return this.#restart?.() ?? false;
  }

  /** About how many bytes the program keeps, with its own among these agents; but not much more than `limit`. */
  weigh(agents: object[], limit: number): number {
    const classes = Object.values(this.classes);
    const own = agents.filter((agent) => classes.some((Species) => isMember(agent, Species)));
    return weigh([...this.#top?.read() ?? [], ...classes, ...own], this.#readers, limit);
  }

  /** Those of its species that have a member among these agents. */
  speciesAmong(agents: object[]): string[] {
    return Object.keys(this.classes).filter((name) => agents.some((agent) => isMember(agent, this.classes[name])));
  }

  #isConstant({ prototype }: AgentClass, name: string): boolean {
    const { looseNames = "any" } = this.#top ?? {};
    const method = findDescriptor(prototype, name)?.value;
    if (looseNames === "any" || looseNames.includes(name) || typeof method !== "function") return false;
    if (!this.#constantMethods.has(method)) return DOES_NOTHING.test(Function.prototype.toString.call(method));
    const family = this.#constantMethods.get(method);
    return family === undefined || (Object.hasOwn(CONSTANTS, family) && !looseNames.includes(family));
  }
}

function isMember(agent: object, Species: AgentClass): boolean {
  return Object.getPrototypeOf(agent) === Species.prototype;
}

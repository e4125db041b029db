// The engine as one load of a species sees it.
import { capitalized, membersOf, speciesNames, type Target } from "../../languages/program/mod.ts";
import * as engine from "../../mod.ts";
import { Actor, type AgentClass, type BaseClass, type WorldClass } from "../../mod.ts";
import { findDescriptor } from "../explain/mod.ts";

export type Scope = Record<string, unknown>;

/** What a world offers to species. */
export interface Offer {
  World: WorldClass;
  target: Target;
  /** Its own families of constants. */
  constants: Scope;
  /** Whether the species are rivals, who must share nothing that they can change, and may not reach the grid. */
  isContest: boolean;
}

/** What an entry extends in place of `Actor`, whose methods would work on any object. */
export class BarredActor {}

const methodTables = new WeakMap<object, PropertyDescriptorMap>();

/** The names for one load. The behaviour of the world's species `withheld` is left for the user to write. */
export function createScope({ World, target, constants, isContest }: Offer, withheld?: string): Scope {
  const { bases, species } = World.description;
  const copies = new Map<unknown, unknown>();

  /** A frozen class is shared by all loads, so each gets a subclass that it may change. */
  function offered(Real: BaseClass, name: string): unknown {
    if (isContest && isActor(Real)) return harden(BarredActor);
    if (isContest) harden(Real);
    const isWithheld = withheld !== undefined && Real === species[withheld];
    if (!Object.isFrozen(Real) && !isWithheld) return Real;
    if (!copies.has(Real)) copies.set(Real, subclass(Real as AgentClass, name, isWithheld));
    return copies.get(Real);
  }

  // Freezing a user's species for a rival's sake would break its static fields.
  const offerSpecies = (): Scope =>
    Object.fromEntries(
      Object.entries(species).filter(([, Real]) => !isContest || Object.isFrozen(Real))
        .map(([name, Real]) => [name, offered(Real, capitalized(name))]),
    );

  const scope: Scope = {};
  for (const name of speciesNames(target)) {
    if (Object.hasOwn(bases, name)) scope[name] = offered(bases[name], name);
    else if (name === target.className) scope[name] = standInForWorld(offerSpecies);
    else scope[name] = constants[name] ?? Reflect.get(engine, name);
  }
  return scope;
}

export function isActor(Class: BaseClass): boolean {
  return Class === Actor || Class.prototype instanceof Actor;
}

function standInForWorld(offerSpecies: () => Scope): object {
  function World(): never {
    throw new Error("A species cannot make a world of its own. One is made for you, so remove the lines that do.");
  }

  return Object.defineProperty(World, "species", {
    configurable: true,
    get(): Scope {
      const species = offerSpecies();
      Reflect.defineProperty(World, "species", { value: species });
      return species;
    },
  });
}

function subclass(Real: AgentClass, name: string, isHollow: boolean): AgentClass {
  const Own = {
    [name]: class extends Real {
      static override parameters = Real.parameters?.slice();

      /** A lion is still a cat, though its copy does not extend the cat's copy. */
      static override [Symbol.hasInstance](value: unknown): boolean {
        return Object.prototype.isPrototypeOf.call((this === Own ? Real : this).prototype, value as object);
      }
    },
  }[name];
  Object.defineProperties(Own.prototype, methodsOf(Real));
  if (isHollow) hollowOut(Own, Real);
  return Own;
}

/** Switches off what a stock species does, but for its looks. */
function hollowOut(Own: AgentClass, Real: AgentClass): void {
  for (const method of Object.getOwnPropertyNames(Real.prototype)) {
    if (!Object.hasOwn(methodsOf(Real), method) || method === "getColor" || method === "toString") continue;
    const message = `The stock ${Own.name.toLowerCase()}'s ${method}() is switched off in its checks. Write your own.`;
    Object.defineProperty(Own.prototype, method, {
      value(): never {
        throw new Error(message);
      },
    });
  }
}

/** Writable copies of a class's methods. Below a frozen method, even `this.sleep = 3` would throw. */
function methodsOf({ prototype }: AgentClass): PropertyDescriptorMap {
  if (!methodTables.has(prototype)) {
    const table: PropertyDescriptorMap = {};
    for (const name of membersOf(prototype)) {
      const value = findDescriptor(prototype, name)?.value;
      if (value) Object.assign(table, { [name]: { value, writable: true, configurable: true } });
    }
    methodTables.set(prototype, table);
  }
  return methodTables.get(prototype)!;
}

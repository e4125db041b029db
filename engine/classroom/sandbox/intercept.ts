import { membersOf } from "../../languages/program/mod.ts";
import type { AgentClass } from "../../mod.ts";
import { findDescriptor } from "../explain/mod.ts";

/**
 * Stands around one call into a species, also one that the species makes on itself. It must do `work` once, and return
 * a result. A constructor has no `agent` yet.
 */
export type Around = (method: string, args: unknown[], work: () => unknown, agent?: object) => unknown;

type Method = (...args: unknown[]) => unknown;

/** The same species, but each call of its constructor or of an agent's methods goes through `around`. */
export function intercept(Species: AgentClass, around: Around): AgentClass {
  const inherited = methodsOf(Species.prototype);
  const proxy: AgentClass = new Proxy(Species, {
    get: (_, name) =>
      name === "parameters" ? around("constructor", [], () => Species.parameters) : Reflect.get(Species, name),
    construct(_, args, Target): object {
      const agent = around(
        "constructor",
        args,
        () => Reflect.construct(Species, args, Target === proxy ? Species : Target),
      ) as object;
      interceptAgent(agent, around, inherited);
      return agent;
    },
  });
  return proxy;
}

/** From now on, each call of this agent's methods goes through `around`. */
export function interceptAgent(
  agent: object,
  around: Around,
  inherited: string[] = methodsOf(Object.getPrototypeOf(agent)),
): void {
  const wrappers = new Map<unknown, Method>();
  for (const name of new Set([...inherited, ...methodFieldsOf(agent)])) wrap(agent, name, around, wrappers);
}

function methodsOf(prototype: object): string[] {
  return membersOf(prototype).filter((name) => isFunction(prototype, name));
}

function isFunction(object: object, name: string): boolean {
  return typeof findDescriptor(object, name)?.value === "function";
}

/** The fields that hold an arrow function or a bound one. One that holds a class is no method. */
function methodFieldsOf(agent: object): string[] {
  return Object.entries(Object.getOwnPropertyDescriptors(agent))
    .filter(([, { value }]) => typeof value === "function" && !Object.hasOwn(value, "prototype"))
    .map(([name]) => name);
}

/** Puts an accessor in an inherited method's place, so that whatever function is assigned to it later is wrapped too. */
function wrap(agent: object, name: string, around: Around, wrappers: Map<unknown, Method>): void {
  const own = Object.getOwnPropertyDescriptor(agent, name);
  const holder: object = Object.create(Object.getPrototypeOf(agent), own ? { [name]: own } : {});

  // A function has one wrapper, so that `this.state === this.walk` still holds.
  function wrapperOf(method: Method): Method {
    if (!wrappers.has(method)) {
      const wrapper = function (this: unknown, ...args: unknown[]): unknown {
        return around(name, args, () => Reflect.apply(method, this, args), agent);
      };
      wrappers.set(method, wrapper).set(wrapper, wrapper);
    }
    return wrappers.get(method)!;
  }

  // Checks find a method that is written as a field by its value.
  if (typeof own?.value === "function") {
    Reflect.defineProperty(agent, name, { value: wrapperOf(own.value) });
    return;
  }
  Reflect.defineProperty(agent, name, {
    configurable: true,
    enumerable: own?.enumerable ?? false,
    get(): unknown {
      const member = Reflect.get(holder, name, agent);
      return typeof member === "function" ? wrapperOf(member) : member;
    },
    set(value: unknown): void {
      Object.defineProperty(holder, name, { value, writable: true, configurable: true });
    },
  });
}

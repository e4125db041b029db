// The engine as one load sees it. The real classes are frozen, so each load gets subclasses that it may change.
import type { AgentClass } from "../../core/agent.ts";
import { constantName } from "../../core/constants.ts";
import { findDescriptor } from "../explain/thrown.ts";
import { CONSTANTS, describeWorld, membersOf, worldName } from "../../languages/names.ts";
import { capitalized } from "../../languages/spelling.ts";
import { seededMath } from "./realm.ts";

type Scope = Record<string, unknown>;

const worldNames = new Map<string, string>(), methodTables = new Map<object, PropertyDescriptorMap>();

/** The engine's names for one load. The behaviour of the stock species `withheld` is left for the user to write. */
export function createScope(rules: string, withheld?: string): Scope {
  const { bases, species } = describeWorld(rules), copies = new Map<unknown, AgentClass>();
  if (!worldNames.has(rules)) worldNames.set(rules, worldName(rules));
  const name = worldNames.get(rules)!;

  function copyOf(Real: AgentClass, name: string): AgentClass {
    if (!copies.has(Real)) copies.set(Real, subclass(Real, name, Real === species[withheld!]));
    return copies.get(Real)!;
  }

  function World(): never {
    throw new Error("A species cannot make a world of its own. One is made for you, so remove the lines that do.");
  }
  // Most programs extend no stock species, and a tournament loads them thousands of times.
  let stock: Scope | undefined;
  Object.defineProperty(World, "species", {
    get: () =>
      stock ??= Object.fromEntries(
        Object.entries(species).map(([name, Real]) => [name, copyOf(Real, capitalized(name))]),
      ),
  });
  const scope: Scope = { ...CONSTANTS, constantName, Math: seededMath, [name]: World };
  for (const name in bases) scope[name] = copyOf(bases[name] as AgentClass, name);
  return scope;
}

function subclass(Real: AgentClass, name: string, hollow: boolean): AgentClass {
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
  if (hollow) {
    for (const method of Object.getOwnPropertyNames(Real.prototype)) {
      if (!Object.hasOwn(methodsOf(Real), method) || method === "getColor" || method === "toString") continue;
      Object.defineProperty(Own.prototype, method, {
        value() {
          throw new Error(
            `The stock ${name.toLowerCase()}'s ${method}() is switched off in its checks. Write your own.`,
          );
        },
      });
    }
  }
  return Own;
}

/** Writable copies of a class's methods. Below a frozen method, even `this.sleep = 3` would throw. */
function methodsOf({ prototype }: AgentClass): PropertyDescriptorMap {
  if (!methodTables.has(prototype)) {
    const members = membersOf(prototype).map((name) => [name, findDescriptor(prototype, name)?.value]);
    const methods = members.filter(([, value]) => value).map((
      [name, value],
    ) => [name, { value, writable: true, configurable: true }]);
    methodTables.set(prototype, Object.fromEntries(methods));
  }
  return methodTables.get(prototype)!;
}

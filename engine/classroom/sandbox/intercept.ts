import type { AgentClass } from "../../core/agent.ts";
import { findDescriptor } from "../explain/thrown.ts";

/** Stands between the engine and one call into a species. It must do `work` once, and return its result. */
export type Around = <Result>(method: string, work: () => Result) => Result;

/** A stand-in for a species that sends all that the engine asks through `around`. The user's code never sees it. */
export function intercept(Species: AgentClass, around: Around): AgentClass {
  const agents = new WeakMap<object, object>();
  const unwrap = (value: object) => agents.get(value) ?? value;

  function standInFor(agent: object): object {
    const standIn = new Proxy(new Map<string, unknown>(), {
      getPrototypeOf: () => Object.getPrototypeOf(agent),
      get(methods, name: string) {
        if (methods.has(name)) return methods.get(name);
        const member = findDescriptor(agent, name)?.value ?? around(name, () => Reflect.get(agent, name));
        if (typeof member !== "function") return member;
        const method = (...args: object[]) =>
          around(name, () => (agent as Record<string, (...args: object[]) => unknown>)[name](...args.map(unwrap)));
        methods.set(name, method);
        return method;
      },
    });
    agents.set(standIn, agent);
    return standIn;
  }

  return new Proxy(Species, {
    get: (_, name) =>
      name === "parameters" ? around("constructor", () => Species.parameters) : Reflect.get(Species, name),
    construct: (_, args) => standInFor(around("constructor", () => new Species(...args as never[]))),
  });
}

import type { Agent, AgentClass } from "../../mod.ts";

/** Hears of the calls that a world makes to a species, and of none that the species makes itself. */
export interface Watcher {
  beforeBirth?(): void;
  born(agent: Agent, args: unknown[]): void;
  beforeCall?(agent: Agent, method: string): void;
  answered(agent: Agent, method: string, args: unknown[], answer: unknown): void;
}

type Method = (this: Agent, ...args: unknown[]) => unknown;

/**
 * A subclass that tells the watcher of each call to one of these methods. The species' own code cannot tell it from
 * its own class. Of the `optional` methods, those that it lacks do nothing.
 */
export function watched(
  Species: AgentClass,
  methods: readonly string[],
  watcher: Watcher,
  optional: readonly string[] = [],
): AgentClass {
  let isInside = false;

  /** An accessor, so that a function which is assigned to the method later is watched too. */
  function watching(method: string, own: Method | undefined): PropertyDescriptor {
    function reporting(this: Agent, ...args: unknown[]): unknown {
      if (isInside) return own?.apply(this, args);
      isInside = true;
      try {
        watcher.beforeCall?.(this, method);
        const answer = own?.apply(this, args);
        watcher.answered(this, method, args, answer);
        return answer;
      } finally {
        isInside = false;
      }
    }

    function set(this: Agent, value: unknown): void {
      const field = { value, writable: true, enumerable: true, configurable: true };
      Reflect.defineProperty(this, method, typeof value === "function" ? watching(method, value as Method) : field);
    }

    return { get: () => reporting, set, configurable: true };
  }

  /** A method that is written as a field hides the subclass's. */
  function watchFields(agent: Agent): void {
    for (const method of methods) {
      const field = Object.hasOwn(agent, method) && Reflect.get(agent, method);
      if (typeof field === "function") Reflect.defineProperty(agent, method, watching(method, field));
    }
  }

  class Watched extends (Species as new (...args: unknown[]) => Agent) {
    constructor(...args: unknown[]) {
      const wasInside = isInside;
      isInside = true;
      watcher.beforeBirth?.();
      super(...args);
      watchFields(this);
      watcher.born(this, args);
      isInside = wasInside;
    }
  }

  for (const method of methods) {
    const own = Reflect.get(Species.prototype, method);
    if (typeof own !== "function" && !optional.includes(method)) continue;
    Object.defineProperty(Watched.prototype, method, watching(method, typeof own === "function" ? own : undefined));
  }
  Object.defineProperty(Watched.prototype, "constructor", { value: Species });
  return Watched;
}

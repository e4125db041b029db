import type { Agent, AgentClass } from "../../mod.ts";

/** Hears of the calls that a world makes to a species, and of none that the species makes itself. */
export interface Watcher {
  beforeBirth?(): void;
  born(agent: Agent, args: unknown[]): void;
  beforeCall?(agent: Agent, method: string): void;
  answered(agent: Agent, method: string, args: unknown[], answer: unknown): void;
}

type Method = (this: Agent, ...args: unknown[]) => unknown;
type Members = Record<string, unknown>;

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

  function wrap(method: string, find: () => unknown): PropertyDescriptor {
    function reporting(this: Agent, ...args: unknown[]): unknown {
      const own = find() as Method | undefined;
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
    return { value: reporting, writable: true, configurable: true };
  }

  /** A method that is written as a field hides the subclass's. */
  function wrapFields(agent: Agent): void {
    for (const method of methods) {
      const field = Object.getOwnPropertyDescriptor(agent, method)?.value;
      if (typeof field === "function") Reflect.defineProperty(agent, method, wrap(method, () => field));
    }
  }

  class Watched extends (Species as new (...args: unknown[]) => Agent) {
    constructor(...args: unknown[]) {
      const wasInside = isInside;
      isInside = true;
      try {
        watcher.beforeBirth?.();
        super(...args);
        wrapFields(this);
        watcher.born(this, args);
      } finally {
        isInside = wasInside;
      }
    }
  }

  const inherited = Species.prototype as unknown as Members;
  for (const method of methods) {
    if (typeof inherited[method] !== "function" && !optional.includes(method)) continue;
    Object.defineProperty(Watched.prototype, method, wrap(method, () => inherited[method]));
  }
  Object.defineProperty(Watched.prototype, "constructor", { value: Species });
  return Watched;
}

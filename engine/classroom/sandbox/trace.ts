// Two ways to name the species that would not stop. Neither costs a normal run anything.
import type { AgentClass } from "../../core/agent.ts";
import { speciesAt } from "../../core/population.ts";
import { turn } from "../../core/turn.ts";
import { findDescriptor } from "../explain/thrown.ts";
import type { Culprit } from "../program.ts";

/** The `method` of a culprit whose files were loading. */
export const TOP_LEVEL = "top level";

/** Hears of each call into a program, just before it is made. */
export type Trace = (culprit: Culprit) => void;

/**
 * After a `node:vm` time-out: whose code was cut short, if anyone's was. `species` is its name in that world.
 * A time-out skips the engine's tidying up, so this does it. Call it after every time-out, and drop that world.
 */
export function interrupted(): Culprit | undefined {
  const { run, slot, method } = turn;
  turn.run = undefined;
  turn.method = "";
  if (method) return run ? { species: speciesAt(run, slot).name, method, step: run.step } : { species: "", method };
}

/** A stand-in that reports all that the engine asks of a species. The user's code never sees it. */
export function traced(Species: AgentClass, species: string, trace: Trace, afterCall?: () => void): AgentClass {
  const agents = new WeakMap<object, object>();

  function call<Result>(method: string, work: () => Result): Result {
    trace({ species, method, step: turn.run?.step ?? 0 });
    try {
      return work();
    } finally {
      afterCall?.();
    }
  }

  function watch(agent: object): object {
    const standIn = new Proxy({}, {
      getPrototypeOf: () => Object.getPrototypeOf(agent),
      get(_, name: string) {
        const member = findDescriptor(agent, name)?.value ?? call(String(name), () => Reflect.get(agent, name));
        if (typeof member !== "function") return member;
        return (...args: object[]) =>
          call(String(name), () => Reflect.apply(member, agent, args.map((value) => agents.get(value) ?? value)));
      },
    });
    agents.set(standIn, agent);
    return standIn;
  }

  return new Proxy(Species, {
    get: (_, name) =>
      name === "parameters" ? call("constructor", () => Species.parameters) : Reflect.get(Species, name),
    construct: (_, args) => watch(call("constructor", () => new Species(...args as never[]))),
  });
}

import type { AgentClass } from "../../core/agent.ts";
import { host } from "../../core/run.ts";
import { beginTurn, Purpose, turn } from "../../core/turn.ts";
import { worlds } from "../../worlds/worlds.ts";
import { LoadError } from "../explain/mod.ts";
import { sourceName } from "../explain/stacks.ts";
import { findDescriptor } from "../explain/thrown.ts";
import { BUILT_INS, describeWorld, membersOf } from "../../languages/names.ts";
import { firstError, formatProblem, type Program } from "../../languages/program.ts";
import { capitalized, didYouMean, either } from "../../languages/spelling.ts";
import { createConsole, type Print } from "./console.ts";
import { evaluate, lockDown } from "./realm.ts";
import { createScope } from "./scope.ts";
import { TOP_LEVEL, type Trace, traced } from "./trace.ts";

/** How to load a program. */
export interface LoadOptions {
  /** The seed of the world that the species are for. `Math.random` at the top level follows it. */
  seed: number | string;
  /** Takes each line that the code prints, up to `CONSOLE_LIMITS`. */
  print?: Print;
  /** Another limit on the lines that this load may print. */
  maxLines?: number;
  /** Hears of each call before it is made. The run is the same, but much slower. */
  trace?: Trace;
  /** With `trace`: hears that the call has returned or thrown. */
  afterCall?: () => void;
  /** `createJavaRuntime`, which a Java program needs. */
  java?: (scope: never) => unknown;
  /** More names to put in scope. The program can change them, so harden any that outlive this load. */
  globals?: Readonly<Record<string, unknown>>;
  /** The stock species that is being checked, whose behaviour the program may not borrow. */
  withheld?: string;
}

type Factory = (scope: object) => unknown;

/** No agent has this id, so the top level's draws are its own. */
const TOP_LEVEL_ID = -2;
const factories = new WeakMap<Program, { names: string; factory: Factory }>();

/**
 * Runs a program's top level afresh, and returns its species for one run of one world: `reset` and `seek` would keep
 * their static fields. Keep the `program` object, as its compiled code is reused. Give what this throws to `explain`.
 */
export function load(
  program: Program,
  options: LoadOptions,
): Record<string, AgentClass> {
  const { seed, print, maxLines, trace, afterCall, java, globals, withheld } = options, error = firstError(program);
  if (error) throw new LoadError(formatProblem(error), error);
  lockDown();
  const scope: Record<string, unknown> = {
    ...createScope(program.rules, withheld),
    ...globals,
    console: createConsole(print, maxLines),
  };
  if (program.language === "java") {
    if (!java) throw new Error("a Java program needs the option java: createJavaRuntime");
    scope.$java = java({ ...scope } as never);
  }
  const factory = factoryOf(program, Object.keys(scope).join()), species: [string, AgentClass][] = [];
  let failure: LoadError | undefined;
  trace?.({ species: "", method: TOP_LEVEL });
  host(new worlds[program.rules]({ seed, width: 1, height: 1, populations: {} }).raw, () => {
    beginTurn(0, TOP_LEVEL_ID, Purpose.Birth);
    turn.run = undefined;
    turn.method = TOP_LEVEL;
    try {
      const classes = factory(scope);
      for (const name of program.species) species.push([name, findDescriptor(classes, name)?.value]);
    } catch (cause) {
      failure = new LoadError("the program failed as it loaded", undefined, { cause });
    }
  });
  if (trace) afterCall?.();
  if (failure) throw failure;
  for (const [name, Species] of species) verify(name, Species, program.rules);
  return Object.fromEntries(
    trace ? species.map(([name, Species]) => [name, traced(Species, name, trace, afterCall)]) : species,
  );
}

/** The compartment's globals are frozen, so all that a run can change is made anew by each call of the factory. */
function factoryOf(program: Program, names: string): Factory {
  if (factories.get(program)?.names !== names) {
    // A global is looked up through several `with` blocks each time, and a constant is not.
    // The code starts on the first line, so that a stack's line numbers are its own.
    const source = `((...values) => { const [${BUILT_INS}] = values; return ({ ${names} }) => ` +
      `(function () { ${program.code}\n})(); })(${BUILT_INS})\n//# sourceURL=${sourceName(program)}`;
    try {
      factories.set(program, { names, factory: evaluate(source) as Factory });
    } catch (cause) {
      throw new LoadError("the program failed as it loaded", undefined, { cause });
    }
  }
  return factories.get(program)!.factory;
}

/** The world would refuse these classes too, but would run their getters outside any turn to find out. */
function verify(species: string, Species: unknown, rules: string): void {
  const { bases, required = [] } = describeWorld(rules), prototype = findDescriptor(Species, "prototype")?.value;
  const refuse = (reason: string, method?: string) => {
    const message = `${capitalized(species)} ${reason}`;
    throw new LoadError(message, { severity: "error", message, species, ...method && { method } });
  };
  if (!Object.values(bases).some((Base) => prototype instanceof Base)) {
    refuse(`must extend ${either(Object.keys(bases))}.`);
  }
  for (const method of required) {
    if (typeof findDescriptor(prototype, method)?.value === "function") continue;
    const slip = didYouMean(method, membersOf(prototype)).replace(/Did you mean (.*)\?/, "Is $1() meant to be it?");
    refuse(`needs a method ${method}(), written as ${method}() { … }.${slip}`, method);
  }
}

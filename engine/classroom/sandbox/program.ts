// Runs a program's top level.
import { withSeed } from "../../core/mod.ts";
import {
  BUILT_INS,
  type CreateRuntime,
  firstError,
  formatProblem,
  type Program,
  RUNTIME_ENGINE,
} from "../../languages/program/mod.ts";
import type { AgentClass } from "../../mod.ts";
import { findDescriptor, LoadError, sourceName, TOP_LEVEL } from "../explain/mod.ts";
import { createConsole, type Print } from "./console.ts";
import { evaluate, seededMath } from "./realm.ts";
import type { Scope } from "./scope.ts";

/** What a program's top level runs with, besides its scope. */
export interface Surroundings {
  /** `Math.random` at the top level follows it. */
  seed: number | string;
  print?: Print;
  /** Whether the program is being checked, and not run in a world of its own. */
  isCheck?: boolean;
  /** Hears all that the program is given, just before it runs. */
  onScope?(scope: Scope): void;
}

type Factory = (scope: Scope) => unknown;

const FAILED = "the program failed as it loaded";
const runtimes = new Map<string, CreateRuntime>();
const factories = new WeakMap<Program, { names: string; factory: Factory }>();

/** Gives the sandbox what a language's programs need as they run. */
export function useRuntime(language: string, createRuntime: CreateRuntime): void {
  runtimes.set(language, createRuntime);
}

/**
 * Runs the top level afresh, and returns the classes that it names as species. They are still to be checked.
 * @throws {LoadError}
 */
export function runProgram(program: Program, names: Scope, surroundings: Surroundings): Record<string, AgentClass> {
  const { seed, print, isCheck, onScope } = surroundings;
  const error = firstError(program);
  if (error) throw new LoadError(formatProblem(error), error);
  const console = createConsole(print);
  const $runtime = runtimes.get(program.language)?.({ console, Math: seededMath, isCheck }, RUNTIME_ENGINE);
  const scope = { ...names, console, Math: seededMath, $runtime };
  onScope?.(scope);
  try {
    const factory = factoryOf(program, Object.keys(scope).join());
    const classes = withSeed(seed, TOP_LEVEL, () => factory(scope));
    return Object.fromEntries(program.species.map((name) => [name, findDescriptor(classes, name)?.value]));
  } catch (cause) {
    throw new LoadError(FAILED, undefined, { cause });
  }
}

/** The compartment's globals are frozen, so all that a run can change is made anew by each call of the factory. */
function factoryOf(program: Program, names: string): Factory {
  if (factories.get(program)?.names !== names) {
    // A global is looked up through several `with` blocks each time, and a constant is not.
    // The code starts on the first line, so that a stack's line numbers are its own.
    const source = `((...values) => { const [${BUILT_INS}] = values; return ({ ${names} }) => ` +
      `(function () { ${program.code}\n})(); })(${BUILT_INS})\n//# sourceURL=${sourceName(program)}`;
    factories.set(program, { names, factory: evaluate(source) as Factory });
  }
  return factories.get(program)!.factory;
}

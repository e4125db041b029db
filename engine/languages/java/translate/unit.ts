import type { Problem } from "../../program.ts";
import { CompileError, type Place } from "../errors.ts";
import type { JavaClass } from "../model/classes.ts";
import type { Field, Method } from "../model/members.ts";
import type { Constant } from "../syntax/tree.ts";
import { Origins } from "./origins.ts";

const MAX_PROBLEMS = 50;

/** What one compilation has found so far. The sets grow while they are being worked through. */
export class Unit {
  readonly origins = new Origins();
  /** The classes that the code needs. */
  readonly classes = new Set<JavaClass>();
  readonly called = new Set<Method>();
  /** The fields that are used outside their own class. */
  readonly read = new Set<Field>();
  /** The interfaces that lambdas implement, each with its one abstract method. */
  readonly functions = new Map<JavaClass, Method>();
  /** The types that `instanceof` or a cast must recognise by name. */
  readonly tested = new Set<JavaClass>();
  readonly constants = new Map<Field, Constant | undefined>();
  needsAncestry = false;
  #problems = new Map<string, Problem>();
  #names = 0;

  get problems(): Problem[] {
    return [...this.#problems.values()];
  }

  get hasErrors(): boolean {
    return this.problems.some(({ severity }) => severity === "error");
  }

  /** Notes that the class is needed, and returns its name in the code. */
  use(used: JavaClass): string {
    if (!used.isLibrary) this.classes.add(used);
    return used.js;
  }

  /** Names the table of each class's supertypes, by which a store in an array is checked. */
  ancestry(): string {
    this.needsAncestry = true;
    return "$ancestry";
  }

  nextNumber(): number {
    return ++this.#names;
  }

  freshName(start = "$"): string {
    return start + this.nextNumber();
  }

  report(severity: Problem["severity"], message: string, at?: Partial<Place>): void {
    const isFirstError = severity === "error" && !this.hasErrors;
    if (this.#problems.size >= MAX_PROBLEMS && !isFirstError) return;
    this.#problems.set(`${at?.file}:${at?.line}:${message}`, { severity, message, ...at });
  }

  /** Does one piece of work. A fault in it is reported, and the other pieces go on. */
  attempt<Result>(at: Place, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof CompileError) this.report("error", error.message, error.at);
      // Firefox has its own error for a full stack.
      else if (error instanceof RangeError || (error as Error).name === "InternalError") {
        this.report("error", "this is nested too deeply, or is defined in terms of itself", at);
      } else this.report("error", `the Java compiler failed here, which is a bug in critter-world (${error})`, at);
    }
  }
}

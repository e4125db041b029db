import type { Problem } from "../program/mod.ts";
import { CompileError, type Place } from "./errors.ts";

const MAX_PROBLEMS = 50;

/** The errors and warnings of one compilation, each once. */
export class Problems {
  readonly #found = new Map<string, Problem>();
  #hasErrors = false;

  get all(): Problem[] {
    return [...this.#found.values()];
  }

  get hasErrors(): boolean {
    return this.#hasErrors;
  }

  warn(at: Place, message: string): void {
    if (this.#found.size < MAX_PROBLEMS) this.#add({ severity: "warning", message, ...at });
  }

  /** Does one piece of work. A fault in it is noted, and the other pieces go on. */
  attempt<Result>(at: Place, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (this.#found.size < MAX_PROBLEMS || !this.#hasErrors) this.#add(describe(error as Error, at));
      this.#hasErrors = true;
    }
  }

  #add(problem: Problem): void {
    this.#found.set(`${problem.file}:${problem.line}:${problem.message}`, problem);
  }
}

function describe(error: Error, at: Place): Problem {
  if (error instanceof CompileError) return { severity: "error", message: error.message, ...error.at };
  // Firefox has its own error for a full stack.
  const isStackFull = error instanceof RangeError || error.name === "InternalError";
  const message = isStackFull
    ? "this is nested too deeply, or is defined in terms of itself"
    : `the Java compiler failed here, which is a bug in critter-world (${error})`;
  return { severity: "error", message, ...at };
}

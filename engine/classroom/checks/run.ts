import type { CheckResult, Program } from "../program.ts";
import type { LoadOptions } from "../sandbox/load.ts";

/** Which checks to run, and how. */
export interface CheckOptions extends Omit<LoadOptions, "seed" | "withheld"> {
  /** An instructor's checks, from `compileChecks`, instead of the stock ones. */
  checks?: Program;
  /** The species to check; one that the program lacks fails. Left out: the stock ones it has, or all of the instructor's. */
  species?: readonly string[];
}

/** A check that has not run yet. */
export interface PendingCheck {
  species: string;
  name: string;
  run(): CheckResult;
}

/** The checks that apply to a program, to run one by one, each under the caller's time limit. */
export function listChecks(_program: Program, _options: CheckOptions = {}): PendingCheck[] {
  throw new Error("the checks are not built yet");
}

/** Runs the checks that apply to a program. */
export function runChecks(program: Program, options?: CheckOptions): CheckResult[] {
  return listChecks(program, options).map((check) => check.run());
}

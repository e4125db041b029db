import { formatProblem, type Problem, type Program } from "../../languages/program/mod.ts";
import { explainStop } from "../explain/mod.ts";
import type { Overrun, Refusal } from "./protocol.ts";

/** A job could not be done, for a reason that the message gives. */
export class Failure extends Error {
  /** What is wrong in the code, and where. */
  readonly problem?: Problem;
  /** The option at fault, and a right value for it. */
  readonly option?: string;
  readonly example?: string;

  constructor(message: string, { problem, option, example, cause }: Partial<Refusal> & ErrorOptions = {}) {
    super(message, { cause });
    this.problem = problem;
    this.option = option;
    this.example = example;
  }
}

/** The settings are at fault, and not anyone's code. */
export class UsageError extends Failure {}

/** Code passed a limit, and did so again when it was tried in a sandbox of its own. */
export class Stopped extends Failure {
  declare readonly problem: Problem;

  /** `program` is the one at fault, if any was running. */
  constructor(readonly overrun: Overrun, readonly program?: Program) {
    const problem = explainStop(overrun.over, program, overrun.culprit, overrun.line);
    super(formatProblem(problem), { problem });
  }
}

export function toFailure(refusal: Refusal): Failure {
  return new (refusal.isUsage ? UsageError : Failure)(refusal.message, refusal);
}

/** A failure that is a problem in someone's code. */
export function failureOf(problem: Problem): Failure {
  return new Failure(formatProblem(problem), { problem });
}

// Turns whatever a program threw into a `Problem`. It needs no sandbox, so the page can use `explainStop`.
import { SpeciesError } from "../../core/errors.ts";
import type { Culprit, Problem, Program } from "../../languages/program.ts";
import { capitalized } from "../../languages/spelling.ts";
import { linesIn } from "./stacks.ts";
import { messageOf } from "./thrown.ts";
import { reword, rewordCall, rewordResult } from "./words.ts";

/** A program could not be loaded. It has either a `problem`, or what the top level threw as its `cause`. */
export class LoadError extends Error {
  override name = "LoadError";

  constructor(message: string, readonly problem?: Problem, options?: ErrorOptions) {
    super(message, options);
  }
}

/** Why the caller stopped a program. */
export type StopReason = "time" | "memory";

/**
 * Explains what `load`, or a world with the program's species, threw. If the world knew the species by another name,
 * `species` is its name in the program.
 */
export function explain(thrown: unknown, program: Program, species?: string): Problem {
  if (thrown instanceof LoadError && thrown.problem) return { ...locate(program, thrown.problem), ...thrown.problem };
  const isWrapped = thrown instanceof SpeciesError || thrown instanceof LoadError;
  const cause = isWrapped ? thrown.cause : thrown;
  const culprit = thrown instanceof SpeciesError
    ? { species: species ?? thrown.species, method: thrown.method, step: thrown.step }
    : undefined;
  const line = linesIn(cause, program).find((line) => program.origins[line - 1]);
  const said = messageOf(cause), why = culprit && !line && rewordCall(said, culprit.method) || reword(said, program);
  const message = culprit ? `${nameOf(culprit)} ${rewordResult(said, program) ?? `failed: ${why}`}` : why;
  return { severity: "error", message, ...locate(program, culprit, line), ...culprit };
}

/** Explains a stop, given the culprit that `interrupted` or the last call of a trace named. */
export function explainStop(program: Program, culprit: Culprit | undefined, reason: StopReason = "time"): Problem {
  const named = culprit?.species ? culprit : undefined;
  const who = named ? nameOf(named) : culprit ? "The code outside your methods" : "The code";
  const message = reason === "time"
    ? `${who} ran for too long and was stopped. Look for a loop that never ends.`
    : `${who} used too much memory and was stopped. Look for a list or text that keeps growing.`;
  return { severity: "error", message, ...locate(program, named), ...named };
}

function nameOf({ species, method }: Culprit): string {
  return `${capitalized(species)}'s ${method === "constructor" ? method : `${method}()`}`;
}

/** The file and line of a line of the program; without one, of the method or else the class. */
function locate({ places = {}, origins }: Program, culprit?: Partial<Culprit>, line?: number): Partial<Problem> {
  line ??= culprit?.species ? places[`${culprit.species}.${culprit.method}`] ?? places[culprit.species] : undefined;
  const origin = origins[line! - 1];
  return origin ? { file: origin[0], line: origin[1] } : {};
}

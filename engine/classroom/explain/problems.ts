import { capitalized, type Culprit, type Problem, type Program, type Target } from "../../languages/program/mod.ts";
import { RulesError, SpeciesError } from "../../mod.ts";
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

/** Why code was stopped. Memory is "shared" when no one program has too much. */
export type StopReason = "time" | "memory" | "shared memory";

/** What `explain` cannot tell from the error and the program. */
export interface Circumstances {
  /** The program's name for the species at fault, if the world knew it by another, or did not know who was called. */
  species?: string;
  /** The world that the program ran in, if it is not a stock one. */
  target?: Target;
}

/** Explains what loading a program, or a world with its species or rules, threw. */
export function explain(thrown: unknown, program: Program, { species, target }: Circumstances = {}): Problem {
  if (thrown instanceof LoadError && thrown.problem) return { ...locate(program, thrown.problem), ...thrown.problem };
  const cause = causeOf(thrown);
  const lines = linesIn(cause, program).filter((line) => program.origins[line - 1]);
  const [line] = lines;
  const culprit = culpritOf(thrown, program, species, lines.at(-1));
  const said = messageOf(cause);
  const uncallable = culprit && !line ? rewordCall(said, culprit.method) : undefined;
  const why = uncallable ?? reword(said, program, target);
  const message = culprit ? `${nameOf(culprit)} ${rewordResult(said, program) ?? `failed: ${why}`}` : why;
  return { severity: "error", message, ...locate(program, culprit, line), ...named(culprit) };
}

/** What was thrown at first, before the engine or a load wrapped it. */
export function causeOf(thrown: unknown): unknown {
  const isWrapped = thrown instanceof SpeciesError || thrown instanceof RulesError || thrown instanceof LoadError;
  return isWrapped ? thrown.cause : thrown;
}

function culpritOf(thrown: unknown, program: Program, species?: string, outermostLine?: number): Culprit | undefined {
  if (thrown instanceof SpeciesError) {
    return { species: species ?? thrown.species, method: thrown.method, step: thrown.step };
  }
  if (!(thrown instanceof RulesError)) return;
  if (!species) return { species: "", method: thrown.method, step: thrown.step };
  return { species, method: methodAt(program, species, outermostLine), step: thrown.step };
}

/** The last method of a species that begins at or before a line, or "". */
function methodAt({ places = {} }: Program, species: string, line = 0): string {
  const before = Object.entries(places).filter(([key, start]) => key.startsWith(`${species}.`) && start <= line);
  const [key = ""] = before.sort(([, a], [, b]) => b - a)[0] ?? [];
  return key.slice(species.length + 1);
}

const STOPS: Record<StopReason, string> = {
  "time": "ran for too long and was stopped. Look for a loop that never ends.",
  "memory": "used too much memory and was stopped. Look for a list or text that keeps growing.",
  "shared memory": "needs more memory than this machine has, though no one program passed its limit.",
};

/** Explains a stop. `line` is one of the program's `code`. */
export function explainStop(reason: StopReason, program?: Program, culprit?: Culprit, line?: number): Problem {
  if (!program || reason === "shared memory") return { severity: "error", message: `The code ${STOPS[reason]}` };
  const message = `${culprit ? nameOf(culprit) : "The code"} ${STOPS[reason]}`;
  return { severity: "error", message, ...locate(program, culprit, line), ...named(culprit) };
}

/** The `method` of a culprit whose files were loading. */
export const TOP_LEVEL = "top level";

function nameOf({ species, method }: Culprit): string {
  if (method === TOP_LEVEL) return "The code outside your methods";
  if (!species) return `The world's ${method}()`;
  if (!method) return capitalized(species);
  return `${capitalized(species)}'s ${method === "constructor" ? method : `${method}()`}`;
}

/** What a problem says of its culprit. */
function named(culprit?: Culprit): Partial<Culprit> {
  if (!culprit || culprit.method === TOP_LEVEL) return {};
  const { species, method, step } = culprit;
  return { ...species && { species }, ...method && { method }, ...step !== undefined && { step } };
}

/** The file and line of a line of the program; without one, of the method or else the class. */
function locate({ places = {}, origins }: Program, culprit: Partial<Culprit> = {}, line = 0): Partial<Problem> {
  const { species, method } = culprit;
  const declared = species ? places[`${species}.${method}`] ?? places[species] : 0;
  const origin = origins[line - 1] ?? origins[declared - 1];
  return origin ? { file: origin[0], line: origin[1] } : {};
}

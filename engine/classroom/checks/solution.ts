import { capitalized, firstError, formatProblem, type Program } from "../../languages/program/mod.ts";
import { LoadError } from "../explain/mod.ts";
import type { Observation } from "./data/mod.ts";
import { compare } from "./derived/compare.ts";
import { observe } from "./derived/observe.ts";
import { Examiner, type Venue } from "./examiner.ts";
import { Failure } from "./expect.ts";
import { setupFor } from "./lives/setup.ts";
import { isLayerEffect, settingOf } from "./lives/terms.ts";
import { Trials } from "./lives/trials.ts";
import { SpeciesError } from "../../mod.ts";

export interface ObserveOptions extends Venue {
  /** Left out: all that the solution has. */
  species?: readonly string[];
  /** The world's size and own options. */
  options?: Readonly<Record<string, number>>;
}

/** The answers and effects of a class that is empty. */
const IDLE = ['"black"', "CENTER", "FORFEIT", "LEFT", "false", "no move", "no turn", "0 cells", "none", "to live"];
const NO_LITERALS = { strings: [], numbers: [], names: [] };

/**
 * Watches the species of a solution, for checks to be derived from.
 * @throws if the solution fails or gives nothing to compare: give that and the solution to `explain`.
 */
export function observeSolution(solution: Program, options: ObserveOptions = {}): Observation[] {
  const error = firstError(solution) ?? solution.broken?.[0];
  if (error) throw new LoadError(formatProblem(error), error);
  const examiner = new Examiner(solution, options);
  const names = (options.species ?? solution.species).map((name) => name.toLowerCase());
  return names.map((species) => {
    if (!solution.species.includes(species)) throw refusal(species, "is not in the solution");
    try {
      return observeSpecies(examiner, species, false, options.options);
    } catch (thrown) {
      // It may build on the world's own species of its name. Then students may too.
      if (!(thrown instanceof SpeciesError) || !examiner.stock.names.includes(species)) throw thrown;
      return observeSpecies(examiner, species, true, options.options);
    }
  });
}

function observeSpecies(examiner: Examiner, species: string, isBorrowing: boolean, options = {}): Observation {
  const subject = examiner.subjectFor(species, !isBorrowing);
  const setup = setupFor(subject, examiner.program.literals ?? NO_LITERALS, options);
  const trials = new Trials(subject, settingOf(species, setup, examiner.open(1).World.description));
  const observation = { ...observe(trials), ...isBorrowing && { isBorrowing } };
  if (doesNothing(observation)) throw refusal(species, "gives the checks nothing to compare: it never answers or acts");
  try {
    for (const aspect of observation.aspects) compare(trials, aspect);
  } catch (thrown) {
    throw thrown instanceof Failure ? refusal(species, `does not pass its own checks: ${thrown.message}`) : thrown;
  }
  return observation;
}

/** Whether an empty class would do the same. */
function doesNothing({ aspects }: Observation): boolean {
  return aspects.every(({ method, words, odds }) => isLayerEffect(method) || (!odds && IDLE.includes(words[0])));
}

function refusal(species: string, reason: string): LoadError {
  const message = `${capitalized(species)} ${reason}.`;
  return new LoadError(message, { severity: "error", message, species });
}

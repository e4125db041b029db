import { SpeciesError } from "../../core/errors.ts";
import { explain, LoadError } from "../explain/mod.ts";
import {
  type CheckResult,
  firstError,
  formatProblem,
  intendedSpecies,
  type Problem,
  type Program,
} from "../../languages/program.ts";
import { load, type LoadOptions } from "../sandbox/load.ts";
import { capitalized, closest } from "../../languages/spelling.ts";
import { Failure } from "./expect.ts";
import { listRules, type Rule, stockRules } from "./stock/mod.ts";
import { createTest } from "./test.ts";

/** Which checks to run, and how to load the program for them. */
export interface CheckOptions extends Omit<LoadOptions, "seed" | "withheld"> {
  /** An instructor's checks, from `compileChecks`, instead of the stock ones. */
  checks?: Program;
  /**
   * The species to check. One that the program lacks fails its checks, and one that has no checks gets none.
   * Left out: the stock species that the program has, or all that the instructor's checks name.
   */
  species?: readonly string[];
}

/** A check that has not run yet. */
export interface PendingCheck {
  species: string;
  name: string;
  run(): CheckResult;
}

/**
 * The checks that apply to a program, to run one by one, each under the caller's time limit. Listing them runs none
 * of the program's code.
 * @throws if an instructor's checks do not load: give that and `options.checks` to `explain`.
 */
export function listChecks(program: Program, options: CheckOptions = {}): PendingCheck[] {
  const { checks, species = checks ? undefined : intendedSpecies(program) } = options;
  const wanted = species?.map((name) => name.toLowerCase());
  const rules = checks
    ? listRules((check) => load(checks, { seed: 1, print: options.print, globals: { check } }))
    : stockRules(program.rules);
  if (checks && !rules.length) {
    const message = 'There are no checks here yet. Write one as check("rabbit", "the rule", (test) => { … }).';
    throw new LoadError(message, { severity: "error", message, file: checks.origins.find(Boolean)?.[0] });
  }
  return rules.filter((rule) => wanted?.includes(rule.species) ?? true)
    .map((rule) => ({ species: rule.species, name: rule.name, run: () => judge(rule, program, options) }));
}

/** Runs the checks that apply to a program. */
export function runChecks(program: Program, options?: CheckOptions): CheckResult[] {
  return listChecks(program, options).map((check) => check.run());
}

function judge({ species, name, check }: Rule, program: Program, options: CheckOptions): CheckResult {
  const failed = (message: string) => ({ species, name, passed: false, message });
  const broke = (problem: Problem) => ({ ...failed(formatProblem(problem)), problem });
  const { checks } = options, withheld = checks ? undefined : species;
  const error = firstError(program) ?? program.broken?.find((each) => each.species === species);
  if (error) return broke(error);
  if (!program.species.includes(species)) {
    const slip = closest(species, program.species);
    return failed(
      `There is no class ${capitalized(species)}.${slip ? ` Is ${capitalized(slip)} meant to be it?` : ""}`,
    );
  }
  try {
    const answer: unknown = check(
      createTest(program.rules, species, (seed) => load(program, { ...options, seed, withheld })),
    );
    // Whoever writes `return a === b` means it.
    return answer === false ? failed("The rule is not kept.") : { species, name, passed: true, message: "" };
  } catch (thrown) {
    if (thrown instanceof Failure) return failed(thrown.message);
    const isStudents = thrown instanceof LoadError || thrown instanceof SpeciesError && thrown.species === species;
    if (isStudents || !checks) return broke(explain(thrown, program));
    return failed(`The check itself went wrong. ${formatProblem(explain(thrown, checks))}`);
  }
}

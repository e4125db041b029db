import { SpeciesError } from "../../core/errors.ts";
import { explain, LoadError } from "../explain/mod.ts";
import {
  firstError,
  formatProblem,
  intendedSpecies,
  type Problem,
  type Program,
  type SourceFile,
} from "../../languages/program.ts";
import { load, type LoadOptions } from "../sandbox/load.ts";
import { capitalized, closest } from "../../languages/spelling.ts";
import { checkId, type CheckPlan, type CheckResult, type CheckTitle, type Observation } from "./data/mod.ts";
import { Failure } from "./expect.ts";
import { listRules, type Rule, stockRules } from "./stock/mod.ts";
import { createTest } from "./test.ts";

/** Which checks to run, and how to load the program for them. */
export interface CheckOptions extends CheckPlan, Omit<LoadOptions, "seed" | "withheld"> {}

/** A check that has not run yet. */
export interface PendingCheck extends CheckTitle {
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
    .map((rule) => {
      const { species, name } = rule;
      const title: CheckTitle = { id: checkId(species, name), kind: checks ? "written" : "stock", species, name };
      return { ...title, run: () => ({ ...judge(rule, program, options), ...title }) };
    });
}

/** Runs the checks that apply to a program. */
export function runChecks(program: Program, options?: CheckOptions): CheckResult[] {
  return listChecks(program, options).map((check) => check.run());
}

function judge(
  { species, name, check }: Rule,
  program: Program,
  options: CheckOptions,
): Omit<CheckResult, "id" | "kind"> {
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

/** Watches each species of a solution. */
export function observeSolution(
  _solution: Program,
  _options: CheckOptions & { sources: readonly SourceFile[] },
): Observation[] {
  throw new Error("Derived checks are not here yet.");
}

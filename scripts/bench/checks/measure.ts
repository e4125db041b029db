// Prints how many right versions fail, and how many wrong ones pass. Arguments narrow it to some species.
import type { CheckPlan } from "../../../engine/classroom/checks/mod.ts";
import { withMutation } from "../../../engine/classroom/checks/mutations/mod.ts";
import { mutationsOf } from "../../../engine/languages/mod.ts";
import { table } from "../report.ts";
import { type Case, newCases, stockCases } from "./corpus.ts";
import { Trial } from "./trial.ts";

/** Each right version is checked with so many sets of draws. */
const LUCKS = [1, 2];

interface Score {
  solutions: number;
  rights: number;
  rightsFailed: number;
  /** Mutations that pass, and that whole runs do not tell from the solution either. */
  alike: number;
  wrongs: number;
  wrongsPassed: number;
}

const scores = new Map<string, Score>();

function measure(each: Case, trial: Trial, group: string, plan: CheckPlan): void {
  const score = scores.get(group) ?? { solutions: 0, rights: 0, rightsFailed: 0, alike: 0, wrongs: 0, wrongsPassed: 0 };
  const label = `${group}: ${trial.target.profile.name} ${each.species}`;
  scores.set(group, score);
  score.solutions++;

  for (const files of [each.files, ...each.rights]) {
    for (const luck of LUCKS) {
      const failure = trial.firstFailure(trial.compile(files)!, plan, luck);
      score.rights++;
      if (!failure) continue;
      score.rightsFailed++;
      console.log(`${label}: the right ${files[0].name} fails ${failure.id}: ${failure.message}`);
    }
  }

  for (const mutation of mutationsOf(each.files[0], trial.target)) {
    const mutant = trial.compile(withMutation(each.files, mutation));
    if (!mutant) continue;
    const change = `${mutation.file.name}:${mutation.line} ${mutation.description}`;
    const passes = !trial.firstFailure(mutant, plan);
    if (passes && !trial.runsDifferently(mutant)) {
      score.alike++;
      console.log(`${label}: runs alike with ${change}`);
      continue;
    }
    score.wrongs++;
    if (!passes) continue;
    score.wrongsPassed++;
    console.log(`${label}: passes with ${change}`);
  }
}

const cases = [...newCases(), ...stockCases()].filter(({ species }) =>
  !Deno.args.length || Deno.args.includes(species)
);
for (const each of cases) {
  const trial = new Trial(each);
  measure(each, trial, each.isStock ? "derived, stock species" : "derived, new species", trial.derive());
  if (each.isStock) measure(each, trial, "stock", {});
}

const row = table(
  "Checks, by mutation",
  "Checks",
  "Solutions",
  "Right",
  "failed",
  "Alike",
  "Wrong",
  "passed",
  "Caught",
);
for (const [group, { solutions, rights, rightsFailed, alike, wrongs, wrongsPassed }] of scores) {
  const caught = `${(100 * (1 - wrongsPassed / wrongs)).toFixed(1)}%`;
  row(group, ...[solutions, rights, rightsFailed, alike, wrongs, wrongsPassed].map(String), caught);
}

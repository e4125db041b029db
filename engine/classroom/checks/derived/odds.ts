// Compares how often each answer comes up, so that any right use of chance passes.
import type { Odds, Tally } from "../data/mod.ts";
import { Failure } from "../expect.ts";
import type { Life } from "../lives/life.ts";
import { failureFor } from "../lives/mistakes.ts";
import { topicOf } from "../lives/names.ts";
import type { Trials } from "../lives/trials.ts";
import { sensesIn } from "../lives/view.ts";
import { CERTAIN, Counter, leafKind, RARE_ANSWERS, UNCERTAIN } from "./counter.ts";
import { factsFor } from "./facts.ts";
import { evidence } from "./tallies.ts";
import { pathTo } from "./tree.ts";

/** By chance, one of a thousand counts gives this much evidence about once in a million submissions. */
const PROOF = 38;
/** Whether it keeps to what seems certain is a single count, so it needs less. */
const CERTAIN_WEIGHT = 1.6;
const MOST_ROUNDS = 5;
const MOST_CONDITIONS = 3;

interface Finding {
  kind: string;
  answer: number;
  strength: number;
  solution: Tally;
  submission: Tally;
}

/**
 * Fails if the answers of a method come up at other rates than the solution's. A close call gets more rounds.
 * `counts` is given for a class that has strayed from a transcript. Its rates may differ through no fault of this
 * method, so only what seems certain is held against it.
 */
export function compareOdds(trials: Trials, method: string, odds: Odds, counts?: (life: Life) => boolean): void {
  const { setting } = trials;
  const facts = factsFor(method, setting, sensesIn(trials.basic()));
  const counter = new Counter(method, odds.words, odds.tree, facts, setting);
  const hasStrayed = counts !== undefined;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const performances = [...trials.basic(round), ...odds.isSampled ? trials.samples(round) : []];
    trials.throwFault(performances, method);
    trials.subject.beginLap();
    counter.count(performances.map((each) => ({ ...each, lives: each.lives.filter(counts ?? (() => true)) })));

    const findings = findDifferences(odds, counter.tallies, round + 1);
    const relevant = hasStrayed ? findings.filter(({ kind }) => kind === CERTAIN) : findings;
    const proven = relevant.filter(({ strength }) => strength >= PROOF);
    if (proven.length > 0) throw explainOdds(proven, counter, method, odds, trials);
    if (counter.isEmpty) throw new Failure(`${method}() was never asked, as the critter did not get that far`);
    if (!relevant.some(({ strength }) => strength > mostByChance(findings.length))) return;
  }
}

/** The evidence that the strongest of so many counts passes by chance about one time in ten. */
function mostByChance(counts: number): number {
  return 2 * Math.log(counts) + 2;
}

/** The strongest first. */
function findDifferences(odds: Odds, tallies: Record<string, Tally>, rounds: number): Finding[] {
  const share = rounds / (rounds + odds.rounds);
  const findings = Object.entries(tallies).flatMap(([kind, submission]) => {
    const solution = odds.tallies[kind];
    if (!solution || submission.calls === 0) return [];
    const weight = kind === CERTAIN ? CERTAIN_WEIGHT : 1;
    return solution.hits.map((_, answer) => {
      return { kind, answer, solution, submission, strength: weight * evidence(solution, submission, answer, share) };
    });
  });
  return findings.filter(({ strength }) => strength > 0).sort((one, other) => other.strength - one.strength);
}

/** An answer that the solution never gives is shown in one life. Anything else takes counts. */
function explainOdds(proven: Finding[], counter: Counter, method: string, odds: Odds, { setting }: Trials): Failure {
  const unheardOf = counter.surprises.filter(({ leaf, answer }) => odds.tallies[leafKind(leaf)]?.hits[answer] === 0);
  if (proven.some(({ kind }) => kind === CERTAIN) && unheardOf.length > 0) return failureFor(unheardOf, setting);

  const counted = proven.filter(({ kind }) => kind !== CERTAIN);
  const isNearlyAsStrong = ({ strength }: Finding): boolean => strength * 2 > counted[0].strength;
  const finding = counted.find((each) => each.kind === UNCERTAIN && isNearlyAsStrong(each)) ?? counted[0];
  const { noun } = topicOf(method, setting.layers);
  if (!finding) return new Failure(`its ${noun} breaks its pattern too seldom or too often`);

  const { kind, answer, solution, submission } = finding;
  const expected = Math.round(submission.calls * solution.hits[answer] / solution.calls);
  const word = [...odds.words, ...RARE_ANSWERS][answer];
  return new Failure(
    `${conditionsOf(kind, odds)}${noun}: expected ${word} about ${expected} times in ${submission.calls}, ` +
      `got it ${submission.hits[answer]} times`,
  );
}

function conditionsOf(kind: string, { tree }: Odds): string {
  if (kind === UNCERTAIN) return "fact" in tree ? "where the answer varies, " : "";
  const leaf = /^leaf (\d+)$/.exec(kind);
  const conditions = leaf ? pathTo(tree, Number(leaf[1]))!.slice(-MOST_CONDITIONS) : [kind];
  return conditions.length > 0 ? `when ${conditions.join(" and ")}, ` : "";
}

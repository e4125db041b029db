// Counting answers, and how strongly two counts differ.
import type { Tally } from "../data/mod.ts";

export function emptyTally(answers: number): Tally {
  const zeros = (): number[] => Array(answers).fill(0);
  return {
    calls: 0,
    callsSquared: 0,
    hits: zeros(),
    hitsSquared: zeros(),
    hitsTimesCalls: zeros(),
    runsWithHit: zeros(),
    runsWithMiss: zeros(),
  };
}

/** Adds how often each answer came up in one run. */
export function addRun(tally: Tally, counts: readonly number[]): void {
  const calls = counts.reduce((sum, count) => sum + count, 0);
  tally.calls += calls;
  tally.callsSquared += calls * calls;
  counts.forEach((hits, answer) => {
    tally.hits[answer] += hits;
    tally.hitsSquared[answer] += hits * hits;
    tally.hitsTimesCalls[answer] += hits * calls;
    if (hits > 0) tally.runsWithHit[answer]++;
    if (hits < calls) tally.runsWithMiss[answer]++;
  });
}

/**
 * The evidence that an answer comes up at different rates in the two, as a G statistic: by chance it passes 2x about
 * once in e^x. `share` is the part of all rounds that were the submission's.
 */
export function evidence(solution: Tally, submission: Tally, answer: number, share: number): number {
  const calls = solution.calls + submission.calls;
  const rate = (solution.hits[answer] + submission.hits[answer]) / calls;
  if (rate === 0 || rate === 1) return 0;
  const g = deviance(solution, answer, rate) + deviance(submission, answer, rate);
  // Calls that go together within runs count for fewer.
  const clumping = (spread(solution, answer, rate) + spread(submission, answer, rate)) / (calls * rate * (1 - rate));

  // However many calls they hold, runs prove no more than that they all fell to one side.
  const isExcess = submission.hits[answer] > rate * submission.calls;
  const ownRuns = (isExcess ? submission.runsWithHit : submission.runsWithMiss)[answer];
  const otherRuns = (isExcess ? solution.runsWithMiss : solution.runsWithHit)[answer];
  return Math.min(g / Math.max(1, clumping), -2 * ownRuns * Math.log(share), -2 * otherRuns * Math.log(1 - share));
}

function deviance({ calls, hits }: Tally, answer: number, rate: number): number {
  const term = (seen: number, expected: number): number => seen === 0 ? 0 : seen * Math.log(seen / expected);
  return 2 * (term(hits[answer], calls * rate) + term(calls - hits[answer], calls * (1 - rate)));
}

/** The sum over runs of the squared difference between their hits and what the rate would give. */
function spread({ callsSquared, hitsSquared, hitsTimesCalls }: Tally, answer: number, rate: number): number {
  return hitsSquared[answer] - 2 * rate * hitsTimesCalls[answer] + rate * rate * callsSquared;
}

// The ways in which a check compares what it saw with a rule.
import { constantName } from "../../core/constants.ts";
import { show } from "../../core/errors.ts";

/** A right solution fails one statistical comparison about twice in ten million. */
const UNLIKELY = 1e-7;

/** A rule is broken. */
export class Failure extends Error {}

/** Ends the check as failed. */
export function fail(message: string): never {
  throw new Failure(message);
}

/** A value as messages give it: `EAST`, `"%"`, `2`. */
export function spell(value: unknown): string {
  if (value === undefined) return "nothing";
  return typeof value === "string" ? `"${value.slice(0, 40)}"` : constantName(value)?.split(".")[1] ?? show(value);
}

/** Fails with "label: expected …, got …" unless the two are the same. */
export function equal(label: string, actual: unknown, expected: unknown): void {
  if (actual !== expected) fail(`${label}: expected ${spell(expected)}, got ${spell(actual)}`);
}

/** Fails at the first value that leaves the pattern, which goes round and round. With `anyStart`, it may start anywhere. */
export function repeats(
  label: string,
  actual: readonly unknown[],
  pattern: readonly unknown[],
  { anyStart = false } = {},
): void {
  if (!actual.length) equal(`${label} 1`, undefined, pattern[0]);
  let furthest = -1, expected: unknown;
  for (let start = 0; start < (anyStart ? pattern.length : 1); start++) {
    const index = actual.findIndex((value, index) => value !== pattern[(start + index) % pattern.length]);
    if (index < 0) return;
    if (index > furthest) [furthest, expected] = [index, pattern[(start + index) % pattern.length]];
  }
  equal(`${label} ${furthest + 1}`, actual[furthest], expected);
}

/** Fails if something with this probability would hardly ever come up as seldom, or as often, as it did. */
export function chance(label: string, hits: number, trials: number, probability: number): void {
  if (!(Number.isInteger(hits) && hits >= 0 && hits <= trials && probability > 0 && probability < 1)) {
    throw new RangeError("chance() takes a label, the hits, the trials, and a probability between 0 and 1");
  }
  // The binomial distribution, in logarithms so that no term is lost.
  let term = trials * Math.log(1 - probability), atMost = 0, atLeast = 0;
  for (let count = 0; count <= trials; count++) {
    if (count <= hits) atMost += Math.exp(term);
    if (count >= hits) atLeast += Math.exp(term);
    term += Math.log((trials - count) / (count + 1) * probability / (1 - probability));
  }
  if (trials && Math.min(atMost, atLeast) >= UNLIKELY) return;
  fail(`${label}: expected about ${Math.round(trials * probability)} times in ${trials}, got ${hits}`);
}

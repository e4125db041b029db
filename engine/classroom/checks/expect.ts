// The ways in which a check compares what it saw with a rule.
import { isPlainObject, type RepeatOptions, spell } from "../../worlds/course/checking/mod.ts";
import { isColor } from "./colors.ts";
import type { Replay } from "./data/mod.ts";
import { lookAlikeHint } from "./look-alikes.ts";

/** A right solution fails one statistical comparison about twice in ten million. */
const UNLIKELY = 1e-7;

export const SHARED_STATE = "It was right alone. Do they share a static field, or a variable outside the class?";

/** A rule is broken. */
export class Failure extends Error {
  readonly replay?: Replay;

  constructor(message: string, replay?: Replay) {
    super(message);
    this.replay = replay;
  }
}

/** Ends the check as failed. */
export function fail(message: string): never {
  throw new Failure(message);
}

/** "label: expected …, got …", from two values that are spelt already. */
export function difference(label: string, actual: string, expected: string): string {
  return `${label}: expected ${expected}, got ${actual}${lookAlikeHint(actual, expected)}`;
}

/** Fails unless the two are the same. Arrays and plain objects are the same if all that they hold is. */
export function equal(label: string, actual: unknown, expected: unknown): void {
  if (Array.isArray(actual) && Array.isArray(expected)) {
    const length = Math.max(actual.length, expected.length);
    for (let index = 0; index < length; index++) equal(`${label}, item ${index + 1}`, actual[index], expected[index]);
    equal(`${label}, its length`, actual.length, expected.length);
  } else if (isPlainObject(actual) && isPlainObject(expected)) {
    for (const key of Object.keys({ ...expected, ...actual })) equal(`${label}, ${key}`, actual[key], expected[key]);
  } else if (actual !== expected) {
    fail(difference(label, spell(actual), spell(expected)));
  }
}

/** Fails unless `actual` is some spelling of the colour. */
export function color(label: string, actual: unknown, expected: string): void {
  if (!isColor(actual, expected)) equal(label, actual, expected);
}

/** Fails at the first value that leaves the pattern, which goes round and round. */
export function repeats(
  label: string,
  actual: readonly unknown[],
  pattern: readonly unknown[],
  { anyStart = false }: RepeatOptions = {},
): void {
  if (actual.length === 0) equal(`${label} 1`, undefined, pattern[0]);
  const starts = anyStart ? [...pattern.keys()] : [0];
  const strays = starts.map((start) =>
    actual.findIndex((value, index) => value !== pattern[(start + index) % pattern.length])
  );
  if (strays.includes(-1)) return;
  const furthest = Math.max(...strays);
  const start = starts[strays.indexOf(furthest)];
  fail(
    difference(
      `${label} ${furthest + 1}`,
      spell(actual[furthest]),
      spell(pattern[(start + furthest) % pattern.length]),
    ),
  );
}

/** Fails if something with this probability would hardly ever come up as seldom, or as often, as it did. */
export function chance(label: string, hits: number, trials: number, probability: number): void {
  if (!(Number.isInteger(hits) && hits >= 0 && hits <= trials && probability > 0 && probability < 1)) {
    throw new RangeError("chance() takes a label, the hits, the trials, and a probability between 0 and 1");
  }
  if (trials === 0) fail(`this cannot be counted until its other checks pass: ${label}`);
  if (smallerTail(hits, trials, probability) >= UNLIKELY) return;
  fail(`${label}: expected about ${Math.round(trials * probability)} times in ${trials}, got ${hits}`);
}

/** The binomial chance of at most so many hits, or of at least so many, whichever is less. */
function smallerTail(hits: number, trials: number, probability: number): number {
  // In logarithms, so that no term is lost.
  let term = trials * Math.log(1 - probability);
  let below = 0;
  for (let count = 0; count < hits; count++) {
    below += Math.exp(term);
    term += Math.log((trials - count) / (count + 1) * probability / (1 - probability));
  }
  return Math.min(below + Math.exp(term), 1 - below);
}

import type { Fixture, Seed } from "./match.ts";

/** A match and its return match, with the seats in the opposite order, for each seed. */
export function bothWays(sides: number[], seeds: Seed[]): Fixture[] {
  const swapped = sides.toReversed();
  return seeds.flatMap((seed) => [{ seed, sides }, { seed, sides: swapped }]);
}

/** Everyone against everyone else. A pair's matches are together, so that its code is still hot for the next. */
export function roundRobin(entrants: number, seeds: Seed[]): Fixture[] {
  const fixtures: Fixture[] = [];
  for (let first = 0; first < entrants; first++) {
    for (let second = first + 1; second < entrants; second++) {
      for (const fixture of bothWays([first, second], seeds)) fixtures.push(fixture);
    }
  }
  return fixtures;
}

/**
 * The places, from 0, in the first round of a knockout, so that neighbours meet and the best meet last.
 * A place of `entrants` or more is a bye.
 */
export function bracketOrder(entrants: number): number[] {
  let order = [0];
  while (order.length < entrants) order = order.flatMap((place, _, { length }) => [place, 2 * length - 1 - place]);
  return order;
}

import { type Match, playAll, type Referee, type Seed } from "./match.ts";
import { bothWays } from "./schedule.ts";
import {
  countDisqualified,
  countMatch,
  type Disqualified,
  disqualify,
  emptyTally,
  lead,
  type League,
  nameForfeits,
  points,
  type Tally,
} from "./standings.ts";

/**
 * Plays rounds in which each entrant meets the nearest in the standings that it has not met, on new seeds and from both
 * sides. One that has to be stopped by force is taken out, and the rounds begin again without it. `field` is as in a
 * round robin.
 */
export async function playSwiss(field: string[], seeds: Seed[], referee: Referee, rounds: number): Promise<League> {
  const disqualified: Disqualified = new Map();
  let table = new SwissTable(field, disqualified);
  while (table.rounds < rounds) {
    const { pairs, bye } = table.pair();
    const roundSeeds = seeds.map((seed) => `${seed}-swiss-${table.rounds + 1}`);
    const matches = await playAll(pairs.flatMap((sides) => bothWays(sides, roundSeeds)), referee);
    const stops = matches.filter(({ outcome }) => outcome.forfeit?.fatal);
    for (const match of stops) disqualify(disqualified, field, match);
    if (stops.length) table = new SwissTable(field, disqualified);
    else table.count(matches, bye, 2 * seeds.length);
  }
  const { tallies, matches, byes } = table;
  nameForfeits(tallies, matches);
  countDisqualified(tallies, disqualified, rounds * 2 * seeds.length);
  return { tallies, matches, disqualified: [...disqualified.keys()], byes };
}

/** The standings between two rounds, and who has met whom. */
class SwissTable {
  rounds = 0;
  readonly tallies: Tally[];
  readonly matches: Match[] = [];
  readonly byes: number[] = [];
  readonly #playing: number[];
  readonly #opponents: Set<number>[];

  constructor(field: string[], disqualified: Disqualified) {
    this.tallies = field.map(emptyTally);
    this.#playing = [...field.keys()].filter((entrant) => !disqualified.has(entrant));
    this.#opponents = field.map(() => new Set());
  }

  /** Pairs from the top down. In an odd field, the lowest who has not yet had one gets the bye. */
  pair(): { pairs: number[][]; bye?: number } {
    const order = this.#playing.toSorted((a, b) => lead(this.tallies[b], this.tallies[a]));
    const bye = order.length % 2
      ? order.findLast((entrant) => !this.byes.includes(entrant)) ?? order.at(-1)
      : undefined;
    const waiting = order.filter((entrant) => entrant !== bye);
    const pairs: number[][] = [];
    while (waiting.length) {
      const first = waiting.shift()!;
      const stranger = waiting.findIndex((entrant) => this.#areStrangers(first, entrant));
      const [second] = waiting.splice(Math.max(0, stranger), 1);
      pairs.push(stranger < 0 ? this.#avoidRematch(first, second, pairs) : [first, second]);
    }
    return { pairs, bye };
  }

  #areStrangers(one: number, other: number): boolean {
    return !this.#opponents[one].has(other);
  }

  /** Changes partners with the nearest pair above that allows it, if any does, and returns the new pair. */
  #avoidRematch(first: number, second: number, pairs: number[][]): number[] {
    for (const pair of pairs.toReversed()) {
      for (const [kept, given] of [pair, pair.toReversed()]) {
        if (!this.#areStrangers(kept, first) || !this.#areStrangers(given, second)) continue;
        pair.splice(0, 2, kept, first);
        return [given, second];
      }
    }
    return [first, second];
  }

  count(matches: Match[], bye: number | undefined, walkovers: number): void {
    const { tallies } = this;
    this.rounds++;
    for (const match of matches) {
      countMatch(tallies, match);
      this.matches.push(match);
      this.#opponents[match.sides[0]].add(match.sides[1]);
    }
    if (bye !== undefined) {
      tallies[bye].wins += walkovers;
      this.byes.push(bye);
    }
    this.#opponents.forEach((opponents, entrant) => {
      tallies[entrant].strength = [...opponents].reduce((sum, opponent) => sum + points(tallies[opponent]), 0);
    });
  }
}

import type { Fixture, Outcome, Referee, Seed } from "./match.ts";
import { roundRobin } from "./schedule.ts";
import {
  countMatch,
  countWalkovers,
  type Disqualified,
  disqualify,
  emptyTally,
  type League,
  nameForfeits,
} from "./standings.ts";

/**
 * Plays everyone against everyone, on every seed and from both sides. `field` holds a fingerprint of each entrant's
 * code, in sorted order, so that neither names nor folders decide anything.
 *
 * An exception forfeits one match. An entrant that has to be stopped by force forfeits all, since each further match
 * would take the whole time limit.
 */
export async function playRoundRobin(field: string[], seeds: Seed[], referee: Referee): Promise<League> {
  const fixtures = roundRobin(field.length, seeds);
  const outcomes = new Map<Fixture, Outcome>();
  while (true) {
    const { missing, disqualified } = review(field, fixtures, outcomes);
    if (!missing.length) return conclude(field, fixtures, outcomes, disqualified, 2 * seeds.length);
    const suspects = new Set<string>();
    await referee(missing, (fixture, outcome) => {
      outcomes.set(fixture, outcome);
      if (outcome.forfeit?.fatal) suspects.add(field[fixture.sides[outcome.forfeit.seat]]);
    }, ({ sides }) => !sides.some((entrant) => suspects.has(field[entrant])));
  }
}

/**
 * Goes through the fixtures as one core would have played them, skipping whoever is out by then. Only what this finds
 * counts, so it does not matter which further matches other cores happened to play.
 */
function review(
  field: string[],
  fixtures: Fixture[],
  outcomes: Map<Fixture, Outcome>,
): { missing: Fixture[]; disqualified: Disqualified } {
  const missing: Fixture[] = [];
  const disqualified: Disqualified = new Map();
  for (const fixture of fixtures) {
    if (fixture.sides.some((entrant) => disqualified.has(entrant))) continue;
    const outcome = outcomes.get(fixture);
    if (!outcome) missing.push(fixture);
    else if (outcome.forfeit?.fatal) disqualify(disqualified, field, { ...fixture, outcome });
  }
  return { missing, disqualified };
}

function conclude(
  field: string[],
  fixtures: Fixture[],
  outcomes: Map<Fixture, Outcome>,
  disqualified: Disqualified,
  matchesPerPair: number,
): League {
  const tallies = field.map(emptyTally);
  const matches = fixtures
    .filter(({ sides }) => !sides.some((entrant) => disqualified.has(entrant)))
    .map((fixture) => ({ seed: fixture.seed, sides: fixture.sides, outcome: outcomes.get(fixture)! }));
  for (const match of matches) countMatch(tallies, match);
  nameForfeits(tallies, matches);
  countWalkovers(tallies, disqualified, matchesPerPair);
  return { tallies, matches, disqualified: [...disqualified.keys()] };
}

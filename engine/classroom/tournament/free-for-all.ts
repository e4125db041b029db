import type { WorldProfile } from "../../mod.ts";
import { type Conditions, type Match, playAll, type Referee, type Seed } from "./match.ts";
import { bothWays } from "./schedule.ts";
import { countMatch, countWalkovers, type Disqualified, disqualify, emptyTally, type League } from "./standings.ts";

/**
 * Puts everyone in one world, twice for each seed, with the seats in opposite orders. Each entrant wins against all who
 * scored less. One that fails is taken out, and the matches are played again without it. `field` is as in a round robin.
 */
export async function playFreeForAll(field: string[], seeds: Seed[], referee: Referee): Promise<League> {
  const disqualified: Disqualified = new Map();
  let matches: Match[];
  let forfeits: Match[];
  do {
    const sides = [...field.keys()].filter((entrant) => !disqualified.has(entrant));
    matches = sides.length > 1 ? await playAll(bothWays(sides, seeds), referee) : [];
    forfeits = matches.filter(({ outcome }) => outcome.forfeit);
    for (const match of forfeits) disqualify(disqualified, field, match);
  } while (forfeits.length);
  const tallies = field.map(emptyTally);
  for (const match of matches) countMatch(tallies, poolTwins(field, match));
  countWalkovers(tallies, disqualified, 2 * seeds.length);
  return { tallies, matches, disqualified: [...disqualified.keys()] };
}

/** Only their names could decide which of two identical entrants gets which seat, so both get their mean. */
function poolTwins(field: string[], match: Match): Match {
  const { sides, outcome } = match;
  const pool = (values: number[]): number[] =>
    sides.map((entrant) => {
      const twins = values.filter((_, seat) => field[sides[seat]] === field[entrant]);
      return twins.reduce((sum, value) => sum + value) / twins.length;
    });
  return { ...match, outcome: { ...outcome, scores: pool(outcome.scores), kills: pool(outcome.kills) } };
}

/** Unless a size was chosen, grows the world until it is no more crowded than with its default populations. */
export function makeRoomFor(entrants: number, conditions: Conditions, profile: WorldProfile): Conditions {
  const { options, count } = conditions;
  if (options.width || options.height || options.map) return conditions;
  const crowding = (entrants * count + headcount(options.populations)) /
    Math.max(count, headcount(profile.populations));
  const scale = Math.sqrt(Math.max(1, crowding));
  const width = Math.ceil(profile.width * scale);
  const height = Math.ceil(profile.height * scale);
  return { ...conditions, options: { ...options, width, height } };
}

function headcount(populations: Readonly<Record<string, number>> = {}): number {
  return Object.values(populations).reduce((sum, each) => sum + each, 0);
}

import { worlds } from "../../mod.ts";
import { type Conditions, type Match, playAll, type Referee, type Seed } from "./match.ts";
import { bothWays } from "./schedule.ts";
import { countMatch, countWalkovers, emptyTally, type League } from "./standings.ts";

/**
 * Puts everyone in one world, twice for each seed, with the seats in opposite orders. Each entrant wins against all who
 * scored less. One that fails is taken out, and the matches are played again without it. `field` is as in a round robin.
 */
export async function playFreeForAll(field: string[], seeds: Seed[], referee: Referee): Promise<League> {
  const disqualified = new Map<number, string>(), tallies = field.map(emptyTally);
  let matches: Match[];
  do {
    const sides = [...field.keys()].filter((entrant) => !disqualified.has(entrant));
    matches = sides.length > 1 ? await playAll(bothWays(sides, seeds), referee) : [];
    for (const { sides, outcome: { forfeit } } of matches.toReversed()) {
      if (!forfeit) continue;
      const culprit = field[sides[forfeit.seat]];
      field.forEach((fingerprint, entrant) => fingerprint === culprit && disqualified.set(entrant, forfeit.message));
    }
  } while (matches.some(({ outcome }) => outcome.forfeit));
  for (const match of matches) countMatch(tallies, poolTwins(field, match));
  countWalkovers(tallies, disqualified, 2 * seeds.length);
  return { tallies, matches, disqualified: new Set(disqualified.keys()) };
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
export function makeRoomFor(entrants: number, conditions: Conditions): Conditions {
  const { options, rules, count } = conditions, { width, height, populations } = worlds[rules].description;
  if (options.width || options.height || options.map) return conditions;
  const total = (counts = {}): number => Object.values<number>(counts).reduce((sum, each) => sum + each, 0);
  const scale = Math.sqrt(Math.max(1, (entrants * count + total(options.populations)) / total(populations)));
  return { ...conditions, options: { ...options, width: Math.ceil(width * scale), height: Math.ceil(height * scale) } };
}

import { type Match, verdict } from "./match.ts";

/** How one entrant has done. */
export interface Tally {
  wins: number;
  losses: number;
  draws: number;
  /** Its scores and kills in all its matches, which break ties. */
  score: number;
  kills: number;
  /** What it did wrong, if anything. */
  fault: string | null;
  /** In Swiss rounds: the sum of its opponents' points, which breaks ties first. */
  strength?: number;
}

/** The result of a league. `tallies` is in the order of the field. */
export interface League {
  tallies: Tally[];
  matches: Match[];
  /** The entrants who forfeited everything. */
  disqualified: number[];
  /** In Swiss rounds with an odd field: who sat out each round, and won its matches by walkover. */
  byes?: number[];
}

export function emptyTally(): Tally {
  return { wins: 0, losses: 0, draws: 0, score: 0, kills: 0, fault: null };
}

/** Counts a match as a win, a loss or a draw for each side against each other side. */
export function countMatch(tallies: Tally[], { sides, outcome }: Match): void {
  sides.forEach((entrant, seat) => {
    const tally = tallies[entrant];
    tally.score += outcome.scores[seat] ?? 0;
    tally.kills += outcome.kills[seat] ?? 0;
    for (let rival = 0; rival < sides.length; rival++) {
      if (rival === seat) continue;
      const result = verdict(outcome, seat, rival);
      tally[result > 0 ? "wins" : result < 0 ? "losses" : "draws"]++;
    }
  });
}

/** Takes `matches` from each disqualified entrant for each rival, and gives them to the rivals who are still in. */
export function countWalkovers(tallies: Tally[], disqualified: Disqualified, matches: number): void {
  countDisqualified(tallies, disqualified, (tallies.length - 1) * matches);
  tallies.forEach((tally, entrant) => {
    if (!disqualified.has(entrant)) tally.wins += disqualified.size * matches;
  });
}

export function countDisqualified(tallies: Tally[], disqualified: Disqualified, losses: number): void {
  for (const [entrant, message] of disqualified) {
    tallies[entrant].losses = losses;
    tallies[entrant].fault = `Forfeits every match. ${message}`;
  }
}

/** Why each entrant who is out is so. */
export type Disqualified = Map<number, string>;

/** Puts out the side that forfeited a match, and all who have the same code. */
export function disqualify(disqualified: Disqualified, field: string[], { sides, outcome }: Match): void {
  const { seat, message } = outcome.forfeit!;
  field.forEach((fingerprint, entrant) => {
    if (fingerprint === field[sides[seat]] && !disqualified.has(entrant)) disqualified.set(entrant, message);
  });
}

/** Gives each entrant that forfeited single matches their number and the first reason, as its fault. */
export function nameForfeits(tallies: Tally[], matches: Match[]): void {
  const messages = tallies.map((): string[] => []);
  for (const { sides, outcome: { forfeit } } of matches) {
    if (forfeit) messages[sides[forfeit.seat]].push(forfeit.message);
  }
  messages.forEach(({ 0: first, length }, entrant) => {
    if (length) tallies[entrant].fault = `Forfeits ${length} ${length > 1 ? "matches" : "match"}. ${first}`;
  });
}

/** A win is worth a point, and a draw half. */
export function points({ wins, draws }: Pick<Tally, "wins" | "draws">): number {
  return wins + draws / 2;
}

/** Above 0 if `a` has done better than `b`. */
export function lead(a: Tally, b: Tally): number {
  return points(a) - points(b) || (a.strength ?? 0) - (b.strength ?? 0) || a.score - b.score || a.kills - b.kills;
}

/** Each entrant's rank, from 1. Those whom nothing separates share one. */
export function ranks(tallies: Tally[]): number[] {
  return tallies.map((tally) => 1 + tallies.filter((other) => lead(other, tally) > 0).length);
}

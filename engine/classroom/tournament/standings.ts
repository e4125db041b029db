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
}

/** The result of a round robin or a free-for-all. `tallies` is in the order of the field. */
export interface League {
  tallies: Tally[];
  matches: Match[];
  /** The entrants who forfeited everything. */
  disqualified: Set<number>;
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
export function countWalkovers(tallies: Tally[], disqualified: Map<number, string>, matches: number): void {
  tallies.forEach((tally, entrant) => {
    if (!disqualified.has(entrant)) return void (tally.wins += disqualified.size * matches);
    tally.losses = (tallies.length - 1) * matches;
    tally.fault = `Forfeits every match. ${disqualified.get(entrant)}`;
  });
}

/** A win is worth a point, and a draw half. */
export function points({ wins, draws }: Pick<Tally, "wins" | "draws">): number {
  return wins + draws / 2;
}

/** Each entrant's rank, from 1. Those whom nothing separates share one. */
export function ranks(tallies: Tally[]): number[] {
  const lead = (a: Tally, b: Tally): number => points(a) - points(b) || a.score - b.score || a.kills - b.kills;
  return tallies.map((tally) => 1 + tallies.filter((other) => lead(other, tally) > 0).length);
}

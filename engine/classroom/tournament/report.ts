// A tournament's results as rows and plain data, with names in place of numbers.
import { roundName, type Settlement } from "./bracket.ts";
import type { Results, Standing } from "./hold.ts";
import { type Match, verdict } from "./match.ts";

export interface NamedTie {
  round: string;
  submissions: string[];
  wins: number[];
  winner: string;
  /** Left out if it was simply the wins. */
  settledBy?: Settlement;
}

/** What `standings.json` holds. */
export interface Report {
  standings: Standing[];
  bracket?: NamedTie[];
  champion?: string;
}

export function reportOf({ standings, entrants, bracket: { rounds } }: Results): Report {
  const bracket = rounds.flatMap((ties, round) =>
    ties.map(({ sides, wins, winner, settledBy }) => ({
      round: roundName(round, rounds.length),
      submissions: sides.map((side) => entrants[side].name),
      wins,
      winner: entrants[winner].name,
      ...settledBy !== "wins" && { settledBy },
    }))
  );
  return { standings, ...bracket.length && { bracket, champion: bracket.at(-1)!.winner } };
}

/** The headings, and a row for each submission. */
export function standingRows({ standings }: Pick<Results, "standings">): unknown[][] {
  const columns = ["submission", "rank", "wins", "losses", "draws", "score", "kills", "species", "fault"] as const;
  return [[...columns], ...standings.map((standing) => columns.map((column) => standing[column]))];
}

/** The headings, and a row for each side of each match. */
export function* matchRows({ entrants, league, bracket: { rounds } }: Results): Generator<unknown[]> {
  yield ["stage", "match", "seed", "steps", "turns", "seat", "submission", "score", "kills", "result"];
  const stages = new Map([["League", league.matches]]);
  rounds.forEach((ties, round) => stages.set(roundName(round, rounds.length), ties.flatMap(({ matches }) => matches)));
  let number = 0;
  for (const [stage, matches] of stages) {
    for (const match of matches) {
      const { steps, turns, scores, kills } = match.outcome;
      number++;
      for (const [seat, side] of match.sides.entries()) {
        const { name } = entrants[side];
        yield [
          stage,
          number,
          match.seed,
          steps,
          turns,
          seat + 1,
          name,
          scores[seat],
          kills[seat],
          resultOf(match, seat),
        ];
      }
    }
  }
}

function resultOf({ sides, outcome }: Match, seat: number): string {
  if (outcome.forfeit?.seat === seat) return "forfeit";
  const worst = Math.min(...sides.map((_, rival) => rival === seat ? 1 : verdict(outcome, seat, rival)));
  return ["loss", "draw", "win"][worst + 1];
}

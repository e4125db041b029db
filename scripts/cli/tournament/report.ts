import { roundName } from "../../../engine/classroom/tournament/bracket.ts";
import { type Match, verdict } from "../../../engine/classroom/tournament/match.ts";
import { points } from "../../../engine/classroom/tournament/standings.ts";
import { csvRow } from "../../../engine/text/mod.ts";
import { formatJSON, formatTable, printable } from "../output/text.ts";
import type { Results } from "./hold.ts";

export const REPORTS: Record<string, (results: Results) => string> = { table, csv, json };

/** The bracket's ties, by name. */
function tiesOf({ bracket: { rounds }, entrants }: Results) {
  return rounds.flatMap((ties, round) =>
    ties.map(({ sides, wins, winner }) => ({
      round: roundName(round, rounds.length),
      submissions: sides.map((side) => entrants[side].name),
      wins,
      winner: entrants[winner].name,
    }))
  );
}

function json(results: Results): string {
  const bracket = tiesOf(results);
  return formatJSON({
    standings: results.standings,
    ...bracket.length && { bracket, champion: bracket.at(-1)!.winner },
  });
}

function csv({ standings }: Results): string {
  const columns = ["submission", "rank", "wins", "losses", "draws", "score", "kills", "species", "fault"] as const;
  return [columns, ...standings.map((standing) => columns.map((column) => standing[column]))].map(csvRow).join("");
}

function table(results: Results): string {
  const { standings } = results, ties = tiesOf(results);
  const rows = standings.map((
    each,
  ) => [each.rank, each.submission, each.species ?? "-", points(each), each.wins, each.losses, each.draws]);
  const headings = ["rank", "submission", "species", "points", "wins", "losses", "draws"];
  const bracket = ties.map(({ round, submissions: [first, second], wins }) =>
    `${round}: ${first} ${wins.join("–")} ${second}\n`
  );
  if (ties.length) bracket.push(`Champion: ${ties.at(-1)!.winner}\n`);
  const faults = standings.flatMap(({ submission, fault }) => fault ? `${submission}: ${fault}\n` : []);
  const parts = [
    formatTable([headings, ...rows], (column) => column === 1 || column === 2),
    bracket.join(""),
    faults.join(""),
  ];
  return printable(parts.filter(Boolean).join("\n"));
}

/** A row for each side of each match. */
export function* matchRows({ entrants, league, bracket: { rounds } }: Results): Generator<unknown[]> {
  yield ["stage", "match", "seed", "steps", "turns", "seat", "submission", "score", "kills", "result"];
  const stages: [string, Match[]][] = [
    ["League", league.matches],
    ...rounds.map((
      ties,
      i,
    ): [string, Match[]] => [roundName(i, rounds.length), ties.flatMap(({ matches }) => matches)]),
  ];
  let number = 0;
  for (const [stage, matches] of stages) {
    for (const { seed, sides, outcome } of matches) {
      number++;
      for (const [seat, side] of sides.entries()) {
        const worst = Math.min(...sides.map((_, rival) => rival === seat ? 1 : verdict(outcome, seat, rival)));
        const result = outcome.forfeit?.seat === seat ? "forfeit" : ["loss", "draw", "win"][worst + 1];
        const { steps, turns, scores, kills } = outcome;
        yield [stage, number, seed, steps, turns, seat + 1, entrants[side].name, scores[seat], kills[seat], result];
      }
    }
  }
}

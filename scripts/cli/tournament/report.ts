// What the command prints.
import { formatJSON, printable } from "../../../engine/classroom/report/mod.ts";
import {
  describeSettlement,
  type NamedTie,
  points,
  reportOf,
  type Results,
  standingsAsCSV,
} from "../../../engine/classroom/tournament/mod.ts";
import { formatTable } from "../output/text.ts";

export const REPORTS: Record<string, (results: Results) => string> = {
  table: asTable,
  csv: standingsAsCSV,
  json: (results) => formatJSON(reportOf(results)),
};

const HEADINGS = ["rank", "submission", "species", "points", "wins", "losses", "draws"];

function asTable(results: Results): string {
  const { standings, bracket = [], champion } = reportOf(results);
  const rows = standings.map((standing) => {
    const { rank, submission, species, wins, losses, draws } = standing;
    return [rank, submission, species ?? "-", points(standing), wins, losses, draws];
  });
  const parts = [
    formatTable([HEADINGS, ...rows], (column) => column === 1 || column === 2),
    bracket.map(describeTie).join("") + (champion === undefined ? "" : `Champion: ${champion}\n`),
    standings.map(({ submission, fault }) => fault ? `${submission}: ${fault}\n` : "").join(""),
  ];
  return printable(parts.filter(Boolean).join("\n"));
}

function describeTie({ round, submissions: [first, second], wins, winner, settledBy }: NamedTie): string {
  const settlement = settledBy ? ` (${winner}: ${describeSettlement(settledBy)})` : "";
  return `${round}: ${first} ${wins.join("–")} ${second}${settlement}\n`;
}

import { csvRow } from "../../text/mod.ts";
import { csvFile, formatJSON } from "../report/mod.ts";
import type { OutputFiles } from "../submissions/mod.ts";
import type { Results } from "./hold.ts";
import { matchRows, reportOf, standingRows } from "./report.ts";

export function standingsAsCSV(results: Results): string {
  return standingRows(results).map(csvRow).join("");
}

/** The files for staff, with real names and what each fault was. The results site has its own, public ones. */
export function tournamentFiles(results: Results): OutputFiles {
  return new Map([
    ["standings.csv", csvFile(standingsAsCSV(results))],
    ["standings.json", formatJSON(reportOf(results))],
    ["matches.csv", csvFile(Array.from(matchRows(results), (row) => csvRow(row)).join(""))],
  ]);
}

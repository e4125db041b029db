import Papa from "papaparse";
import { Failure } from "../../executor/mod.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_ROWS_ABOVE_HEADING = 20;

/** The rows of a spreadsheet under their heading. */
export class Table {
  readonly heading: string[];
  readonly rows: string[][];
  #keys: string[];

  constructor(heading: string[], rows: string[][] = []) {
    this.heading = heading;
    this.rows = rows;
    this.#keys = heading.map(squash);
  }

  /** The place of the first of these columns that it has, whatever the capitals and spaces; or -1. */
  indexOf(...names: string[]): number {
    return names.map((name) => this.#keys.indexOf(squash(name))).find((index) => index >= 0) ?? -1;
  }

  has(...names: string[]): boolean {
    return this.indexOf(...names) >= 0;
  }

  /** A row's cell in the first of these columns that the table has. */
  cell(row: string[], ...names: string[]): string {
    return row[this.indexOf(...names)] ?? "";
  }
}

/** Reads the table that starts at the first row that `isHeading` accepts. A spreadsheet may have put a title above. */
export function findTable(text: string, isHeading: (candidate: Table) => boolean): Table | undefined {
  const lines = text.replace(/\r\n?/g, "\n");
  for (const delimiter of DELIMITERS) {
    const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: "\n" });
    const rows = data.map((row) => row.map((cell) => cell.normalize().trim())).filter((row) => row.some(Boolean));
    const start = rows.slice(0, MAX_ROWS_ABOVE_HEADING).findIndex((row) => isHeading(new Table(row)));
    if (start < 0) continue;
    if (errors.length) throw new Failure(`row ${errors[0].row! + 1} of the gradebook has a stray quote (")`);
    return new Table(rows[start], rows.slice(start + 1));
  }
}

/** Text as it is compared: its letters and digits, without capitals or accents. */
export function squash(text: string): string {
  return text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The number in "10", "10.00" or "10,00", if it is above 0. */
export function toPoints(text = ""): number | undefined {
  const points = Number(text.replace(/[,\s](?=\d{3}\b)/g, "").replace(",", "."));
  return points > 0 ? points : undefined;
}

import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import process from "node:process";
import { printable } from "../../../engine/classroom/report/mod.ts";
import { attempt } from "../errors.ts";

export { counted, formatJSON, printable } from "../../../engine/classroom/report/mod.ts";

/** Rows under a heading, in aligned columns. The columns that are `left` hold words, and the rest numbers. */
export function formatTable(rows: (string | number)[][], left: (column: number) => boolean): string {
  const cells = rows.map((row) => row.map((cell) => printable(`${cell}`).replace(/\s/g, " ")));
  const widths = cells[0].map((_, column) => cells.reduce((most, row) => Math.max(most, row[column].length), 0));
  const align = (cell: string, column: number): string =>
    left(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return cells.map((row) => row.map(align).join("  ").trimEnd() + "\n").join("");
}

/** Writes a file whole or not at all, so that an interruption never leaves half of one. */
export function save(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.part`;
  attempt("write", path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, content);
    renameSync(draft, path);
  });
}

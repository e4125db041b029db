import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import process from "node:process";
import { attempt } from "../errors.ts";

/** Users' text without the control characters that could redraw a terminal. Tabs and line breaks stay. */
export function printable(text: string): string {
  return text.replace(/(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
}

/** Rows under a heading, in aligned columns. The columns in `left` hold words, and the rest numbers. */
export function formatTable(rows: (string | number)[][], left: (column: number) => boolean): string {
  const cells = rows.map((row) => row.map((cell) => printable(`${cell}`).replace(/\s/g, " ")));
  const widths = cells[0].map((_, column) => cells.reduce((most, row) => Math.max(most, row[column].length), 0));
  const align = (cell: string, column: number): string => cell[left(column) ? "padEnd" : "padStart"](widths[column]);
  return cells.map((row) => row.map(align).join("  ").trimEnd() + "\n").join("");
}

export function formatJSON(value: unknown): string {
  return JSON.stringify(value, null, 2) + "\n";
}

/** "1 match", "1,200 matches". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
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

/** Excel misreads accents without a byte order mark, and simple scripts trip over one, so it is there only if needed. */
export function saveCSV(path: string, text: string): void {
  save(path, /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text);
}

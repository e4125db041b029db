/** One cell of a CSV file. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvCell(value: unknown): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  const text = value.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line of a CSV file, with its line break. */
export function csvRow(cells: readonly unknown[]): string {
  return cells.map(csvCell).join() + "\n";
}

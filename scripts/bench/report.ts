export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length - 1 >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A measured number, to three digits. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** Prints the head of a Markdown table, and returns a function that prints a row. */
export function table(title: string, ...columns: string[]): (...cells: (string | number)[]) => void {
  const row = (...cells: (string | number)[]): void =>
    console.log(`| ${cells.map((cell) => typeof cell === "number" ? figure(cell) : cell).join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}

/** A ratio, as "1.50×". */
export function times(ratio: number): string {
  return `${ratio.toFixed(2)}×`;
}

export function geometricMean(values: number[]): number {
  return values.reduce((product, value) => product * value) ** (1 / values.length);
}

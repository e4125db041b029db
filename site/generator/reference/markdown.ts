// Writing the reference's Markdown.

export function frontMatter(title: string, description: string, order: number): string {
  return `---\ntitle: ${title}\ndescription: ${description}\nsection: Reference\norder: ${order}\n---`;
}

export function code(text: string | undefined): string {
  return text ? `\`\` ${text} \`\`` : "";
}

/** A table without the columns that are empty, or nothing if there are no rows. */
export function table(head: string[], rows: string[][]): string {
  const used = (_: string, column: number): boolean => rows.some((row) => row[column]);
  const line = (cells: string[]): string =>
    `| ${cells.filter(used).map((cell) => cell.replace(/\s+/g, " ").replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length ? [head, head.map(() => "---"), ...rows].map(line).join("\n") : "";
}

/** Joins blocks, leaving out the empty ones. */
export function blocks(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/**
 * Text for people and for files, as every report writes it.
 * @module
 */

/** Users' text without the control characters that could redraw a terminal. Tabs and line breaks stay. */
export function printable(text: string): string {
  return text.replace(/(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
}

/** "1 match", "1,200 matches". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function formatJSON(value: unknown): string {
  return JSON.stringify(value, null, 2) + "\n";
}

/** Excel misreads accents without a byte order mark, and simple scripts trip over one, so it is there only if needed. */
export function csvFile(text: string): string {
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

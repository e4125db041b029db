/** The name that `word` is most likely a slip for: other capitals, or a letter or two off. */
export function closest(word: string, names: Iterable<string>): string | undefined {
  let best: string | undefined, fewest = word.length < 3 ? 1 : word.length < 7 ? 2 : 3;
  for (const name of names) {
    if (name === word || Math.abs(name.length - word.length) >= fewest || name.length > 60) continue;
    const slips = distance(word.toLowerCase(), name.toLowerCase());
    if (slips < fewest) [best, fewest] = [name, slips];
  }
  return best;
}

/** " Did you mean …?", or nothing. */
export function didYouMean(word: string, names: Iterable<string>, before = "", after = ""): string {
  const name = closest(word, names);
  return name ? ` Did you mean ${before}${name}${after}?` : "";
}

/** "a, b or c". */
export function either(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The fewest letters to add, drop, change or swap to turn one word into the other. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] && i > 1) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
  }
  return rows[a.length][b.length];
}

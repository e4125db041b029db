const LONGEST_NAME = 60;

/** The name that `word` is most likely a slip for: other capitals, or a letter or two off. */
export function closest(word: string, names: Iterable<string>): string | undefined {
  let best: string | undefined;
  let tooMany = word.length < 7 ? 2 : 3;
  for (const name of names) {
    if (name === word || Math.abs(name.length - word.length) >= tooMany || name.length > LONGEST_NAME) continue;
    const slips = countSlips(word.toLowerCase(), name.toLowerCase());
    // In a name of one or two letters, one slip is a different name.
    if (slips >= tooMany || (slips > 0 && name.length < 3 && word.length < 3)) continue;
    best = name;
    tooMany = slips;
  }
  return best;
}

/** The fewest letters to add, drop, change or swap to turn one word into the other. */
function countSlips(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      const isSwap = i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, changed, isSwap ? rows[i - 2][j - 2] + 1 : Infinity);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/**
 * Moves positions, which are in rising order, as little as it takes to put them `gap` apart between 0 and `end`.
 * Those that crowd each other form a run around their mean.
 */
export function spread(positions: number[], gap: number, end: number): number[] {
  const runs: { start: number; wishes: number[] }[] = [];
  const startOf = (wishes: number[]): number => {
    const length = (wishes.length - 1) * gap;
    const mean = wishes.reduce((sum, wish) => sum + wish) / wishes.length;
    return Math.max(0, Math.min(mean - length / 2, end - length));
  };
  for (const position of positions) {
    let wishes = [position];
    while (runs.length && runs.at(-1)!.start + runs.at(-1)!.wishes.length * gap > startOf(wishes)) {
      wishes = [...runs.pop()!.wishes, ...wishes];
    }
    runs.push({ start: startOf(wishes), wishes });
  }
  return runs.flatMap(({ start, wishes }) => wishes.map((_, index) => start + index * gap));
}

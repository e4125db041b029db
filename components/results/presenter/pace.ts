/** In steps a second. */
const SLOWEST = 15;
const FASTEST = 300;
/** So many steps before and after a change are shown at the world's own speed. */
const LEAD = 4;

/**
 * The speed at each step of a match: the world's own around a change in the counts, and faster the further that is.
 * `rows` has a row for each step: the step, and then the counts.
 */
export function paceOf(rows: number[][], worldSpeed: number): number[] {
  const distances = rows.map((row, step) => {
    const isEnd = step === 0 || step === rows.length - 1;
    return isEnd || row.some((count, column) => column > 0 && count !== rows[step - 1][column]) ? 0 : Infinity;
  });
  for (let step = 1; step < rows.length; step++) distances[step] = Math.min(distances[step], distances[step - 1] + 1);
  for (let step = rows.length - 2; step >= 0; step--) {
    distances[step] = Math.min(distances[step], distances[step + 1] + 1);
  }
  const base = Math.max(SLOWEST, worldSpeed);
  return distances.map((distance) => Math.min(FASTEST, base * Math.max(1, distance / LEAD) ** 1.5));
}

// What some matches say about a species. A match gives 1 point for a win, ½ for a draw and 0 for a loss.

/** The normal quantile for 95% confidence. */
const Z = 1.96;

/** A win rate from 0 to 1, and the range in which the true one lies with 95% confidence. */
export interface WinRate {
  rate: number;
  low: number;
  high: number;
}

export type Comparison = "better" | "worse" | "too close";

/** Wilson's interval, which stays honest at few matches and at rates near 0 and 1. There must be a match. */
export function winRate(points: readonly number[]): WinRate {
  const count = points.length;
  const rate = sum(points) / count;
  const centre = rate + Z ** 2 / (2 * count);
  const spread = Z * Math.sqrt(rate * (1 - rate) / count + Z ** 2 / (4 * count ** 2));
  const scale = 1 + Z ** 2 / count;
  return { rate, low: Math.max(0, (centre - spread) / scale), high: Math.min(1, (centre + spread) / scale) };
}

/**
 * Compares two versions by the points that each won on the same seeds. Luck that both had cancels out. If neither is
 * better, each seed's lead is as likely to fall to one as to the other, and their sum stays within this bound.
 */
export function compareBySeed(points: readonly number[], rivals: readonly number[]): Comparison {
  const leads = points.map((own, seed) => own - rivals[seed]);
  const lead = sum(leads);
  if (Math.abs(lead) <= Z * Math.hypot(...leads)) return "too close";
  return lead > 0 ? "better" : "worse";
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

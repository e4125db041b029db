import { toSeed } from "../../text/mod.ts";
import { UsageError } from "../executor/mod.ts";
import type { Seed } from "./match.ts";

const MAX_RANGE = 1_000_000;

/**
 * The whole numbers of "1..5". Other text stays as it is.
 * @throws {UsageError}
 */
export function expandRange(text: string): string[] {
  const range = /^(-?\d+)\s*(?:\.{2,3}|…)\s*(-?\d+)$/.exec(text);
  if (!range) return [text];
  const first = Number(range[1]);
  const length = Number(range[2]) - first + 1;
  if (length >= 1 && length <= MAX_RANGE) return Array.from({ length }, (_, index) => `${first + index}`);
  throw new UsageError("A range goes upwards, as 1..100, and has at most 1,000,000 numbers.");
}

/**
 * Reads "7", "1..100", "1,2,5" or "final".
 * @throws {UsageError}
 */
export function parseSeeds(text: string): Seed[] {
  const quoted = /^"(.+)"$/.exec(text);
  if (quoted) return [toSeed(quoted[1]) as Seed];
  const separator = /^[\d\s,;.-]+$/.test(text) ? /[,;]|(?<=\d)\s+(?=\d)/ : /[,;]/;
  const seeds = text.split(separator).map((part) => part.trim()).filter(Boolean).flatMap(expandRange);
  if (!seeds.length || seeds.some((seed) => /^\d+\s*[-–:]\s*\d+$|\.\./.test(seed))) {
    throw new UsageError(`Write 7, 1..100 or 1,2,5. For this very text as one seed, write '"${text}"'.`);
  }
  return [...new Set(seeds)].map((seed) => toSeed(seed) as Seed);
}

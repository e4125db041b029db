// What the pages and the presenter both say of matches and ties.
import { roundName } from "../../engine/classroom/tournament/mod.ts";
import type { Game, Meeting, Row } from "./data.ts";
import { summary } from "./files.ts";

const { names, bracket, freeForAll, standings } = summary;

/** The matches that the page itself holds. */
export const featuredGames: Game[] = [...freeForAll, ...bracket.flat().flatMap(({ games }) => games)];

export function rowOf(entrant: number): Row {
  return standings.find((row) => row.entrant === entrant)!;
}

export function canWatch({ isRecorded }: Game): boolean {
  return isRecorded || summary.conditions !== undefined;
}

export function roundOf(meeting: Meeting): string {
  return roundName(bracket.findIndex((meetings) => meetings.includes(meeting)), bracket.length);
}

/** "Ada won 12–3", or "A draw, 4–4". */
export function resultOf({ sides, scores, winner, forfeit }: Game): string {
  const [best, next] = scores.toSorted((one, other) => other - one);
  if (winner === undefined) return forfeit ? `${names[sides[forfeit.seat]]} forfeited` : `A draw, ${best}–${next}`;
  const how = forfeit ? "by forfeit" : `${best}–${next}${best === next ? ", on kills" : ""}`;
  return `${names[sides[winner]]} won ${how}`;
}

/** What settled a tie that was level after its matches. Nothing for any other. */
export function tieBreakOf({ settlement }: Meeting): string {
  return settlement && `Level, and won ${settlement}`;
}

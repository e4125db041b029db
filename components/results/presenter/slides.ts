import type { Game, Meeting } from "../data.ts";
import { summary } from "../files.ts";

/** One screen of the presentation. */
export type Slide =
  /** The bracket with so many of its meetings decided. */
  | { kind: "bracket"; decided: number }
  | { kind: "match"; game: Game; meeting?: Meeting }
  /** The top of the standings, with the places from this index down filled in. */
  | { kind: "countdown"; from: number }
  | { kind: "champion"; entrants: number[] };

/** How many places a tournament with no bracket counts down. */
export const COUNTDOWN = Math.min(5, summary.names.length);

export const meetings: Meeting[] = summary.bracket.flat();

export const slides: Slide[] = meetings.length ? knockoutSlides() : leagueSlides();

function knockoutSlides(): Slide[] {
  return [
    ...meetings.flatMap((meeting, decided): Slide[] => [
      { kind: "bracket", decided },
      ...meeting.games.map((game): Slide => ({ kind: "match", game, meeting })),
    ]),
    { kind: "champion", entrants: [meetings.at(-1)!.winner] },
    { kind: "bracket", decided: meetings.length },
  ];
}

function leagueSlides(): Slide[] {
  const winners = summary.standings.filter(({ rank, entrant }) => rank === 1 && entrant !== undefined);
  const places = Array.from({ length: Math.max(0, COUNTDOWN - winners.length) }, (_, shown) => COUNTDOWN - 1 - shown);
  return [
    { kind: "countdown", from: COUNTDOWN },
    ...summary.freeForAll.filter(({ isRecorded }) => isRecorded).map((game): Slide => ({ kind: "match", game })),
    ...places.map((from): Slide => ({ kind: "countdown", from })),
    { kind: "champion", entrants: winners.map(({ entrant }) => entrant!) },
    { kind: "countdown", from: 0 },
  ];
}

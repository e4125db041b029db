// What the command writes for the results site, and the site reads.
import type { Program } from "../../engine/languages/program.ts";
import type { Conditions, Seed } from "../../engine/classroom/tournament/match.ts";
import type { Standing } from "../../scripts/cli/tournament/hold.ts";

/** The folder, beside index.html, of the site's scripts and of a file for each entrant. */
export const DATA_FOLDER = "site-files";

/** A match, kept short. `sides` holds entrants' numbers, and `winner` a seat, or -1 for a draw. */
export type Game = [
  seed: Seed,
  sides: number[],
  scores: number[],
  winner: number,
  steps: number,
  checksum: string,
  forfeit?: string,
];

export interface TieData {
  sides: number[];
  wins: number[];
  winner: number;
  games: Game[];
}

/** What is in the page itself. */
export interface Summary {
  title: string;
  /** Changes with the site's files, so that a browser does not mix these results with cached ones. */
  edition: string;
  seeds: Seed[];
  matches: number;
  /** The entrants' names, by number. */
  names: string[];
  standings: Standing[];
  league: Conditions;
  /** The matches of a free-for-all. Those of a round robin are in the entrants' files. */
  freeForAll?: Game[];
  bracket: { conditions: Conditions; rounds: TieData[][] };
}

/** An entrant's file, which is loaded when it is needed. One that played no match has no program. */
export interface EntrantData {
  species: string;
  program?: Program;
  games: Game[];
}

/** The global array to which an entrant's file, a classic script for the sake of `file://`, adds its data. */
export const ENTRANTS = "critterEntrants";

// What is written into a results site, and what its script reads. It holds nothing that the public may not see.
import type { Program } from "../../engine/languages/program/mod.ts";
import type { Conditions, Format, Seed, Tie } from "../../engine/classroom/tournament/mod.ts";

/** The folder, beside index.html, of the site's scripts and data. */
export const DATA_FOLDER = "site-files";
export const RESULTS_FILE = "results.js";
export const LAB_FILE = "lab.js";
/** The global object to which each data file, a classic script for the sake of `file://`, adds itself by its name. */
export const LOADED_FILES = "critterResults";

/** A match. `sides` holds entrants' numbers by seat. */
export interface Game {
  /** As in matches.csv. */
  number: number;
  seed: Seed;
  sides: number[];
  scores: number[];
  /** The winner's seat. A draw has none. */
  winner?: number;
  steps: number;
  /** The seat that forfeited, and why, which is empty unless the site has details. */
  forfeit?: { seat: number; message: string };
  isRecorded?: boolean;
  /** Only where the site has the code to play it again. */
  checksum?: string;
  hasPlainLooks?: boolean;
}

/** Two entrants' meeting in the bracket. */
export interface Meeting extends Pick<Tie, "sides" | "wins" | "winner"> {
  /** How the winner won a tie that was level, such as "on total score". Empty for any other. */
  settlement: string;
  games: Game[];
}

/** A row of the standings. */
export interface Row {
  name: string;
  /** Its number, unless it could not enter. */
  entrant?: number;
  species: string | null;
  rank: number;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  fault: string | null;
}

/** What is in the page itself. */
export interface Summary {
  title: string;
  /** Changes with the site's files, so that a browser does not mix these results with cached ones. */
  edition: string;
  rules: string;
  format: Format;
  /** How many seeds and matches there were, how many critters a side, and the most steps of a match. */
  seeds: number;
  matches: number;
  count: number;
  steps: number;
  /** The entrants' names, by number. No two are the same. */
  names: string[];
  standings: Row[];
  /** The entrants who forfeited everything. */
  disqualified: number[];
  /** Who sat out each Swiss round. */
  byes: number[];
  /** The matches of a free-for-all. Those of other leagues are in the entrants' files. */
  freeForAll: Game[];
  bracket: Meeting[][];
  /** Only in a site with code. */
  conditions?: { league: Conditions; bracket: Conditions };
}

export interface EntrantData {
  games: Game[];
  /** Only in a site with code, and only of one that played. */
  code?: { species: string; program: Program };
}

export function entrantFile(entrant: number): string {
  return `${entrant}.js`;
}

export function recordingFile({ number }: Game): string {
  return `match-${number}.js`;
}

/**
 * Tournaments and sparring, on any executor.
 * @module
 */
export { describeSettlement, roundName, type Settlement, type Tie } from "./bracket.ts";
export * from "./match.ts";
export { points, type Tally } from "./standings.ts";
export { DEFAULT_COUNT, DEFAULT_STEPS, defaultConditions } from "./conditions.ts";
export { digest } from "./digest.ts";
export { type Absentee, type Choices, enter, type Entrant, type Field } from "./entrants.ts";
export { type Format, hold, type HoldOptions, recordMatch, type Results, type Standing } from "./hold.ts";
export { Journal, type JournalStorage } from "./journal.ts";
export { createReferee } from "./referee.ts";
export { matchRows, type NamedTie, type Report, reportOf, standingRows } from "./report.ts";
export { expandRange, parseSeeds } from "./seeds.ts";
export { spar, type SparringOptions, type SparringTally } from "./sparring.ts";
export { type AliasList, readAliases } from "./aliases.ts";
export { standingsAsCSV, tournamentFiles } from "./files.ts";
export { choicesOf, planTournament, type TournamentPlan, type TournamentSettings } from "./settings.ts";

import { describeSettlement, digest, type Match, matchRows } from "../../../engine/classroom/tournament/mod.ts";
import {
  type Conditions,
  points,
  type Results,
  standingRows,
  verdict,
} from "../../../engine/classroom/tournament/mod.ts";
import { publishable } from "../../../engine/languages/program/mod.ts";
import type { Recording } from "../../../engine/session/mod.ts";
import { csvRow } from "../../../engine/text/mod.ts";
import {
  DATA_FOLDER,
  type EntrantData,
  entrantFile,
  type Game,
  LAB_FILE,
  RESULTS_FILE,
  type Row,
  type Summary,
} from "../data.ts";
import { dataFile, indexPage, PRESENTER_PAGE, type SiteFile } from "./page.ts";
import { makePublic, type Privacy } from "./public.ts";
import { recordAll, type Wanted } from "./recordings.ts";
import { inOrderOfInterest } from "./selection.ts";

export const DEFAULT_MEGABYTES = 20;

export interface SiteOptions extends Privacy {
  title?: string;
  /** Whether the site holds each entered species' code, so that every match can be watched. */
  withCode?: boolean;
  /** The room for recordings of the league's matches. The bracket's are always kept. */
  megabytes?: number;
  /** The text of the site's script and, for a site with code, of the lab's and of those it loads, by name. */
  scripts: { results: string; lab?: string; besideLab?: Record<string, string> };
  record(match: Match, stage: "league" | "bracket"): Promise<Recording>;
}

/** The game that stands for each match. */
type Games = Map<Match, Game>;

/** The files of the results site. index.html comes last, as it names the edition of the others. */
export async function* resultsSite(privateResults: Results, options: SiteOptions): AsyncGenerator<SiteFile> {
  const results = makePublic(privateResults, options);
  const matches = [...results.league.matches, ...bracketMatches(results)];
  const games: Games = new Map(matches.map((match, index) => [match, toGame(match, index + 1, options.withCode)]));
  let edition = "";
  for await (const file of dataFiles(results, games, options)) {
    edition = digest(edition + file.text);
    yield file;
  }
  yield PRESENTER_PAGE;
  yield indexPage({ ...summarize(results, games, options), edition });
}

async function* dataFiles(results: Results, games: Games, options: SiteOptions): AsyncGenerator<SiteFile> {
  const { scripts, withCode, record, megabytes = DEFAULT_MEGABYTES } = options;
  const want = (match: Match): Wanted => ({ match, game: games.get(match)! });
  yield { path: `${DATA_FOLDER}/${RESULTS_FILE}`, text: scripts.results };
  const labScripts: Record<string, string> = withCode ? { ...scripts.besideLab, [LAB_FILE]: scripts.lab! } : {};
  for (const [name, text] of Object.entries(labScripts)) yield { path: `${DATA_FOLDER}/${name}`, text };
  yield csvFile("standings.csv", standingRows(results));
  yield csvFile("matches.csv", matchRows(results));
  yield* recordAll(bracketMatches(results).map(want), (match) => record(match, "bracket"));
  yield* recordAll(worthRecording(results, withCode).map(want), (match) => record(match, "league"), megabytes * 1e6);
  yield* entrantFiles(results, games, withCode);
}

function bracketMatches({ bracket }: Results): Match[] {
  return bracket.rounds.flat().flatMap(({ matches }) => matches);
}

/** The presenter shows a free-for-all from recordings, even where the site has the code. */
function worthRecording({ league, entrants, standings }: Results, withCode?: boolean): Match[] {
  if (league.format === "free-for-all") return league.matches;
  if (withCode) return [];
  const ranks = new Map(standings.map(({ submission, rank }) => [submission, rank]));
  return [...inOrderOfInterest(league.matches, entrants.map(({ name }) => ranks.get(name)!))];
}

function* entrantFiles({ entrants, league }: Results, games: Games, withCode?: boolean): Generator<SiteFile> {
  const played = entrants.map((): Game[] => []);
  for (const match of league.matches) {
    for (const side of match.sides) played[side].push(games.get(match)!);
  }
  for (const [entrant, { species, program }] of entrants.entries()) {
    const data: EntrantData = { games: league.format === "free-for-all" ? [] : played[entrant] };
    if (withCode && !league.disqualified.includes(entrant)) data.code = { species, program: publishable(program) };
    yield dataFile(entrantFile(entrant), data);
  }
}

function csvFile(name: string, rows: Iterable<unknown[]>): SiteFile {
  return { path: `${DATA_FOLDER}/${name}`, text: Array.from(rows, (row) => csvRow(row)).join("") };
}

function toGame({ seed, sides, outcome }: Match, number: number, withCode?: boolean): Game {
  const { scores, steps, checksum, hasPlainLooks, forfeit } = outcome;
  const beatsAll = (seat: number): boolean =>
    sides.every((_, rival) => rival === seat || verdict(outcome, seat, rival) > 0);
  return {
    number,
    seed,
    sides,
    scores,
    steps,
    winner: [...sides.keys()].find(beatsAll),
    forfeit: forfeit && { seat: forfeit.seat, message: forfeit.message },
    ...withCode && { checksum, hasPlainLooks },
  };
}

function summarize(results: Results, games: Games, { title, withCode }: SiteOptions): Omit<Summary, "edition"> {
  const { entrants, seeds, league, bracket } = results;
  const { rules, count, steps } = league.conditions;
  const gamesOf = (matches: Match[]): Game[] => matches.map((match) => games.get(match)!);
  const meetings = bracket.rounds.map((ties) =>
    ties.map(({ sides, wins, winner, settledBy, matches }) => {
      return { sides, wins, winner, settlement: describeSettlement(settledBy), games: gamesOf(matches) };
    })
  );
  return {
    title: title ?? `The ${rules} tournament`,
    rules,
    format: league.format,
    seeds: seeds.length,
    matches: games.size,
    count,
    steps,
    names: entrants.map(({ name }) => name),
    standings: rowsOf(results),
    disqualified: league.disqualified,
    byes: league.byes ?? [],
    freeForAll: league.format === "free-for-all" ? gamesOf(league.matches) : [],
    bracket: meetings,
    conditions: withCode ? { league: publishConditions(league), bracket: publishConditions(bracket) } : undefined,
  };
}

/** The instructor's own world and bystanders, like the entries, go without file names and messages. */
function publishConditions({ conditions }: { conditions: Conditions }): Conditions {
  const { world, bystanders } = conditions;
  return {
    ...conditions,
    world: typeof world === "string" ? world : publishable(world),
    bystanders: bystanders && publishable(bystanders),
  };
}

function rowsOf({ entrants, standings }: Results): Row[] {
  const numbers = new Map(entrants.map(({ name }, entrant) => [name, entrant]));
  return standings.map((standing) => {
    const { submission: name, species, rank, wins, draws, losses, fault } = standing;
    const entrant = numbers.get(name);
    return { name, entrant, species, rank, points: points(standing), wins, draws, losses, fault };
  });
}

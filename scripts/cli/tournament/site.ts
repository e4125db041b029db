import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { type Match, verdict } from "../../../engine/classroom/tournament/match.ts";
import { RESULTS_SCRIPT } from "../assets.ts";
import { attempt } from "../errors.ts";
import { save } from "../output/text.ts";
import { DATA_FOLDER, type EntrantData, ENTRANTS, type Game, type Summary } from "../../../components/results/data.ts";
import type { Results } from "./hold.ts";
import { digest } from "./journal.ts";

/** Writes a site that needs no server: one page, the scripts, and a file for each entrant with its code and matches. */
export function writeSite(out: string, results: Results, scripts: string[], title?: string): void {
  const { entrants, seeds, standings, league, bracket } = results, folder = join(out, DATA_FOLDER);
  const played = entrants.map((): Match[] => []);
  for (const match of league.matches) for (const side of match.sides) played[side].push(match);
  for (const script of scripts) {
    save(
      join(folder, basename(script)),
      attempt("read", script, () => readFileSync(script)),
    );
  }
  const digests = entrants.map(({ species, program }, number) => {
    const games = league.isFreeForAll ? [] : played[number].map(toGame);
    const data: EntrantData = { species, games, program: played[number].length ? program : undefined };
    const code = `${ENTRANTS}[${number}] = ${toScript(data)};\n`;
    save(join(folder, `${number}.js`), code);
    return digest(code);
  });
  // The code of a student who has been taken out must not stay behind.
  for (const file of readdirSync(folder)) {
    if (Number(/^(\d+)\.js$/.exec(file)?.[1]) >= entrants.length) rmSync(join(folder, file));
  }
  const rounds = bracket.rounds.map((ties) =>
    ties.map(({ matches, ...tie }) => ({ ...tie, games: matches.map(toGame) }))
  );
  const summary: Summary = {
    title: title ?? `The ${league.conditions.rules} tournament`,
    edition: digest(digests.join() + scripts.map((script) => readFileSync(script, "utf8")).join()),
    seeds,
    matches: rounds.flat().reduce((sum, { games }) => sum + games.length, league.matches.length),
    names: entrants.map(({ name }) => name),
    standings,
    league: league.conditions,
    freeForAll: league.isFreeForAll ? league.matches.map(toGame) : undefined,
    bracket: { conditions: bracket.conditions, rounds },
  };
  save(join(out, "index.html"), page(summary));
}

function toGame({ seed, sides, outcome }: Match): Game {
  const { scores, steps, checksum, forfeit } = outcome;
  const winner = sides.findIndex((_, seat) =>
    sides.every((_, rival) => rival === seat || verdict(outcome, seat, rival) > 0)
  );
  const game: Game = [seed, sides, scores, winner, steps, checksum];
  if (forfeit) game[6] = forfeit.message;
  return game;
}

/** JSON that cannot end its script tag, and that reads the same whichever encoding a server claims for it. */
function toScript(value: unknown): string {
  return JSON.stringify(value).replace(
    /[<\u007f-\uffff]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function page(summary: Summary): string {
  return `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Tournament results</title>
<link rel="icon" href="data:,">
<main></main>
<noscript>This page needs JavaScript. The standings are also in <a href="standings.csv">standings.csv</a>.</noscript>
<script type="application/json" id="summary">${toScript(summary)}</script>
<script src="${DATA_FOLDER}/${RESULTS_SCRIPT}?${summary.edition}"></script>
</html>
`;
}

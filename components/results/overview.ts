import { html, nothing, type TemplateResult } from "lit";
import { roundName } from "../../engine/classroom/tournament/bracket.ts";
import { points } from "../../engine/classroom/tournament/standings.ts";
import type { Standing } from "../../scripts/cli/tournament/hold.ts";
import type { Game, TieData } from "./data.ts";
import { summary } from "./files.ts";
import { amount, header, warning } from "./parts.ts";
import { linkTo } from "./route.ts";

const { title, names, standings, seeds, league, bracket, freeForAll } = summary;

/** The matches that the first page links to, in the order of their numbers. */
export const featured: Game[] = [...freeForAll ?? [], ...bracket.rounds.flat().flatMap(({ games }) => games)];

export function overview(): TemplateResult {
  const most = Math.max(1, ...standings.map(points));
  const top = header(`${league.rules} · ${freeForAll ? "free-for-all" : "round robin"}`, title, [
    amount(standings.length, "submission"),
    amount(summary.matches, "match", "matches"),
    amount(seeds.length, "seed"),
    amount(league.count, "a side", "a side"),
    amount(league.steps, "step", "steps at most"),
  ]);
  const hint = freeForAll ? "A match is a win against all who scored less." : "Choose a name to watch its matches.";
  return html`
    ${top} ${knockout()} ${melees()}
    <h2>Standings</h2>
    <p class="faint">A win is a point and a draw is half. Scores, then kills, break ties. ${hint}</p>
    <table class="standings">
      <thead>
        <tr>
          <th>Rank</th>
          <th class="words">Submission</th>
          <th>Points</th>
          <th class="wide">Won</th>
          <th class="wide">Drawn</th>
          <th class="wide">Lost</th>
        </tr>
      </thead>
      <tbody>${standings.map((standing) => row(standing, most))}</tbody>
    </table>
    <footer>Download the <a href="standings.csv">standings</a> or <a href="matches.csv">all matches</a> as CSV.</footer>
  `;
}

function row(standing: Standing, most: number): TemplateResult {
  const { rank, submission, species, wins, draws, losses, fault } = standing;
  const name = species && !freeForAll ? html`<a href=${linkTo({ submission })}>${submission}</a>` : submission;
  return html`
    <tr>
      <td><span class="rank ${wins && rank <= 3 ? `medal-${rank}` : ""}">${rank}</span></td>
      <th scope="row" class="words">${name} <span class="faint">${species}</span>${warning(fault)}</th>
      <td class="points">
        <progress aria-hidden="true" max=${most} value=${points(standing)}></progress>
        <b>${points(standing)}</b>
      </td>
      <td class="wide">${wins}</td>
      <td class="wide">${draws}</td>
      <td class="wide">${losses}</td>
    </tr>
  `;
}

function knockout(): unknown {
  const { rounds } = bracket;
  if (!rounds.length) return nothing;
  const columns = rounds.map((ties, round) =>
    html`
      <section>
        <h3>${roundName(round, rounds.length)}</h3>
        <div class="ties">${ties.map(tie)}</div>
      </section>
    `
  );
  return html`
    <h2>Champion: ${names[rounds.at(-1)![0].winner]}</h2>
    <div class="bracket">${columns}</div>
  `;
}

function tie({ sides, wins, winner, games }: TieData): TemplateResult {
  const lines = sides.map((side, i) =>
    html`<p class=${side === winner ? "winner" : "faint"}><span>${names[side]}</span> <span>${wins[i]}</span></p>`
  );
  const links = games.map((game, i) => watch(game, `${i + 1}`));
  return html`<div class="tie">${lines}<div class="games">${links}</div></div>`;
}

function melees(): unknown {
  const links = freeForAll?.map((game) => {
    const [seed, sides, , winner] = game;
    return watch(game, `Seed ${seed}, ${winner < 0 ? "a shared lead" : `won by ${names[sides[winner]]}`}`);
  });
  if (!links?.length) return nothing;
  return html`
    <h2>Matches</h2>
    <div class="games">${links}</div>
  `;
}

function watch(game: Game, label: string): TemplateResult {
  const href = linkTo({ match: featured.indexOf(game) + 1 });
  return html`<a class="chip" href=${href} aria-label="Watch match ${label}">▸ ${label}</a>`;
}

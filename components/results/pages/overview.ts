import { html, nothing, type TemplateResult } from "lit";
import { bracketTree } from "../bracket.ts";
import { DATA_FOLDER, type Game, type Meeting } from "../data.ts";
import { isOnePage, summary } from "../files.ts";
import { canWatch, resultOf } from "../games.ts";
import { linkTo } from "../route.ts";
import { amount, entrantLink, header, type Page } from "./parts.ts";

const { title, rules, format, names, standings, bracket, freeForAll } = summary;

const FORMATS = { "round-robin": "round robin", "free-for-all": "free-for-all", "swiss": "Swiss rounds" };
const RANKING = {
  "round-robin": "Scores, then kills, break ties.",
  "free-for-all": "A match is a win against all who scored less. Scores, then kills, break ties.",
  "swiss": "The points of one's rivals, then scores, then kills, break ties.",
};

export function overviewPage(): Page {
  const kicker = html`${rules} · ${FORMATS[format]} <a class="chip present" href=${
    linkTo({ present: 0 })
  }>▸ Present</a>`;
  const top = header(kicker, title, [
    amount(standings.length, "submission"),
    amount(summary.matches, "match", "matches"),
    amount(summary.seeds, "seed"),
    amount(summary.count, "a side", "a side"),
    amount(summary.steps, "step", "steps at most"),
  ]);
  const content = html`
    <div class="overview">
      ${top} ${knockout()} ${melees()}
      <section class="league">
        <h2>Standings</h2>
        <results-standings></results-standings>
        <p class="faint note">A win is a point and a draw is half. ${RANKING[format]}</p>
      </section>
      ${isOnePage ? nothing : downloads()}
    </div>
  `;
  return { content };
}

function downloads(): TemplateResult {
  const link = (file: string, label: string): TemplateResult => html`<a href="${DATA_FOLDER}/${file}">${label}</a>`;
  return html`
    <footer>Download the ${link("standings.csv", "standings")} or ${link("matches.csv", "all matches")} as CSV.</footer>
  `;
}

function knockout(): unknown {
  if (!bracket.length) return nothing;
  const footer = ({ games }: Meeting): TemplateResult =>
    html`<div class="games numbered">${games.map((game, index) => watchLink(game, `${index + 1}`))}</div>`;
  return html`
    <section class="knockout">
      <h2>Champion: ${names[bracket.at(-1)![0].winner]}</h2>
      <div class="scroller">${bracketTree({ isShown: () => true, name: entrantLink, footer })}</div>
    </section>
  `;
}

function melees(): unknown {
  if (!freeForAll.length) return nothing;
  return html`
    <section>
      <h2>Matches</h2>
      <div class="games">${freeForAll.map((game) => watchLink(game, `Seed ${game.seed}: ${resultOf(game)}`))}</div>
    </section>
  `;
}

function watchLink(game: Game, label: string): TemplateResult {
  if (!canWatch(game)) return html`<span class="chip unwatchable" title=${resultOf(game)}>${label}</span>`;
  const href = linkTo({ match: game.number });
  return html`<a class="chip" href=${href} aria-label="Watch match ${label}">${label}</a>`;
}

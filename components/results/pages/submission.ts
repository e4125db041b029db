import { html, nothing, type TemplateResult } from "lit";
import type { Game, Row } from "../data.ts";
import { summary } from "../files.ts";
import { canWatch, roundOf, rowOf, tieBreakOf } from "../games.ts";
import { linkTo } from "../route.ts";
import { header, nameLink, type Page } from "./parts.ts";

const { title, format, standings, bracket, freeForAll, disqualified, byes } = summary;

/** One submission's matches: the bracket's, and then the league's by rival, the best rival first. */
export function submissionPage(own: Row, games: Game[]): Page {
  const { name, rank, species, wins, draws, losses, fault } = own;
  const facts = [
    html`rank <b>${rank}</b>`,
    html`<b>${wins}</b> won`,
    html`<b>${draws}</b> drawn`,
    html`<b>${losses}</b> lost`,
  ];
  const top = header(
    html`<a href="#">← ${title}</a>`,
    html`${name} <span class="faint">${species}</span>`,
    facts,
    fault,
  );
  return { title: name, content: html`${top} ${knockout(own)} ${melees(own)} ${league(own, games)}` };
}

function knockout(own: Row): unknown {
  const meetings = bracket.flat().filter(({ sides }) => sides.includes(own.entrant!));
  const rows = meetings.map((meeting) => {
    const { sides, winner, games } = meeting;
    const rival = rowOf(sides.find((side) => side !== own.entrant)!);
    const note = `${winner === own.entrant ? "Won" : "Lost"} the tie. ${tieBreakOf(meeting)}`;
    return tableRow(roundOf(meeting), rival, games.map((game) => chip(game, own)), note);
  });
  return table("Bracket", "Round", rows);
}

function melees(own: Row): unknown {
  const games = freeForAll.filter(({ sides }) => sides.includes(own.entrant!));
  if (!games.length) return nothing;
  return html`
    <h2>Free-for-all</h2>
    <div class="games">${games.map((game) => chip(game, own))}</div>
  `;
}

function league(own: Row, games: Game[]): unknown {
  const byRival = Map.groupBy(games, ({ sides }) => sides.find((side) => side !== own.entrant));
  const rows = standings.flatMap((rival) => {
    const chips = [...byRival.get(rival.entrant)?.map((game) => chip(game, own)) ?? [], ...walkovers(own, rival)];
    return chips.length ? [tableRow(rival.rank, rival, chips)] : [];
  });
  const hasUnkept = games.some((game) => !canWatch(game));
  return html`
    ${table(freeForAll.length ? "Walkovers" : "League", "Rank", rows)}
    ${swissWalkovers(own)}
    ${hasUnkept ? html`<p class="faint note">The matches with ▸ can be watched.</p>` : nothing}
  `;
}

/** Where all meet all, whoever is disqualified loses to each rival unplayed. */
function walkovers(own: Row, rival: Row): TemplateResult[] {
  if (format === "swiss" || rival === own || rival.entrant === undefined || own.entrant === undefined) return [];
  const hasLost = disqualified.includes(own.entrant);
  if (!hasLost && !disqualified.includes(rival.entrant)) return [];
  const result = hasLost ? "Lost" : "Won";
  return [
    html`<span class="chip unwatchable ${result.toLowerCase()}">${result} ${2 * summary.seeds} by walkover</span>`,
  ];
}

/** Swiss rounds pair nobody with one who is disqualified, and give the odd one out a bye. */
function swissWalkovers({ entrant, losses }: Row): TemplateResult[] {
  if (format !== "swiss") return [];
  if (disqualified.includes(entrant!)) return [html`<p class="note">Lost ${losses} by walkover.</p>`];
  return [...byes.keys()].filter((round) => byes[round] === entrant).map((round) => {
    return html`<p class="note">Won ${2 * summary.seeds} by walkover, with a bye in round ${round + 1}.</p>`;
  });
}

function table(heading: string, firstColumn: string, rows: TemplateResult[]): unknown {
  if (!rows.length) return nothing;
  return html`
    <h2>${heading}</h2>
    <table>
      <thead>
        <tr>
          <th>${firstColumn}</th>
          <th class="words">Rival</th>
          <th class="words watch">Matches</th>
        </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>
  `;
}

function tableRow(first: unknown, rival: Row, chips: TemplateResult[], note = ""): TemplateResult {
  return html`
    <tr>
      <td>${first}</td>
      <th scope="row" class="words">${nameLink(rival.name)}</th>
      <td class="words">
        <div class="games">${chips}</div>
        <small class="faint">${note}</small>
      </td>
    </tr>
  `;
}

function chip(game: Game, own: Row): TemplateResult {
  const { number, seed, sides, scores, winner, forfeit } = game;
  const seat = sides.indexOf(own.entrant!);
  const best = Math.max(...scores.toSpliced(seat, 1));
  const result = winner === seat ? "Won" : winner === undefined && scores[seat] === best ? "Drew" : "Lost";
  const label = `${result} ${forfeit ? "by forfeit" : `${scores[seat]}–${best}`}`;
  const hint = `Seed ${seed}, seat ${seat + 1}${forfeit?.message ? `. ${forfeit.message}` : ""}`;
  if (!canWatch(game)) {
    return html`<span class="chip unwatchable ${result.toLowerCase()}" title=${hint}>${label}</span>`;
  }
  const href = linkTo({ submission: own.name, match: number });
  return html`<a class="chip ${result.toLowerCase()}" href=${href} title=${hint}>▸ ${label}</a>`;
}

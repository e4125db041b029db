import { html, type TemplateResult } from "lit";
import type { Game } from "./data.ts";
import { summary } from "./files.ts";
import { header } from "./parts.ts";
import { linkTo } from "./route.ts";

const { title, names, standings } = summary;

/** One submission's matches, by rival, the best rival first. */
export function submissionPage(submission: string, games: Game[]): TemplateResult {
  const { rank, species, wins, draws, losses, fault } = standings.find((each) => each.submission === submission)!;
  const own = names.indexOf(submission), links = new Map<string, TemplateResult[]>();
  games.forEach((game, i) => {
    const [, sides] = game, seat = sides.indexOf(own), rival = names[sides[1 - seat]];
    links.set(rival, [...links.get(rival) ?? [], chip(game, seat, linkTo({ submission, match: i + 1 }))]);
  });
  const rows = standings.filter((rival) => links.has(rival.submission)).map(({ rank, submission }) =>
    html`
      <tr>
        <td><span class="rank">${rank}</span></td>
        <th scope="row" class="words"><a href=${linkTo({ submission })}>${submission}</a></th>
        <td class="words">
          <div class="games">${links.get(submission)}</div>
        </td>
      </tr>
    `
  );
  const facts = [
    html`rank <b>${rank}</b>`,
    html`<b>${wins}</b> won`,
    html`<b>${draws}</b> drawn`,
    html`<b>${losses}</b> lost`,
  ];
  const top = header(
    html`<a href="#">← ${title}</a>`,
    html`${submission} <span class="faint">${species}</span>`,
    facts,
    fault,
  );
  if (!rows.length) return html`${top}<p>There are no matches to watch.</p>`;
  return html`
    ${top}
    <table>
      <thead>
        <tr>
          <th>Rank</th>
          <th class="words">Rival</th>
          <th class="words watch">Watch</th>
        </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>
  `;
}

function chip([seed, , scores, winner, , , forfeit]: Game, seat: number, href: string): TemplateResult {
  const result = winner < 0 ? "Drew" : winner === seat ? "Won" : "Lost";
  const label = `${result} ${forfeit ? "by forfeit" : `${scores[seat]}–${scores[1 - seat]}`}`;
  return html`<a class="chip ${result.toLowerCase()}" href=${href} title="Seed ${seed}, seat ${seat + 1}">${label}</a>`;
}

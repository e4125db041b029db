import { html, LitElement, type TemplateResult } from "lit";
import type { Row } from "../data.ts";
import { summary } from "../files.ts";
import { nameLink, warning } from "./parts.ts";

const { standings } = summary;
const mostPoints = Math.max(1, ...standings.map(({ points }) => points));

/** What the visitor has typed. It outlasts a visit to another page. */
let sought = "";

/** The standings, with a box that narrows them to a name. */
export class StandingsTable extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const words = fold(sought).split(/[\s,]+/);
    const rows = standings.filter(({ name, species }) => {
      const text = fold(`${name} ${species ?? ""}`);
      return words.every((word) => text.includes(word));
    });
    return html`
      <input type="search" aria-label="Find your name" placeholder="Find your name" .value=${sought}
        @input=${this.#search}>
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
        <tbody>${rows.map(tableRow)}</tbody>
      </table>
      <p role="status" class="faint">${rows.length ? "" : "Nobody has that name."}</p>
    `;
  }

  #search(event: InputEvent): void {
    sought = (event.target as HTMLInputElement).value;
    this.requestUpdate();
  }
}

/** Without capitals and accents. */
function fold(text: string): string {
  return text.normalize("NFD").replace(/\p{Mark}/gu, "").toLowerCase();
}

function tableRow({ rank, name, species, points, wins, draws, losses, fault }: Row): TemplateResult {
  return html`
    <tr>
      <td><span class="rank ${wins && rank <= 3 ? `medal-${rank}` : ""}">${rank}</span></td>
      <th scope="row" class="words">${nameLink(name)} <span class="faint">${species}</span>${warning(fault)}</th>
      <td class="points">
        <progress aria-hidden="true" max=${mostPoints} value=${points}></progress>
        <b>${points}</b>
      </td>
      <td class="wide">${wins}</td>
      <td class="wide">${draws}</td>
      <td class="wide">${losses}</td>
    </tr>
  `;
}

import { html, type TemplateResult } from "lit";
import type { Frame, Standing } from "../session/protocol.ts";
import { attempt, offers, type Panel } from "./panel.ts";

/** The scoreboard: a card for each species, with its +10 button. */
export function legend(panel: Panel, { standings }: Frame): TemplateResult {
  const { player, picture, say } = panel, isListed = standings.filter(({ isListed }) => isListed);
  const hasPoints = isListed.some(({ score, alive }) => score !== alive);
  const card = ({ name, glyph, color, alive, kills, births, score }: Standing): TemplateResult => {
    const add = (): unknown =>
      attempt(() => player.change("add", name, 10), () => panel.revise({ notice: say("No room") }));
    const tallies = [say("{} kills", kills), say("{} births", births), ...hasPoints ? [say("{} points", score)] : []];
    return html`
      <li>
        <svg aria-hidden="true" viewBox="-12 -17 24 24">
          <text fill=${picture.palette.inkOf(color).css}>${glyph || "?"}</text>
        </svg>
        <div>
          <p><bdi>${say(name)}</bdi> <b>${offers(panel, "counts") ? alive : ""}</b></p>
          <small>${offers(panel, "counts") ? tallies.join(" · ") : ""}</small>
        </div>
        <button part="button" ?hidden=${!offers(panel, "add")} aria-label="+10 ${say(name)}" @click=${add}>+10</button>
      </li>
    `;
  };
  return html`<ul part="legend">${(isListed[0] ? isListed : standings).map(card)}</ul>`;
}

/** Who has won a world that has ended. */
export function outcome({ say }: Panel, { ended, standings }: Frame): string {
  const left = standings.filter(({ alive }) => alive).map(({ name }) => say(name));
  return ended ? say(left[0] ? "Winner: {}" : "Nobody is left", left.join(", ")) : "";
}

/** The picture in words. */
export function summary({ say, rules }: Panel, { width, height, step, standings }: Frame): string {
  const counts = standings.filter(({ isListed }) => isListed).map(({ name, alive }) => `${say(name)} ${alive}`);
  return `${say(rules!)}, ${width} × ${height}. ${say("Step {}", step)}: ${counts.join(", ")}`;
}

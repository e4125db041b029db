import { html, type TemplateResult } from "lit";
import type { Frame, Standing } from "../../../engine/session/protocol.ts";
import { attempt, offers, type Panel, warn } from "../views/panel.ts";

/** As much of a glyph as fits in the legend and the chart. An emoji with its joiners stays whole. */
export function abridge(glyph: string): string {
  return glyph.replace(/^([ -\u07ff]{3})[^]+/, "$1");
}

export function addButton(panel: Panel, species: string, caption: string): TemplateResult {
  const { player, say } = panel;
  const add = (): unknown => attempt(() => player.change("add", species, 10), () => warn(panel, say("No room")));
  return html`<button part="button" aria-label="+10 ${say(species)}" @click=${add}>+10 ${caption}</button>`;
}

/** The scoreboard: a card for each species, with its +10 button. */
export function legend(panel: Panel, { standings }: Frame): TemplateResult {
  const { picture, say } = panel, shown = standings.filter(({ isListed }) => isListed);
  const hasPoints = shown.some(({ score, alive }) => score !== alive);
  const card = ({ name, glyph, color, alive, kills, births, score }: Standing): TemplateResult => {
    const mark = abridge(glyph) || "?";
    // Between walls nobody is born or killed: people change sides.
    const tallies = panel.ground === "wall"
      ? say("converted {}", births)
      : `${say("kills {}", kills)} · ${say("births {}", births)}`;
    const hasCounts = offers(panel, "counts"), points = hasCounts && hasPoints ? say("score {}", score) : "";
    return html`
      <li>
        <svg aria-hidden="true" viewBox="-12 -17 24 24">
          <text fill=${picture.palette.inkOf(color).css} font-size=${mark[2] ? 10 : 14}>${mark}</text>
        </svg>
        <div>
          <p><bdi>${say(name)}</bdi><b ?hidden=${!hasCounts}>${alive}</b><small>${points}</small></p>
          <small ?hidden=${!hasCounts}>${tallies}</small>
        </div>
        ${offers(panel, "add") ? addButton(panel, name, "") : ""}
      </li>
    `;
  };
  return html`<ul part="legend">${(shown[0] ? shown : standings).map(card)}</ul>`;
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

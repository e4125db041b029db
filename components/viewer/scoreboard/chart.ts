import { html, svg, type TemplateResult } from "lit";
import type { Frame } from "../../../engine/session/protocol.ts";
import { abridge } from "./legend.ts";
import { offers, type Panel } from "../views/panel.ts";
import { scrub } from "../views/toolbar.ts";

/** The most points in a line. */
const POINTS = 300;

/** The counts over the whole timeline, with a mark at the present step. A click goes to a step. */
export function chart(panel: Panel, { step, furthest, standings }: Frame): TemplateResult {
  const { player, picture, say } = panel, rows = player.history.sample(POINTS), span = furthest || 1;
  const peak = Math.max(1, ...rows.map((row) => Math.max(...row.slice(1))));
  // Round up to two digits, so that the scale does not tremble.
  const unit = 5 * 10 ** Math.max(0, `${peak}`.length - 2), top = Math.ceil(peak / unit) * unit;
  const x = (at: number): number => at / span * 100, y = (count: number): number => 100 - count / top * 100;
  const inkOf = (color: string): string => picture.palette.inkOf(color).css;
  const lines = standings.map(({ isListed, color }, i) => {
    const points = isListed ? rows.map((row) => [x(row[0]).toFixed(2), y(row[i + 1]).toFixed(1)]).join(" ") : "";
    const isTwin = standings.slice(0, i).some((other) => other.isListed && other.color === color);
    return svg`<polyline stroke=${inkOf(color)} stroke-dasharray=${isTwin ? 3 : 0} points=${points} />`;
  });
  // Each line carries its glyph, so that colour is not the only cue.
  const glyphs = standings.map(({ alive, color, glyph }) => {
    const mark = alive ? abridge(glyph) : "";
    return svg`<text x="${x(step)}%" y="${y(alive)}%" dx="4" dy="4" fill=${inkOf(color)}>${mark}</text>`;
  });
  const seek = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (offers(panel, "timeline")) scrub(panel, Math.round((clientX - left) / width * furthest));
  };
  return html`
    <div part="chart" role="img" aria-label=${say("Alive, by step")}>
      <p><span>${top}</span><span>${say("alive")}</span><span>0</span></p>
      <div @click=${seek}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">${lines}<path d="M${x(step)} 0v100" /></svg>
        <svg>${glyphs}</svg>
      </div>
      <p><span>0</span><span>${say("step")}</span><span>${furthest}</span></p>
    </div>
  `;
}

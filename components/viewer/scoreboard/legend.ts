import { html, nothing, type TemplateResult } from "lit";
import type { Standing } from "../../../engine/session/mod.ts";
import { badge, type ScoreboardValues } from "./badge.ts";

export interface LegendValues extends ScoreboardValues {
  showsCounts: boolean;
  /** The sides of a match, which come first. */
  contest?: readonly string[];
  /** Who has won, once the run is over. */
  leaders?: readonly string[];
  /** Without it, there are no +10 buttons. */
  onAdd?(species: string): void;
  /** Hears which species the pointer or the focus is on. */
  onPoint?(species: string | undefined): void;
}

/** A card for each species. Its bold number is the one that decides who wins: the score. */
export function legend(values: LegendValues): TemplateResult {
  const { standings, contest = [] } = values;
  const listed = standings.filter(({ isListed }) => isListed);
  const isSide = ({ name }: Standing): number => Number(contest.includes(name));
  const shown = (listed.length ? listed : standings).toSorted((one, other) => isSide(other) - isSide(one));
  const hasPoints = shown.some(({ score, alive }) => score !== alive);
  return html`<ul part="legend">${shown.map((standing) => card(standing, hasPoints, values))}</ul>`;
}

function card(standing: Standing, hasPoints: boolean, values: LegendValues): TemplateResult {
  const { name, alive, score } = standing;
  const { say, showsCounts, highlight, leaders, onAdd, onPoint } = values;
  const point = (): void => onPoint?.(name);
  const leave = (): void => onPoint?.(undefined);
  const classes = [highlight.includes(name) && "chosen", leaders?.includes(name) && "leader", !alive && "gone"];
  const adder = onAdd &&
    html`<button part="button" aria-label="+10 ${say(name)}" @click=${() => onAdd(name)}>+10</button>`;
  return html`
    <li class=${classes.filter(Boolean).join(" ")} tabindex=${onPoint ? 0 : nothing} @pointerenter=${point}
      @pointerleave=${leave} @focus=${point} @blur=${leave}>
      <span class="badge">${badge(standing, values)}</span>
      <div>
        <p>
          <bdi>${say(name)}</bdi>
          <b ?hidden=${!showsCounts}>${score}</b>
          <small>${showsCounts && hasPoints ? say("points") : ""}</small>
        </p>
        <small ?hidden=${!showsCounts}>${tallies(standing, hasPoints, values)}</small>
      </div>
      ${adder}
    </li>
  `;
}

function tallies({ alive, kills, births }: Standing, hasPoints: boolean, { say, ground }: LegendValues): string {
  // Between walls nobody is born or killed: people change sides.
  const deeds = ground === "wall" ? [say("converted {}", births)] : [say("kills {}", kills), say("births {}", births)];
  return (hasPoints ? [say("alive {}", alive), ...deeds] : deeds).join(" · ");
}

import { html, svg, type TemplateResult } from "lit";
import type { Standing } from "../../../engine/session/mod.ts";
import { kebab } from "../../../engine/text/mod.ts";
import { badge, recedes, type ScoreboardValues } from "./badge.ts";
import { spread } from "./spread.ts";

/** An option that was set during the run. */
export interface OptionChange {
  step: number;
  name: string;
  value?: number;
}

export interface ChartValues extends ScoreboardValues {
  /** Each is a step, and then the count of each of `standings`. */
  rows: number[][];
  step: number;
  furthest: number;
  /** In order of step. */
  changes: readonly OptionChange[];
  /** Hears of a click on a step. */
  onSeek?(step: number): void;
}

/** In CSS pixels: the least height of the plot, and the height of a label. */
const PLOT_HEIGHT = 88;
const LABEL_HEIGHT = 18;
/** Of more species than this, the most numerous are labelled. */
const MOST_LABELS = 8;
/** Species whose colours are close have different dashes. */
const DASHES = ["none", "7 4", "1 4", "9 4 1 4"];
/** The share of the chart's width, in percent, that the words on an option's change may take. */
const CHANGE_WIDTH = 30;
/** Changes of one option that are closer than this are taken for one drag of its slider. */
const SAME_DRAG = 4;

/** Steps and counts as percentages of the plot, from its top left corner. */
interface Scales {
  x(step: number): number;
  y(count: number): number;
}

/** The counts over the whole timeline, labelled at the present step. */
export function chart(values: ChartValues): TemplateResult {
  const { rows, standings, step, furthest, say, onSeek } = values;
  const top = roundUp(Math.max(1, ...rows.map((row) => Math.max(...row.slice(1)))));
  const scales: Scales = { x: (at) => at / (furthest || 1) * 100, y: (count) => 100 - count / top * 100 };
  const listed = standings.filter(({ isListed }) => isListed).length;
  const height = Math.max(PLOT_HEIGHT, (Math.min(listed, MOST_LABELS) - 1) * LABEL_HEIGHT);
  const seek = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onSeek?.(Math.round(Math.min(1, (clientX - left) / width) * furthest));
  };
  return html`
    <div part="chart" role="img" aria-label=${say("Alive, by step")}>
      <p><span>${top}</span><span>${say("alive")}</span><span>0</span></p>
      <div class="plot" .style=${`min-height: ${height}px`} @click=${seek}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="rule" d="M0 0h100M0 50h100" />
          ${standings.map((standing, index) => line(standing, index, scales, values))}
          <path class="future" d="M${scales.x(step)} -2H100.5V102H${scales.x(step)}z" />
          <path class="present" d="M${scales.x(step)} 0v100" />
        </svg>
        ${optionChanges(scales, values)} ${endLabels(scales, values)}
      </div>
      <p><span>0</span><span>${say("step")}</span><span>${furthest}</span></p>
    </div>
  `;
}

/** Rounds up to two digits, so that the scale does not tremble. */
function roundUp(count: number): number {
  const unit = 5 * 10 ** Math.max(0, `${count}`.length - 2);
  return Math.ceil(count / unit) * unit;
}

function line(standing: Standing, index: number, { x, y }: Scales, values: ChartValues): TemplateResult {
  const { rows, palette } = values;
  const variant = palette.variantOf(standing.name);
  const points = standing.isListed ? rows.map((row) => `${x(row[0]).toFixed(2)},${y(row[index + 1]).toFixed(1)}`) : [];
  return svg`
    <polyline class=${recedes(standing, values) ? "receded" : ""} points=${points.join(" ")}
      stroke=${palette.inkOf(standing.name, standing.color).line} stroke-dasharray=${DASHES[variant % DASHES.length]} />
  `;
}

/** Each living species' token and name, at the height of its count, so that colour is not the only cue. */
function endLabels({ x, y }: Scales, values: ChartValues): TemplateResult[] {
  const { standings, step, say } = values;
  const byCount = (one: Standing, other: Standing): number => other.alive - one.alive;
  const labelled = standings.filter(({ alive }) => alive)
    .sort((one, other) => Number(recedes(one, values)) - Number(recedes(other, values)) || byCount(one, other))
    .slice(0, MOST_LABELS)
    .sort(byCount);
  const tops = spread(labelled.map(({ alive }) => y(alive)), LABEL_HEIGHT);
  return labelled.map((standing, index) => {
    const place = `left: ${x(step)}%; top: ${tops[index]}`;
    return html`<span class="end" .style=${place}>${badge(standing, values)}<span>${say(standing.name)}</span></span>`;
  });
}

/** A line for each change. Where several come close together, as when a slider is dragged, the last has the words. */
function optionChanges({ x }: Scales, { changes, say }: ChartValues): TemplateResult[] {
  const marks: TemplateResult[] = [];
  /** Going backwards: where the words in each of two rows begin, and where each option last had a line. */
  const rowStarts = [Infinity, Infinity];
  const lastLines = new Map<string, number>();
  for (const { step, name, value = 0 } of changes.toReversed()) {
    const left = x(step);
    const distance = (lastLines.get(name) ?? Infinity) - left;
    if (distance < 1) continue;
    // Words stand after their line, but for want of room before one that is near the end.
    const isLate = left > 100 - CHANGE_WIDTH;
    const start = isLate ? left - CHANGE_WIDTH : left;
    const row = distance < SAME_DRAG ? -1 : rowStarts.findIndex((taken) => start + CHANGE_WIDTH <= taken);
    const words = row < 0
      ? ""
      : html`<span class="row-${row}">${say(kebab(name))} ${Number(value.toPrecision(3))}</span>`;
    lastLines.set(name, left);
    if (row >= 0) rowStarts[row] = start;
    marks.push(html`<span class="change ${isLate ? "late" : ""}" .style=${`left: ${left}%`}>${words}</span>`);
  }
  return marks;
}

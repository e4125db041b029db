import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { OptionDescription } from "../../../engine/mod.ts";
import type { Frame } from "../../../engine/session/mod.ts";
import { kebab, rangeOf } from "../../../engine/text/mod.ts";
import type { Say } from "./labels.ts";

/** A slider reaches this many times its option's default, where the option may go further. */
const REACH = 5;

/** A slider that is being dragged. */
export interface Draft {
  name: string;
  value: number;
}

export interface SliderValues {
  frame: Frame;
  say: Say;
  /** The options that get one. */
  names: readonly string[];
  draft?: Draft;
  onDrag(draft: Draft): void;
  onSet(draft: Draft): void;
}

/** A labelled slider for each of some options. */
export function sliders(values: SliderValues): TemplateResult {
  return html`<div part="sliders">${values.names.map((name) => slider(name, values))}</div>`;
}

function slider(name: string, { frame, say, draft, onDrag, onSet }: SliderValues): TemplateResult {
  const value = draft?.name === name ? draft.value : frame.options[name] ?? 0;
  const { min, max, step } = scaleOf(frame.profile.options[name], frame.options[name] ?? 0);
  const draftOf = ({ target }: Event): Draft => ({ name, value: (target as HTMLInputElement).valueAsNumber });
  const label = say(kebab(name));
  return html`
    <label>
      <span>${label}</span>
      <input type="range" aria-label=${label} min=${min} max=${max} step=${step} .value=${live(`${value}`)}
        @input=${(event: Event) => onDrag(draftOf(event))} @change=${(event: Event) => onSet(draftOf(event))}>
      <b>${Number.isInteger(value) ? value : Number(value.toPrecision(3))}</b>
    </label>
  `;
}

/** A range in which the default is easy to find. The zoo's starvation may be a billion, and its regrowth is 0.002. */
function scaleOf(option: OptionDescription, present: number): { min: number; max: number; step: number } {
  const { min, max: limit, whole } = rangeOf(option);
  const usual = option.default ?? present;
  const reach = usual > 0 ? usual * REACH : whole ? 100 : limit;
  const wanted = Math.max(roundUp(reach), roundUp(present), whole ? min + 10 : 0);
  const max = wanted * 2 >= limit ? limit : wanted;
  return { min, max, step: whole ? 1 : Number((roundUp(max - min) / 200).toPrecision(2)) };
}

/** The next of 1, 2, 5, 10, 20 and so on, or of 0.5, 0.2, 0.1. */
function roundUp(value: number): number {
  const exponent = Math.floor(Math.log10(value || 1e-9));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((round) => round >= value) ?? value;
}

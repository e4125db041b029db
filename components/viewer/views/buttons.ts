import { html, nothing, svg, type TemplateResult } from "lit";
import type { Control } from "../../../engine/text/mod.ts";
import type { Say } from "./labels.ts";

/** Outlines on a grid of 16, by the label of their button. */
const ICONS: Record<string, string> = {
  "Play": "M5 3v10l8-5z",
  "Pause": "M4 3v10h2V3zm6 0v10h2V3z",
  "Step back": "M4 4v8m8-8v8L7 8z",
  "Step forward": "M12 4v8M4 4v8l5-4z",
  "Reset": "M3 2v4h4M3 6a5.4 5.4 0 1 1 0 4",
  "More": "M2 5h12M2 11h12M6 3v4m4 2v4",
  "Zoom in": "M3 8h10M8 3v10",
  "Zoom out": "M3 8h10",
  "Full screen": "M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4",
  "Follow": "M8 1v3m0 8v3M1 8h3m8 0h3M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M8 8h.01",
  "Close": "M4 4l8 8m0-8-8 8",
};

/** The state of a button that opens something, or switches something on. */
export interface ButtonState {
  isExpanded?: boolean;
  isPressed?: boolean;
}

/** A button that shows its label's icon, or else the label. */
export function button(say: Say, label: string, action: () => unknown, state: ButtonState = {}): TemplateResult {
  const icon = ICONS[label];
  const name = say(label);
  return html`
    <button part="button" class=${icon ? `icon ${label}` : ""} title=${name} aria-label=${name}
      aria-expanded=${state.isExpanded ?? nothing} aria-pressed=${state.isPressed ?? nothing} @click=${action}>
      ${icon ? html`<svg viewBox="0 0 16 16">${svg`<path d=${icon} />`}</svg>` : name}
    </button>
  `;
}

/** A choice among some values. */
export interface Choice {
  values: readonly string[];
  chosen: string | undefined;
  onChoose(value: string): void;
}

/** A labelled list to choose from. */
export function chooser(
  say: Say,
  label: string,
  { values, chosen, onChoose }: Choice,
  describe: (value: string) => string = say,
): TemplateResult {
  const options = values.map((value) => {
    return html`<option value=${value} .selected=${value === chosen}>${describe(value)}</option>`;
  });
  const choose = ({ target }: Event): void => onChoose((target as HTMLSelectElement).value);
  return html`<label class=${label}><span>${say(label)}</span><select @change=${choose}>${options}</select></label>`;
}

/** The parts that are there, for a template. A missing one keeps its place, so that the others keep their elements. */
export function present(...parts: unknown[]): unknown[] {
  return parts.map((part) => part || nothing);
}

/** Tells whether the `controls` attribute asks for any of these. */
export type Offers = (...controls: Control[]) => boolean;

import { html, type TemplateResult } from "lit";
import type { Subject } from "../../../engine/session/mod.ts";
import { button, present } from "./buttons.ts";
import { fateOf, fightOf, type Say } from "./labels.ts";

export interface InspectorValues {
  subject: Subject;
  /** The world's width. */
  width: number;
  say: Say;
  follows: boolean;
  /** The side of the picture that it floats on, if it does. */
  side?: "left" | "right";
  /** What a subclass has to add. */
  extras: unknown;
  onFollow(): void;
  onClose(): void;
}

/** All about the chosen agent. */
export function inspector(values: InspectorValues): TemplateResult {
  const { subject, width, say, follows, side = "", extras } = values;
  const cell = subject.trail.at(-1)!;
  const facts = [["cell", `${cell % width}, ${Math.floor(cell / width)}`], ...subject.facts];
  const rows = [
    ...facts.map(([name, value]) => row(say(name), say(value))),
    ...subject.fields.map((each) => row(...each)),
  ];
  const fight = fightOf(subject, say);
  return html`
    <div part="inspector" class=${side} role="group" aria-label=${say("Inspector")}>
      <p><b>${say(subject.species)} #${subject.id}</b> ${fateOf(subject, say)}</p>
      ${button(say, "Follow", values.onFollow, { isPressed: follows })} ${button(say, "Close", values.onClose)}
      ${present(fight && html`<p class="fight">${fight}</p>`)}
      <dl>${rows}</dl>
      ${extras}
    </div>
  `;
}

function row(name: string, value: string): TemplateResult {
  return html`
    <div>
      <dt>${name}</dt>
      <dd>${value}</dd>
    </div>
  `;
}

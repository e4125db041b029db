import { html, type TemplateResult } from "lit";
import type { Frame, Subject } from "../../../engine/session/protocol.ts";
import { button } from "./buttons.ts";
import { canvasOf, type Panel } from "./panel.ts";
import { locate } from "../picture/picture.ts";

function row([name, value]: string[]): TemplateResult {
  return html`
    <div>
      <dt>${name}</dt>
      <dd>${value}</dd>
    </div>
  `;
}

/** All about the chosen agent. */
export function inspector(
  panel: Panel,
  frame: Frame,
  { id, species, alive, facts, fields, trail, fate }: Subject,
): TemplateResult {
  const { player, say } = panel;
  const [step, cause, by] = fate ?? [], cell = ["cell", locate(frame, trail.at(-1)!).join(", ")];
  const story = [
    !alive && say("Dead"),
    cause && say(cause),
    by && say("by {}", say(by)),
    cause && say("in step {}", step),
  ];
  const rows = [...[cell, ...facts].map((fact) => fact.map(say)), ...fields];
  const close = (): void => {
    canvasOf(panel).focus({ preventScroll: true });
    player.send({ choose: [0, 0, -1] });
  };
  return html`
    <div part="inspector" role="group" aria-label=${say("Inspector")}>
      <p><b>${say(species)} #${id}</b> ${story.filter(Boolean).join(" · ")}</p>
      ${button(panel, "Close", close)}
      <dl>${rows.map(row)}</dl>
    </div>
  `;
}

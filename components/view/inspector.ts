import { html, type TemplateResult } from "lit";
import type { Frame, Subject } from "../session/protocol.ts";
import { button } from "./buttons.ts";
import type { Panel } from "./panel.ts";
import { locate } from "./picture.ts";

/** All about the chosen agent. */
export function inspector(
  panel: Panel,
  frame: Frame,
  { id, species, alive, facts, fields, trail, fate }: Subject,
): TemplateResult {
  const { player, element, say } = panel;
  const [step, cause, by] = fate ?? [], cell = ["cell", locate(frame, trail.at(-1)!).join(", ")];
  const story = [
    !alive && say("Dead"),
    cause && say(cause),
    by && say("by {}", say(by)),
    cause && say("in step {}", step),
  ];
  const close = (): void => {
    element.renderRoot.querySelector("canvas")!.focus({ preventScroll: true });
    player.send({ choose: [0, 0, -1] });
  };
  return html`
    <div part="inspector" role="group" aria-label=${say("Inspector")}>
      <p><b>${say(species)} #${id}</b> ${story.filter(Boolean).join(" · ")}</p>
      ${button(panel, "Close", close)}
      <dl>
        ${[cell, ...facts].map(([name, value]) =>
          html`
            <div>
              <dt>${say(name)}</dt>
              <dd>${say(value)}</dd>
            </div>
          `
        )}
        ${fields.map(([name, value]) =>
          html`
            <div class="field">
              <dt>${name}</dt>
              <dd>${value}</dd>
            </div>
          `
        )}
      </dl>
    </div>
  `;
}

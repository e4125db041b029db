import { html, noChange, type TemplateResult } from "lit";
import type { TextError } from "../../../engine/text/mod.ts";
import { keepKeys } from "../controllers/gestures.ts";
import type { Frame } from "../../../engine/session/protocol.ts";
import { present } from "./buttons.ts";
import { chart } from "../scoreboard/chart.ts";
import { inspector } from "./inspector.ts";
import { legend, outcome, summary } from "../scoreboard/legend.ts";
import { menu } from "./menu.ts";
import { offers, type Panel } from "./panel.ts";
import { playButton, toolbar } from "./toolbar.ts";

/** The stage is always there, so that its canvas keeps its listeners. */
function stage(panel: Panel, frame?: Frame): TemplateResult {
  const { element, player: { goal }, picture, settings, ground, say } = panel, isSeeking = goal !== undefined;
  // A screen reader speaks each change to the name of what has the focus.
  const isHeard = panel.isOn && element.shadowRoot?.activeElement?.localName === "canvas";
  const extras = frame && present(
    isSeeking && html`<progress aria-label=${say("Step {}", goal)} max=${goal} value=${frame.step}></progress>`,
    panel.canMove && !offers(panel, "play") && playButton(panel),
  );
  return html`
    <div part="stage" ?hidden=${!frame}>
      <canvas part="canvas" tabindex="0" role="application"
        class=${picture.camera.zoom > 1 || settings?.tool === ground ? "held" : ""}
        aria-label=${isHeard ? noChange : frame && summary(panel, frame)}
        aria-description=${say("Arrow keys choose a cell, and Enter uses the tool.")}
        @transitionend=${() => panel.revise()}></canvas>
      <p part="outcome" role="status">${panel.warning || (frame && !isSeeking ? outcome(panel, frame) : "")}</p>
      ${extras}
    </div>
  `;
}

/** The whole element. */
export function layout(panel: Panel, problem: unknown): TemplateResult {
  const frame = panel.settings && panel.player.frame;
  const sections = frame && present(
    toolbar(panel, frame),
    menu(panel, frame),
    frame.subject && inspector(panel, frame, frame.subject),
    offers(panel, "counts", "add") && legend(panel, frame),
    offers(panel, "chart") && chart(panel, frame),
  );
  return html`
    <div part="frame" class=${panel.ground ?? ""} @keydown=${keepKeys} @keyup=${keepKeys}>
      ${[problem, stage(panel, frame), sections]}
      <p class="unseen" role="status">${panel.notice}</p>
    </div>
  `;
}

/** What is wrong, and for an attribute a right example. */
export function problemBox({ say }: Panel, error: Error): TemplateResult {
  const { option, example, message } = error as TextError;
  return html`
    <div part="error" role="alert">
      <b>${say(example ? "Check the {} attribute" : "The world has stopped", option)}</b>
      <p>${message}</p>
      ${example && html`<p>${say("For example:")} <code>${option}="${example}"</code></p>`}
    </div>
  `;
}

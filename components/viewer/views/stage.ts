import { html, noChange, type TemplateResult } from "lit";
import type { Frame } from "../../../engine/session/mod.ts";
import { present } from "./buttons.ts";
import { banner, type Say, summary } from "./labels.ts";

export interface StageValues {
  frame?: Frame;
  say: Say;
  /** The step that a seek is on its way to. */
  goal?: number;
  /** Whether the world is running to a past step that is to be changed. */
  isCatchingUp: boolean;
  /** Whether a large world is about to open. */
  isOpening: boolean;
  /** Words that take the banner's place for a moment. */
  hint?: string;
  /** Whether a drag belongs to the picture, and must not scroll the page. */
  holdsTouch: boolean;
  /** Whether the summary must stay as it is: a screen reader speaks each change to the name of what has the focus. */
  isHeard: boolean;
  /** What floats over the picture. */
  overlays: unknown[];
  onThemeChange(): void;
}

/** The stage is always there, so that its canvas keeps its listeners. */
export function stage(values: StageValues): TemplateResult {
  const { frame, say, goal, isCatchingUp, isOpening, hint, holdsTouch, isHeard } = values;
  const isSeeking = frame && goal !== undefined;
  const overlays = present(
    isSeeking && html`<progress aria-label=${say("Step {}", goal)} max=${goal} value=${frame.step}></progress>`,
    !isSeeking && (isCatchingUp || isOpening) &&
      html`<progress aria-label=${say("Step {}", frame?.step ?? 0)}></progress>`,
    ...values.overlays,
  );
  return html`
    <div part="stage" ?hidden=${!frame && !isOpening}>
      <canvas part="canvas" tabindex="0" role="application" ?hidden=${isOpening} class=${holdsTouch ? "held" : ""}
        aria-label=${isHeard ? noChange : frame && summary(frame, say)}
        aria-description=${say("Arrow keys choose a cell, and Enter uses the tool.")}
        @transitionend=${values.onThemeChange}></canvas>
      <p part="outcome" role="status">${hint || (frame && !isSeeking ? banner(frame, say) : "")}</p>
      ${overlays}
    </div>
  `;
}

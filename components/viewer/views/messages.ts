import { html, type TemplateResult } from "lit";
import type { TextError } from "../../../engine/text/mod.ts";
import { button, present } from "./buttons.ts";
import type { Say } from "./labels.ts";

/** What is wrong, and for an attribute a right example. */
export function problemBox(error: Error, say: Say): TemplateResult {
  const { option, example, message } = error as TextError;
  return html`
    <div part="error" role="alert">
      <b>${say(example ? "Check the {} attribute" : "The world has stopped", option)}</b>
      <p>${message}</p>
      ${present(example && html`<p>${say("For example:")} <code>${option}="${example}"</code></p>`)}
    </div>
  `;
}

/** Why a run differs from the one that was stored or seen. */
export function noticeBar(notice: string): TemplateResult {
  return html`<p part="notice" role="status">${notice}</p>`;
}

/** Leaves it to the reader whether a very large replay is opened. */
export function heavyReplayBox(say: Say, onOpen: () => void): TemplateResult {
  const warning = say("This replay is very large. The page may not answer while it opens.");
  return html`<p part="notice">${warning} ${button(say, "Open it", onOpen)}</p>`;
}

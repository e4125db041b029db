import { html, type TemplateResult } from "lit";

/** Outlines on a grid of 16. */
const PATHS = {
  run: "M5 3v10l8-5z",
  check: "M3 8.5l3.5 3.5L13 4.5",
  cross: "M4 4l8 8m0-8-8 8",
  plus: "M3 8h10M8 3v10",
  more: "M4 6l4 4 4-4",
  error: "M8 1.75a6.25 6.25 0 1 0 .01 0zM8 5v3.5M8 11h0",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5h0",
};

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`
    <svg class=${name} viewBox="0 0 16 16" aria-hidden="true">
      <path d=${PATHS[name]} />
    </svg>
  `;
}

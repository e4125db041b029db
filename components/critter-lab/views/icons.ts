import { html, type TemplateResult } from "lit";

/** Outlines on a grid of 16. */
const PATHS = {
  run: "M5 3v10l8-5z",
  check: "M3 8.5l3.5 3.5L13 4.5",
  cross: "M4 4l8 8m0-8-8 8",
  plus: "M3 8h10M8 3v10",
  more: "M4 6l4 4 4-4",
  back: "M13 8H3m4-4L3 8l4 4",
  previous: "M10 4 6 8l4 4",
  next: "M6 4l4 4-4 4",
  again: "M3 8a5 5 0 1 0 1.6-3.7M4 1.8v3h3",
  spar: "M2.5 2.5l10 10m-3 .5L13 9.5m.5-7-10 10M3 9.5 6.5 13",
  link: "M6.5 9.5l3-3M7 4.5l1-1a2.8 2.8 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A2.8 2.8 0 0 1 3.5 8l1-1",
  error: "M8 1.75a6.25 6.25 0 1 0 .01 0zM8 5v3.5M8 11h0",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5h0",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`
    <svg class="glyph ${name}" viewBox="0 0 16 16" aria-hidden="true">
      <path d=${PATHS[name]} />
    </svg>
  `;
}

/** A button that shows only an icon. */
export function iconButton(name: IconName, label: string, onClick: () => void): TemplateResult {
  return html`<button class="quiet square" title=${label} aria-label=${label} @click=${onClick}>${icon(name)}</button>`;
}

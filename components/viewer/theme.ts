import { css, type CSSResult } from "lit";

/** The colours and the plain controls of every element. Light or dark follows the page's `color-scheme`. */
export const theme: CSSResult = css`
  :host {
    --_surface: var(--critter-surface, light-dark(#fff, #1b1e23));
    --_text: var(--critter-text, light-dark(#1f252d, #e8ebef));
    --_accent: var(--critter-accent, light-dark(#0b7568, #5fd4bf));
    --_danger: light-dark(#b3261e, #ffa79e);
    --_muted: color-mix(in srgb, var(--_text) 70%, var(--_surface));
    --_line: color-mix(in srgb, var(--_text) 13%, var(--_surface));
    --_soft: color-mix(in srgb, var(--_text) 5%, var(--_surface));
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  button,
  select {
    height: 32px;
    padding: 0 10px;
    border: 1px solid transparent;
    border-radius: 8px;
    background: var(--_soft);
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  button:hover,
  select:hover,
  [aria-expanded=true] {
    background: var(--_line);
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
`;

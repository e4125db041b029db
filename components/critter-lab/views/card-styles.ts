import { css, type CSSResult } from "lit";

/** What the editor's card has in common with the cards that cover the world. */
export const cardStyles: CSSResult = css`
  :host {
    --_warning: light-dark(#855700, #f0c566);
    --_code: var(--critter-code-font, 13px/1.6 ui-monospace, Menlo, Consolas, monospace);
    position: relative;
    display: block;
  }
  /* Out of the flow, so that the lab sets the height, and not the length of the code. */
  .card {
    all: initial;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    overflow: clip;
    border: 1px solid var(--_line);
    border-radius: var(--critter-radius, 14px);
    background: var(--_surface);
    color: var(--_text);
    color-scheme: inherit;
    visibility: inherit;
    container-type: size;
    font: 14px/1.35 system-ui, sans-serif;
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
  p,
  ul,
  ol {
    margin: 0;
    padding: 0;
  }
  b {
    font-weight: 600;
  }
  .glyph {
    flex: none;
    width: 16px;
    height: 16px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
    &[aria-disabled=true] {
      color: var(--_muted);
      cursor: default;
    }
  }
  .quiet:not(:hover, [aria-expanded=true]) {
    background: none;
  }
  .square {
    padding: 0 7px;
  }
  .small {
    height: 28px;
    border-color: var(--_line);
    background: var(--_surface);
    font-size: 13px;
  }
  .muted {
    color: var(--_muted);
  }
  .row {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
  }
  .push {
    margin-inline-start: auto;
  }
`;

import { css, type CSSResult } from "lit";

/** The look of the editor's card. */
export const styles: CSSResult = css`
  :host {
    --_warning: light-dark(#855700, #f0c566);
    --_code: var(--critter-code-font, 13px/1.6 ui-monospace, Menlo, Consolas, monospace);
    position: relative;
    display: block;
    /* Completions may reach over the world. */
    z-index: 1;
    min-height: var(--critter-editor-height, 520px);
  }
  /* Out of the flow, so that the world sets the height, and not the length of the code. */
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
    container-type: inline-size;
    font: 14px/1.35 system-ui, sans-serif;
    overflow-wrap: anywhere;
  }
  p,
  ul {
    margin: 0;
    padding: 0;
  }
  b {
    font-weight: 600;
  }
  svg {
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
  }
  .quiet:not(:hover, [aria-expanded=true]) {
    background: none;
  }
  .square {
    padding: 0 7px;
  }
  :is(.picker, .actions, .where, .title, .menu) span,
  #drafts,
  .why {
    color: var(--_muted);
  }
  .picker,
  .header,
  .menu,
  .notice,
  .actions,
  .title,
  .where,
  label {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
  }

  .picker,
  .menu {
    flex-wrap: wrap;
    padding: 8px 12px;
    border-bottom: 1px solid var(--_line);
    font-size: 13px;
  }
  .picker {
    gap: 6px 16px;
    @container (max-width: 420px) {
      gap: 6px;
      span {
        display: none;
      }
    }
  }
  .header {
    gap: 2px;
    padding-inline: 4px 8px;
    box-shadow: inset 0 -1px var(--_line);
    font-size: 13px;
  }
  [role=tablist] {
    display: flex;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  [role=tab] {
    height: 44px;
    padding: 0 12px;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--_muted);
    outline-offset: -4px;
    &:hover {
      background: none;
      color: var(--_text);
    }
    &[aria-selected=true] {
      padding-top: 2px;
      border-bottom: 2px solid var(--_accent);
      color: var(--_text);
      font-weight: 600;
    }
  }
  #more {
    margin-inline-start: auto;
    gap: 2px;
  }
  .menu {
    flex: 0 1 auto;
    max-height: 45%;
    overflow: auto;
    > :is(div, p) {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 4px;
      width: 100%;
      margin-top: 4px;
    }
    > div {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    #drafts {
      grid-column: 1 / -1;
    }
    span {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    input {
      flex: 1;
      min-width: 0;
      height: 32px;
      padding: 0 10px;
      border: 1px solid var(--_muted);
      border-radius: 8px;
      background: none;
      color: inherit;
      font: var(--_code);
    }
  }

  /* Run, and what it has to say, stay in sight while the card's end is below the screen. */
  .footer {
    position: sticky;
    bottom: 0;
    z-index: 1;
    display: flex;
    flex-direction: column;
    min-height: 49px;
    max-height: 54%;
    background: var(--_surface);
  }
  .notice {
    flex-wrap: wrap;
    padding-block: 6px;
    padding-inline: 14px 8px;
    border-top: 1px solid var(--_line);
    background: color-mix(in srgb, var(--_accent) 7%, var(--_surface));
    font-size: 13px;
    p {
      flex: 1 1 130px;
    }
    button:not(.quiet) {
      border-color: var(--_line);
      background: var(--_surface);
    }
  }
  .actions {
    flex-wrap: wrap;
    padding: 8px 12px;
    border-top: 1px solid var(--_line);
    span {
      margin-inline-start: auto;
      font-size: 12px;
    }
  }
  .primary,
  .primary:hover {
    background: var(--_accent);
    color: var(--_surface);
    font-weight: 600;
    svg {
      fill: currentColor;
    }
  }
  kbd {
    font: 11px system-ui, sans-serif;
    @container (max-width: 420px) {
      display: none;
    }
  }
`;

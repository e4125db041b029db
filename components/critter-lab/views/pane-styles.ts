import { css, type CSSResult } from "lit";

/** The look of the editor's card: its header, menu, notices and buttons. */
export const paneStyles: CSSResult = css`
  :host {
    /* Completions may reach over the world. */
    z-index: 1;
  }
  input {
    flex: 1 1 140px;
    min-width: 0;
    height: 32px;
    padding: 0 10px;
    border: 1px solid var(--_muted);
    border-radius: 8px;
    background: var(--_surface);
    color: inherit;
    font: var(--_code);
  }

  .header {
    gap: 0 2px;
    min-height: 42px;
    padding-inline: 4px 6px;
    box-shadow: inset 0 -1px var(--_line);
    font-size: 13px;
    #more {
      gap: 2px;
    }
  }
  .picker select {
    height: 28px;
    padding: 0 4px;
  }
  @container (max-width: 480px) {
    .header:has(.picker) {
      flex-wrap: wrap;
      [role=tablist] {
        max-width: calc(100% - 100px);
      }
    }
    .picker {
      order: -1;
      width: 100%;
      padding: 8px 8px 0;
    }
  }
  [role=tablist] {
    display: flex;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  [role=tab] {
    height: 42px;
    padding: 2px 12px 0;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--_muted);
    outline-offset: -4px;
    &:hover {
      background: none;
      color: var(--_text);
    }
    &[aria-selected=true] {
      border-color: var(--_accent);
      color: var(--_text);
      font-weight: 600;
    }
  }

  .menu,
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    font-size: 13px;
  }
  /* It lies over the code, which keeps its place. */
  .drawer {
    position: relative;
    z-index: 1;
  }
  .menu {
    position: absolute;
    inset: 0 0 auto;
    max-height: 65cqh;
    padding: 8px 12px;
    overflow: auto;
    border-bottom: 1px solid var(--_line);
    background: var(--_surface);
    box-shadow: 0 10px 14px -10px #0005;
  }
  .fault {
    width: 100%;
    color: var(--_danger);
  }
  .drafts {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 4px;
    width: 100%;
    p {
      grid-column: 1 / -1;
      margin-top: 4px;
    }
  }
  .draft {
    display: grid;
    gap: 1px;
    height: auto;
    padding: 6px 10px;
    text-align: start;
    > * {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    code {
      direction: ltr;
      font: var(--_code);
      font-size: 12px;
      line-height: 1.35;
    }
  }

  .notice {
    min-height: 40px;
    padding-block: 4px;
    padding-inline: 14px 6px;
    border-top: 1px solid var(--_line);
    background: color-mix(in srgb, var(--_accent) 7%, var(--_surface));
    p {
      flex: 1 1 130px;
    }
    input {
      height: 28px;
    }
  }

  /* The buttons come first for the keyboard, and last for the eye, so that results never move them. */
  .actions {
    order: 1;
    flex-wrap: wrap;
    padding: 8px;
    border-top: 1px solid var(--_line);
    background: var(--_surface);
    .status {
      flex: 1 1 0;
      min-width: 0;
      font-size: 12px;
      line-height: 1.1;
      text-align: end;
      overflow: hidden;
      overflow-wrap: normal;
    }
  }
  .primary,
  .primary:hover {
    background: var(--_accent);
    color: var(--_surface);
    font-weight: 600;
    .glyph {
      fill: currentColor;
    }
  }
  kbd {
    font: 11px system-ui, sans-serif;
  }
  @container (max-width: 560px) {
    kbd,
    .optional {
      display: none;
    }
  }
`;

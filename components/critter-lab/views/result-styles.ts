import { css, type CSSResult } from "lit";

/** The look of problems, the checks' results and the console. */
export const resultStyles: CSSResult = css`
  [part=reports] {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 44%;
    background: color-mix(in srgb, var(--_text) 2.5%, var(--_surface));
  }
  .problems {
    flex: 0 1 auto;
    overflow: auto;
  }
  .problems,
  .panel {
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .result-tabs {
    padding-inline: 2px 6px;
    border-top: 1px solid var(--_line);
    font-size: 13px;
    [role=tab] {
      height: 36px;
    }
    &.folded .more {
      rotate: 180deg;
    }
  }
  .badge {
    padding: 1px 7px;
    border-radius: 9px;
    background: color-mix(in srgb, var(--_tone, var(--_text)) 11%, var(--_surface));
    color: var(--_tone, var(--_text));
    font-size: 12px;
    font-weight: 600;
  }
  .panel {
    flex: 0 100 auto;
    min-height: 0;
    padding: 6px 14px 10px;
    overflow: auto;
  }

  .error,
  .failed {
    --_tone: var(--_danger);
  }
  .warning {
    --_tone: var(--_warning);
  }
  .passed {
    --_tone: var(--_accent);
  }
  .glyph:is(.error, .warning),
  .checks i {
    color: var(--_tone);
  }
  .problem {
    display: flex;
    gap: 10px;
    padding: 10px 14px;
    border-top: 1px solid var(--_line);
    background: color-mix(in srgb, var(--_tone) 6%, var(--_surface));
    > .glyph {
      margin-top: 2px;
    }
    > div {
      flex: 1;
      min-width: 0;
    }
  }
  .where {
    flex-wrap: wrap;
    gap: 2px 10px;
    font-size: 13px;
  }
  .place,
  .place:hover {
    max-width: 100%;
    height: auto;
    min-height: 24px;
    padding: 0;
    background: none;
    color: var(--_text);
    text-align: start;
    text-decoration: underline var(--_muted);
    text-underline-offset: 3px;
    white-space: normal;
  }

  .verdict {
    margin-bottom: 4px;
    color: var(--_tone);
  }
  .checks {
    li {
      display: flex;
      align-items: start;
      gap: 8px;
      padding: 3px 0;
      > div {
        flex: 1;
        min-width: 0;
      }
    }
    i {
      height: 16px;
      margin-top: 2px;
    }
    &.stale ul {
      filter: grayscale(1);
      color: var(--_muted);
    }
  }
  .why {
    color: var(--_muted);
    font-size: 13px;
  }
  summary {
    padding: 6px 0 2px;
    font-size: 13px;
    cursor: pointer;
  }

  /* In a reversed column, the scroll position stays at the end as lines come. */
  .panel:has(> .printout) {
    display: flex;
    flex-direction: column-reverse;
    max-height: 130px;
  }
  .printout {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: 0 12px;
    direction: ltr;
    span,
    samp {
      font: var(--_code);
      font-size: 12px;
      white-space: pre-wrap;
    }
  }
`;

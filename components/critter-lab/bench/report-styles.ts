import { css, type CSSResult } from "lit";

/** The look of problems, the checks' results and the console. */
export const reportStyles: CSSResult = css`
  [part=reports] {
    overflow: auto;
    outline-offset: -2px;
  }
  .problem,
  .checks,
  details {
    border-top: 1px solid var(--_line);
  }
  .problem {
    display: flex;
    gap: 10px;
    padding: 12px 14px;
    background: color-mix(in srgb, var(--_tone) 6%, var(--_surface));
    > svg {
      margin-top: 2px;
    }
    > div {
      flex: 1;
      min-width: 0;
    }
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
  svg:is(.error, .warning),
  p.failed,
  li i {
    color: var(--_tone);
  }
  .where {
    flex-wrap: wrap;
    gap: 2px 10px;
    margin-top: 4px;
    font-size: 13px;
    span {
      flex: auto;
    }
    button:not(.link) {
      height: 28px;
      border-color: var(--_line);
      background: var(--_surface);
    }
  }
  .link,
  .link:hover {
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
  .title {
    min-height: 38px;
    padding-inline: 14px 8px;
    outline-offset: -2px;
    button {
      margin-inline-start: auto;
    }
    span {
      font-size: 12px;
    }
  }
  .checks > :last-child {
    padding: 0 14px 10px;
  }
  li {
    display: flex;
    gap: 10px;
    padding: 3px 0;
    i {
      height: 16px;
      margin-top: 2px;
    }
  }
  .why {
    font-size: 13px;
  }
  summary {
    cursor: pointer;
    svg {
      margin-inline: auto 8px;
    }
    [open] > & svg {
      rotate: 180deg;
    }
  }
  .console {
    display: flex;
    flex-direction: column-reverse;
    max-height: 120px;
    overflow: auto;
    direction: ltr;
    outline-offset: -2px;
    > div {
      display: grid;
      grid-template-columns: max-content minmax(0, 1fr);
      gap: 0 12px;
      padding: 0 14px 10px;
    }
    span,
    samp {
      font: var(--_code);
      font-size: 12px;
      white-space: pre-wrap;
    }
    span {
      color: var(--_muted);
    }
  }
`;

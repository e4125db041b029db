import { css } from "lit";

/** The marks, and a student's feedback beside their source. */
export const marks = css`
  .species {
    gap: 0.25rem 1rem;
  }

  .histogram {
    display: flex;
    flex: 1;
    align-items: end;
    gap: 3px;
    min-height: 4.5rem;
    padding-top: 1.1rem;
    border-bottom: 1px solid var(--edge);

    i {
      position: relative;
      flex: 1;
      border-radius: 3px 3px 0 0;
      background: color-mix(in srgb, var(--accent) 45%, var(--card));
    }

    i:last-child {
      background: var(--accent);
    }

    b {
      position: absolute;
      inset: auto 0 100%;
      font-size: 0.7rem;
      font-style: normal;
      text-align: center;
    }
  }

  .axis {
    display: flex;
    justify-content: space-between;
    margin-top: -0.3rem;
    color: var(--faint);
    font-size: 0.7rem;
  }

  .stumble,
  .student {
    justify-content: space-between;
    min-height: 1.85rem;
    padding: 0 0.6rem;
    border-color: transparent;
    font-weight: 400;
    text-align: left;

    span {
      flex: 1;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  .stumble {
    background: linear-gradient(to right, color-mix(in srgb, var(--alarm) 20%, var(--card)) var(--share), var(--well) 0);
    font-size: 0.8125rem;

    &[aria-pressed="true"] {
      border-color: var(--alarm);
    }
  }

  .lines {
    max-height: 6.5rem;
    overflow: auto;
    white-space: pre-wrap;
  }

  .review {
    display: grid;
    grid-template: 12rem auto 28rem / minmax(0, 1fr);
    overflow: hidden;

    > * {
      min-width: 0;
      overflow: auto;
      outline-offset: -2px;
    }

    > * + * {
      border-top: 1px solid var(--line);
    }

    @media (width >= 56rem) {
      grid-template: clamp(26rem, 100dvh - 3rem, 46rem) / 14rem minmax(0, 4fr) minmax(0, 5fr);

      > * + * {
        border-top: 0;
        border-left: 1px solid var(--line);
      }
    }

    nav {
      padding: 0.5rem;
    }

    nav button {
      display: flex;
      width: 100%;
    }

    .filter {
      margin-bottom: 0.4rem;
      padding-inline: 0.3rem;
      font-size: 0.8125rem;
    }

    .icon.passed {
      color: var(--accent);
    }

    .icon:is(.failed, .warning) {
      color: var(--alarm);
    }
  }

  .student {
    b {
      min-width: 1.3rem;
      text-align: right;
    }

    &[aria-current="true"] {
      background: var(--accent-wash);
      font-weight: 600;
    }
  }

  .feedback {
    padding: 0.75rem 1.15rem;
    font-size: 0.875rem;

    header {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      gap: 1rem;
      margin-bottom: 0.6rem;
      overflow-wrap: anywhere;
    }

    header b {
      flex: none;
    }

    summary {
      padding-block: 0.45rem;
      border-top: 1px solid var(--line);
    }

    summary span {
      float: right;
      color: var(--faint);
    }

    li {
      display: flex;
      gap: 0.5rem;
      margin-bottom: 0.45rem;
    }

    li button {
      display: block;
      flex: 1;
      min-width: 0;
      padding: 0;
      border: 0;
      text-align: left;
    }

    samp {
      display: block;
      margin-top: 0.25rem;
      padding: 0.4rem 0.6rem;
      border-radius: 7px;
      background: var(--alarm-wash);
      font: 400 0.78rem/1.45 var(--mono);
      overflow-wrap: anywhere;
      white-space: pre-wrap;
    }

    > .hint {
      margin-top: 0.6rem;
    }
  }

  .files {
    display: flex;
    flex-direction: column;
    background: var(--well);

    > .hint {
      margin: auto;
    }

    .tabs {
      display: flex;
      flex: none;
      overflow-x: auto;
      background: var(--card);
    }

    .tabs button {
      flex: none;
      min-height: 2.5rem;
      border: 0;
      border-radius: 0;
      color: var(--faint);
      font-size: 0.8125rem;
      outline-offset: -2px;
    }

    .tabs [aria-pressed="true"] {
      color: var(--ink);
      box-shadow: inset 0 -2px var(--accent);
    }
  }

  .source {
    position: relative;
    flex: 1;
    padding-block: 0.5rem;
    overflow: auto;
    font: 0.78rem/1.55 var(--mono);
    counter-reset: line;
    outline-offset: -2px;
    tab-size: 4;
  }

  .line {
    min-height: 1lh;
    padding: 0 0.75rem 0 3.25rem;
    overflow-wrap: anywhere;
    white-space: pre-wrap;

    &::before {
      content: counter(line);
      position: absolute;
      left: 0;
      width: 2.5rem;
      color: var(--faint);
      text-align: right;
      counter-increment: line;
    }

    &.marked {
      background: var(--card);
      box-shadow: inset 3px 0 var(--alarm);
    }
  }

  .tok-keyword {
    color: light-dark(#9c2f6b, #f2a0c8);
  }

  .tok-string,
  .tok-string2 {
    color: var(--accent);
  }

  .tok-number,
  .tok-atom,
  .tok-bool {
    color: light-dark(#8f4a00, #f3c383);
  }

  .tok-definition,
  .tok-typeName {
    color: light-dark(#2a55b0, #9dc0ff);
  }

  .tok-comment,
  .tok-meta {
    color: var(--faint);
  }
`;

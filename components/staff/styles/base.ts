import { css } from "lit";

/** The colours, the type, and the controls and boxes that every screen has. */
export const base = css`
  :host {
    --paper: light-dark(#f7f6f1, #0f1412);
    --card: light-dark(#fff, #161e1b);
    --well: light-dark(#f4f3ed, #1c2521);
    --line: light-dark(#e2e0d6, #2b3732);
    --edge: light-dark(#b9bdb6, #4a5952);
    --ink: light-dark(#17211d, #edf2ee);
    --faint: light-dark(#5b6660, #9ca9a2);
    --accent: light-dark(#0d6b45, #7fe0a8);
    --accent-wash: light-dark(#e3f2e8, #173022);
    --alarm: light-dark(#b3261e, #ff9a8f);
    --alarm-wash: light-dark(#fceceb, #35201e);
    --mono: ui-monospace, "Cascadia Mono", Menlo, monospace;
    display: block;
    min-height: 100dvh;
    background: var(--paper);
    color: var(--ink);
    font: 0.9375rem/1.45 system-ui, sans-serif;
    accent-color: var(--accent);
  }

  * {
    box-sizing: border-box;
  }

  h1,
  h2,
  p,
  dl,
  dd,
  ul {
    margin: 0;
    padding: 0;
  }

  h1 {
    font-size: 1.75rem;
    letter-spacing: -0.025em;
  }

  h2 {
    font-size: 1.1rem;
  }

  :focus-visible,
  .button:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  button,
  .button,
  select,
  input:not([type]) {
    min-height: 2.25rem;
    padding: 0.3rem 0.8rem;
    border: 1px solid var(--edge);
    border-radius: 8px;
    background: var(--card);
    color: inherit;
    font: inherit;
  }

  select,
  input:not([type]) {
    max-width: 100%;
    padding-inline: 0.55rem;
  }

  button,
  .button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    font-size: 0.875rem;
    font-weight: 600;
    cursor: pointer;
  }

  :is(button, .button):hover {
    border-color: var(--accent);
  }

  :is(button, select, input):disabled,
  .button:has(:disabled) {
    opacity: 0.6;
    cursor: default;
  }

  .primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--card);
  }

  .large {
    min-height: 2.9rem;
    padding-inline: 1.4rem;
    font-size: 1rem;
  }

  .quiet {
    border-color: transparent;
    background: none;
    color: var(--faint);
    font-weight: 500;
  }

  summary {
    cursor: pointer;
  }

  .unseen,
  .unseen:disabled {
    position: absolute;
    width: 1px;
    height: 1px;
    opacity: 0;
  }

  .icon {
    flex: none;
    width: 1.15rem;
    height: 1.15rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }

  .hint,
  small {
    color: var(--faint);
    font-size: 0.8125rem;
    font-weight: 400;
  }

  .good,
  .bad {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
    color: var(--accent);

    .icon {
      align-self: start;
    }
  }

  .bad {
    color: var(--alarm);
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }

  .tag {
    display: inline-block;
    margin-block: 0.1rem;
    padding: 0.05rem 0.5rem;
    border-radius: 1rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 500;
  }

  .tag.broken {
    background: var(--alarm-wash);
    color: var(--alarm);
    text-decoration: line-through;
  }

  .tag.late {
    background: light-dark(#fbefd5, #3a2e14);
    color: light-dark(#7a4b00, #f3c383);
  }

  .panel {
    min-width: 0;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 1rem;
    margin-bottom: 1rem;
  }

  .card {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    padding: 1rem 1.15rem;

    h2 {
      color: var(--faint);
      font-size: 0.8125rem;
      font-weight: 600;
    }

    .value {
      font-size: 1.25rem;
      font-weight: 650;
      overflow-wrap: anywhere;
    }

    .value span {
      color: var(--faint);
      font-size: 0.875rem;
      font-weight: 400;
    }

    > .row {
      margin-top: auto;
      padding-top: 0.5rem;
    }
  }
`;

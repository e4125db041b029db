import { css, type CSSResult } from "lit";

export const pageStyles: CSSResult = css`
  :root {
    color-scheme: light dark;
    --page: light-dark(#fcfbf8, #0f1412);
    --joint-color: light-dark(#c9c7bb, #44524b);
    --card: light-dark(#fff, #151c19);
    --line: light-dark(#e2e0d6, #29342f);
    --faint: light-dark(#5b6660, #97a49d);
    --good: light-dark(#0d6b45, #7fe0a8);
    --bad: light-dark(#b3261e, #ff9a8f);
    background: var(--page);
    color: light-dark(#17211d, #edf2ee);
    font: 1rem/1.5 system-ui, sans-serif;
    font-variant-numeric: tabular-nums;
  }
  body,
  p {
    margin: 0;
  }
  main {
    max-width: 60rem;
    margin: auto;
    padding: clamp(1rem, 4vw, 2.5rem) clamp(0.75rem, 3vw, 2rem);
  }
  header {
    margin-bottom: 1.5rem;
  }
  footer {
    margin-top: 1.5rem;
    color: var(--faint);
  }
  header,
  h2,
  .words,
  .chip {
    overflow-wrap: anywhere;
  }
  h1 {
    margin: 0.2rem 0 0.6rem;
    font-size: clamp(1.6rem, 5vw, 2.5rem);
    line-height: 1.15;
    letter-spacing: -0.02em;
    outline: 0;
  }
  h2 {
    margin: 2rem 0 0.5rem;
    font-size: 1.25rem;
  }
  thead th {
    color: var(--faint);
    font-size: 0.8rem;
    font-weight: 600;
  }
  a {
    color: var(--good);
    text-underline-offset: 0.2em;
    text-decoration-thickness: 1px;
  }
  :is(.chip, .kicker a):not(:hover) {
    text-decoration: none;
  }
  .kicker {
    color: var(--good);
    font-weight: 600;
  }
  .faint {
    color: var(--faint);
    font-weight: 400;
  }
  .fault {
    margin-top: 0.2rem;
    color: var(--bad);
    font-size: 0.875rem;
    font-weight: 400;
  }
  .facts,
  .games {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .facts {
    column-gap: 1.5rem;
  }

  table {
    width: 100%;
    margin-top: 0.75rem;
    border: 1px solid var(--line);
    border-radius: 12px;
    border-spacing: 0;
    background: var(--card);
  }
  th,
  td {
    padding: 0.5rem clamp(0.4rem, 1.5vw, 0.9rem);
    text-align: end;
  }
  tbody :is(th, td) {
    border-top: 1px solid var(--line);
  }
  tr > :first-child {
    width: 2rem;
    text-align: center;
  }
  .words {
    min-width: 5rem;
    text-align: start;
    font-weight: 600;
  }
  .watch {
    width: 62%;
  }
  .rank {
    display: inline-block;
    min-width: 1.9rem;
    border-radius: 1rem;
    line-height: 1.9rem;
  }
  .rank[class*="medal"] {
    color: #17211d;
    font-weight: 700;
  }
  .medal-1 {
    background: #f2c94c;
  }
  .medal-2 {
    background: #cfd6dc;
  }
  .medal-3 {
    background: #e3ab7d;
  }
  .points {
    white-space: nowrap;
  }
  .points b {
    display: inline-block;
    min-width: 3em;
  }
  progress {
    width: clamp(2rem, 14vw, 9rem);
    height: 0.4rem;
    border: 0;
    border-radius: 1rem;
    overflow: hidden;
    background: var(--line);
    appearance: none;
    vertical-align: middle;
  }
  progress::-webkit-progress-bar {
    background: var(--line);
  }
  progress::-webkit-progress-value {
    background: var(--good);
  }
  progress::-moz-progress-bar {
    background: var(--good);
  }

  .chip {
    padding: 0.2rem 0.65rem;
    border-radius: 1rem;
    background: color-mix(in srgb, currentColor 9%, transparent);
    font-size: 0.85rem;
    font-weight: 500;
  }
  .chip.lost {
    color: var(--bad);
  }
  .chip.drew {
    color: var(--faint);
  }
  .chip.won {
    color: var(--good);
  }
  .chip.unwatchable {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .overview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    header {
      margin: 0;
    }
    .kicker {
      display: flex;
      align-items: center;
      justify-content: space-between;
    }
  }
  .note {
    margin-top: 0.75rem;
  }
  .scroller {
    overflow-x: auto;
  }
  .tie a:not(.chip, :hover) {
    color: inherit;
    text-decoration: none;
  }
  .overview .games:not(.numbered) a::before,
  .numbered::before {
    content: "▸ ";
    color: var(--good);
  }
  .numbered .chip {
    min-width: 1.5rem;
    padding: 0;
    line-height: 1.5rem;
    text-align: center;
  }
  input {
    box-sizing: border-box;
    width: min(100%, 24rem);
    padding: 0.5rem 0.8rem;
    border: 1px solid var(--joint-color);
    border-radius: 10px;
    background: var(--card);
    color: inherit;
    font: inherit;
  }

  main:has(.match) {
    max-width: 76rem;
    padding-block: 1rem;
  }
  .match {
    header {
      margin-bottom: 0.75rem;
    }
    h1 {
      margin-block: 0 0.2rem;
      font-size: clamp(1.3rem, 4vw, 1.8rem);
    }
    .player {
      width: 100%;
    }
  }

  /* On a laptop, a match fills the window, with its score in view. */
  @media (min-width: 56rem) {
    .match {
      display: grid;
      grid-template: auto minmax(26rem, 1fr) / minmax(0, 1fr);
      height: calc(100vh - 2rem);
      .player {
        height: 100%;
      }
    }
  }

  /* On a phone, the standings come first. */
  @media (max-width: 36rem) {
    .wide,
    progress,
    .chip.present {
      display: none;
    }
    .overview > :is(header, .league) {
      order: -1;
    }
    .overview .facts {
      font-size: 0.875rem;
      gap: 0 1rem;
    }
    .league h2 {
      margin-top: 1rem;
    }
  }
`;

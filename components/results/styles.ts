import { css } from "lit";

export const styles = css`
  :root {
    color-scheme: light dark;
    --card: light-dark(#fff, #151c19);
    --line: light-dark(#e2e0d6, #29342f);
    --faint: light-dark(#5b6660, #97a49d);
    --good: light-dark(#0d6b45, #7fe0a8);
    --bad: light-dark(#b3261e, #ff9a8f);
    background: light-dark(#fcfbf8, #0f1412);
    color: light-dark(#17211d, #edf2ee);
    font: 1rem/1.5 system-ui, sans-serif;
    font-variant-numeric: tabular-nums;
  }
  body,
  p {
    margin: 0;
  }
  main {
    max-width: 56rem;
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
  .tie,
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
  h3,
  thead th {
    margin: 0;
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

  .bracket {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem;
  }
  .bracket section,
  .ties {
    display: flex;
    flex: 1 1 12rem;
    flex-direction: column;
    gap: 0.5rem;
  }
  .ties {
    flex-basis: auto;
    justify-content: space-around;
  }
  .tie {
    padding: 0.6rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
  }
  .tie p {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
  }
  .tie .games {
    margin-top: 0.4rem;
  }
  .winner {
    font-weight: 700;
  }

  @media (max-width: 36rem) {
    .wide,
    progress {
      display: none;
    }
  }
`;

import { css, type CSSResult } from "lit";
import { pictureStyles } from "../../viewer/picture/mod.ts";
import { matchStyles } from "./match-styles.ts";

/** Lengths are in ems, and an em is 20 pixels on a screen of 1280 × 720. */
const screens = css`
  results-presenter {
    position: fixed;
    inset: 0;
    display: grid;
    overflow: hidden;
    background: var(--page);
    font-size: min(1.5625vw, 2.78vh);
    line-height: 1.25;
    nav {
      position: absolute;
      right: 0.6em;
      bottom: 0.3em;
      display: flex;
      align-items: center;
      gap: 0.9em;
      color: var(--faint);
      font-size: max(11px, 0.65em);
      :fullscreen &:not(:hover, :focus-within) {
        opacity: 0;
      }
    }
    button {
      min-height: 24px;
      padding: 0;
      border: 0;
      background: none;
      color: inherit;
      font: inherit;
      cursor: pointer;
    }
    kbd {
      padding: 0 0.35em;
      border: 1px solid var(--joint-color);
      border-radius: 0.3em;
      font: inherit;
    }
  }
  .screen {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
    user-select: none;
    > h1 {
      margin: 0.5em 1em 0.2em;
      font-size: 2.2em;
      text-align: center;
    }
  }
  .team {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.4em;
    border-radius: 50%;
    background: var(--team);
  }
  .board {
    display: grid;
    flex: 1;
    place-content: safe center;
    min-height: 0;
    padding: 0 0.3em;
    overflow: hidden;
    font-size: min(2.6em, 4.05em / var(--rounds), 5.8em / var(--ties));
    .bracket {
      --tie-width: 14em;
      --joint: 0.6em;
    }
    .tie {
      position: relative;
      margin-block: 0.35em;
    }
    .tie small {
      position: absolute;
      right: 1.2em;
      bottom: -0.7em;
      padding: 0 0.4em;
      border-radius: 0.4em;
      background: var(--line);
      font-size: 0.55em;
    }
  }
  .caption {
    margin: 0.3em 1em 1.2em;
    font-size: 1.6em;
    text-align: center;
  }
  .countdown {
    display: grid;
    grid-template-columns: 21em;
    gap: 0.25em;
    margin: 0.4em 0 1em;
    padding: 0;
    font-size: 2.6em;
    li {
      display: flex;
      align-items: baseline;
      gap: 0.7em;
      padding: 0.2em 0.6em;
      border: 1px solid var(--line);
      border-radius: 0.3em;
      background: var(--card);
    }
    small {
      color: var(--faint);
      font-size: 0.55em;
    }
  }
  :is(.countdown, .leaders) span,
  presented-match .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

const ending = css`
  .champion {
    position: relative;
    padding: 0 1em;
    font-size: 1.7em;
    text-align: center;
    svg {
      width: 6.5em;
      fill: #f2b91e;
      fill-rule: evenodd;
      filter: drop-shadow(0 0 1.2em #f2b91e88);
    }
    h1 {
      margin: 0.1em 0 0.2em;
      color: var(--team);
      font-size: 3.4em;
      overflow-wrap: anywhere;
    }
  }
  .confetti i {
    position: absolute;
    top: -1em;
    width: 0.55em;
    height: 0.9em;
    border-radius: 0.1em;
    background: oklch(72% 0.19 var(--hue));
  }
  @media (prefers-reduced-motion: no-preference) {
    .confetti i {
      animation: fall linear infinite;
    }
    .champion,
    .result {
      animation: arrive 0.6s cubic-bezier(0.2, 1.4, 0.4, 1);
    }
    .score-bar i {
      transition: flex-grow 0.25s;
    }
  }
  @keyframes fall {
    to {
      transform: translate(4em, 105vh) rotate3d(1, 2, 1, 900deg);
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.5;
    }
  }
`;

export const presenterStyles: CSSResult = css`
  ${pictureStyles} ${screens}${ending}${matchStyles}
`;

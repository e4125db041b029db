import { css, type CSSResult } from "lit";

/** The look of the two boards, and of what is under them. */
export const situationStyles: CSSResult = css`
  .card {
    border: 0;
    border-radius: 0;
  }
  .boards {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 16px;
    min-height: 0;
    padding: 12px 16px 8px;
    background: var(--_soft);
    container-type: size;
  }
  figure {
    display: grid;
    gap: 8px;
    width: min(50cqw - 8px, 100cqh - 72px);
    margin: 0;
    text-align: center;
  }
  figcaption {
    font-weight: 600;
  }
  .answer {
    min-height: 26px;
    code {
      padding: 3px 8px;
      border-radius: 6px;
      background: var(--_surface);
      font: var(--_code);
      font-weight: 700;
    }
  }
  .parted {
    --_tone: var(--_accent);
    &.actual {
      --_tone: var(--_danger);
    }
    code {
      background: var(--_tone);
      color: var(--_surface);
    }
    .board {
      box-shadow: 0 0 0 2px var(--_tone);
    }
  }
  .board {
    width: 100%;
    border-radius: 10px;
    background: var(--critter-ground, light-dark(#fcfbf7, #111317));
    box-shadow: 0 0 0 1px var(--_line);
    direction: ltr;
    forced-color-adjust: none;
    * {
      vector-effect: non-scaling-stroke;
    }
  }
  .grid {
    stroke: var(--_line);
  }
  .trail {
    fill: none;
    stroke: var(--_tone, var(--_muted));
    stroke-dasharray: 0 7;
    stroke-linecap: round;
    stroke-width: 3.5;
  }
  .grass {
    fill: var(--critter-grass, light-dark(#bfe0a0, #2a4d33));
  }
  .food {
    fill: var(--critter-food, light-dark(#f6dd9c, #6b5620));
  }
  .wall,
  .layer {
    fill: color-mix(in srgb, var(--_text) 35%, var(--_surface));
  }
  .token {
    :is(circle, path) {
      fill: currentColor;
      stroke: color-mix(in srgb, var(--_text) 55%, transparent);
    }
    text {
      fill: #fff;
      /* Black on a light token. */
      fill: oklch(from currentColor calc((0.66 - l) * 1000) 0 0);
      font: 700 10px ui-monospace, Menlo, Consolas, monospace;
      text-anchor: middle;
      dominant-baseline: central;
    }
  }
  .other {
    opacity: 0.8;
  }
  @media not (prefers-reduced-motion) {
    .critter {
      transition: transform 0.3s ease-in-out;
    }
  }
  .story {
    min-height: 84px;
    padding: 12px 16px 0;
    border-top: 1px solid var(--_line);
  }
  .message {
    margin-top: 4px;
    color: var(--_danger);
  }
  .transport {
    padding: 8px;
    input {
      flex: 1;
      min-width: 0;
      accent-color: var(--_accent);
    }
  }
`;

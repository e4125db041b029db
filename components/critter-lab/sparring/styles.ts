import { css, type CSSResult } from "lit";

/** The look of sparring: who plays, the win rate, and a mark for each match. */
export const sparringStyles: CSSResult = css`
  .sparring {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    font-size: 13px;
    .row {
      flex-wrap: wrap;
    }
    select {
      max-width: 45%;
      height: 28px;
      padding: 0 4px;
      border-color: var(--_line);
      background: var(--_surface);
      font-weight: 600;
    }
  }
  .standing {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 2px 14px;
  }
  .rate {
    grid-row: span 2;
    min-width: 64px;
    font-size: 28px;
    font-weight: 700;
    letter-spacing: -0.02em;
    line-height: 1;
  }
  .gauge {
    width: 100%;
    height: 14px;
    overflow: visible;
    forced-color-adjust: none;
    .track {
      fill: var(--_line);
    }
    .range {
      fill: color-mix(in srgb, var(--_accent) 45%, var(--_surface));
    }
    .even {
      stroke: var(--_muted);
    }
    .now {
      fill: var(--_accent);
    }
    .before {
      fill: var(--_surface);
      stroke: var(--_muted);
      stroke-width: 1.5;
    }
  }
  /* A win is filled, a loss is crossed and a draw is empty, so colour is not the only cue. */
  .matches {
    display: grid;
    grid-template-columns: repeat(50, minmax(0, 1fr));
    gap: 2px;
    @container (max-width: 480px) {
      grid-template-columns: repeat(25, minmax(0, 1fr));
    }
    > * {
      height: auto;
      aspect-ratio: 1;
      padding: 0;
      border: 0;
      border-radius: 3px;
      background: var(--_soft);
      forced-color-adjust: none;
      outline-offset: 1px;
    }
    button:hover {
      scale: 1.35;
    }
    .won {
      background: var(--_accent);
    }
    .drawn {
      box-shadow: inset 0 0 0 1px var(--_muted);
    }
    .lost {
      --_stroke: transparent 42%, var(--_danger) 0 58%, transparent 0;
      background: linear-gradient(45deg, var(--_stroke)), linear-gradient(-45deg, var(--_stroke)),
        color-mix(in srgb, var(--_danger) 16%, var(--_surface));
    }
  }
`;

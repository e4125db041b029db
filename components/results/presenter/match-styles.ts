import { css, type CSSResult } from "lit";

/** A match on the projector: names, score bar, picture and result. */
export const matchStyles: CSSResult = css`
  presented-match {
    --_line: var(--line);
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto / 9em 1fr 1fr 9em;
    box-sizing: border-box;
    width: 100%;
    height: 100%;
    padding: 0.4em 1em;
    &:has(.leaders) {
      grid-template-columns: 0 1fr 1fr 19em;
    }
    .name {
      grid-area: 1 / 1 / 2 / 3;
      margin: 0;
      color: var(--team);
      font-size: 2.3em;
      &.right {
        grid-column: 3 / 5;
        text-align: right;
      }
    }
    [part=frame] {
      position: relative;
      display: grid;
      grid-area: 3 / 2 / 4 / 4;
      place-items: center;
      /* The picture would choose a height of its own. */
      height: auto !important;
      > * {
        position: absolute;
        cursor: inherit;
      }
    }
  }
  .score-bar {
    display: flex;
    grid-area: 2 / 1 / 3 / 5;
    gap: 0.15em;
    height: 0.9em;
    margin-top: 0.2em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
    i {
      background: var(--team);
    }
  }
  .corner {
    grid-area: 3 / 1;
    align-self: center;
    text-align: center;
    &.right {
      grid-column: 4;
    }
    .token {
      width: 4em;
    }
    b {
      display: block;
      color: var(--team);
      font-size: 4.2em;
      letter-spacing: -0.04em;
    }
    p {
      font-size: 1.5em;
    }
  }
  .leaders {
    grid-area: 3 / 4;
    align-self: center;
    margin: 0;
    padding: 0;
    font-size: 1.5em;
    li {
      display: flex;
      align-items: center;
      gap: 0.4em;
      margin: 0.5em 0;
    }
    .token {
      width: 1.4em;
    }
  }
  .result {
    max-width: 85%;
    padding: 0.3em 0.8em;
    border-radius: 0.4em;
    background: color-mix(in srgb, var(--team) 85%, #000);
    box-shadow: 0 0.2em 1em #0006;
    color: #fff;
    font-size: 2.6em;
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
    &:empty {
      display: none;
    }
  }
  .clock {
    grid-area: 4 / 1 / 5 / 5;
    color: var(--faint);
    font-size: 1.1em;
  }
`;

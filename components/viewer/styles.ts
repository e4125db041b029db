import { css, type CSSResult } from "lit";
import { pictureStyles } from "./picture/mod.ts";
import { scoreboardStyles } from "./scoreboard/mod.ts";
import { theme } from "./theme.ts";
import { controlStyles } from "./views/control-styles.ts";
import { reportStyles } from "./views/report-styles.ts";

/** The card and the stage. */
const cardStyles = css`
  :host {
    display: flex;
    width: min(100%, 736px);
    min-width: 0;
    break-inside: avoid;
  }
  p,
  ul,
  dl,
  dd {
    margin: 0;
    padding: 0;
  }
  b {
    font-weight: 600;
  }
  [part=frame] {
    all: initial;
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    overflow: hidden auto;
    border: 1px solid var(--_line);
    border-radius: var(--critter-radius, 14px);
    background: var(--_surface);
    color: var(--_text);
    color-scheme: inherit;
    visibility: inherit;
    font: 14px/1.35 system-ui, sans-serif;
    font-variant-numeric: tabular-nums;
  }

  [part=stage] {
    position: relative;
    display: grid;
    flex: auto;
    grid-template-columns: minmax(0, 736px);
    place-items: center;
    height: 320px;
    min-height: 96px;
    background: var(--_soft);
    > * {
      position: absolute;
    }
    > .icon {
      bottom: 14px;
      left: 14px;
    }
  }
  /* In a box, a long legend scrolls, and leaves the picture its room. */
  .boxed:not(.wide) [part=legend] {
    flex: none;
    max-height: 30%;
    overflow: hidden auto;
  }
  .board {
    display: contents;
  }
  /* A wide box, such as a projector, has the scoreboard in a column beside the picture. */
  [part=frame].wide {
    display: grid;
    grid-template: "error error" auto "stage board" minmax(0, 1fr) "deck board" auto / minmax(0, 1fr) 340px;
    > [part=error] {
      grid-area: error;
    }
    [part=stage] {
      grid-area: stage;
      min-height: 100%;
      max-height: 100%;
    }
    .deck {
      grid-area: deck;
    }
    .board {
      display: flex;
      grid-area: board;
      flex-direction: column;
      min-height: 0;
      overflow: hidden auto;
      border-inline-start: 1px solid var(--_line);
      > :first-child {
        border-top: 0;
      }
    }
  }
  progress {
    top: 14px;
    width: 60%;
    accent-color: var(--_accent);
  }

  [part=outcome]:not(:empty) {
    top: 18px;
    max-width: 90%;
    padding: 6px 16px;
    border-radius: 16px;
    background: var(--_accent);
    color: var(--_surface);
    font-weight: 600;
    pointer-events: none;
  }
`;

export const styles: CSSResult[] = [theme, cardStyles, pictureStyles, controlStyles, reportStyles, scoreboardStyles];

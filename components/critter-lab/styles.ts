import { css, type CSSResult } from "lit";

/** Lays the editor's card and the viewer's out as one. */
export const styles: CSSResult = css`
  :host {
    width: 100%;
    container-type: inline-size;
  }
  .lab {
    display: grid;
    flex: 1;
    isolation: isolate;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }
  .side {
    position: relative;
    display: flex;
    min-height: 0;
  }
  .blank:not(:has([part=error])) {
    min-height: 160px;
    [part=frame] {
      background: var(--_soft);
    }
    &::after {
      position: absolute;
      inset: 24px;
      display: grid;
      place-items: center;
      color: var(--_muted);
      font: 14px/1.35 system-ui, sans-serif;
      text-align: center;
      text-wrap: balance;
      content: attr(data-hint);
    }
  }
  .split {
    gap: 12px;
    grid-auto-rows: max-content;
  }
  @container (min-width: 720px) {
    .split {
      grid-template: minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 5fr);
      /* The Run button and the code belong on one screen. */
      max-height: max(640px, 100vh);
    }
  }
`;

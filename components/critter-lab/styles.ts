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
    min-width: 0;
    min-height: 0;
  }
  /* The world keeps its place, and its step, under a match or a situation. */
  .covered > :not(.cover) {
    visibility: hidden;
  }
  .cover {
    position: absolute;
    inset: 0;
  }
  .blank:not(:has([part=error])) {
    min-height: 160px;
    [part=frame] {
      background: var(--_soft);
    }
    &:not(.covered)::after {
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
  .side.covered {
    height: 480px;
    overflow: clip;
  }
  .split {
    gap: 12px;
    grid-auto-rows: max-content;
  }
  [part=bench] {
    min-height: var(--critter-editor-height, 520px);
  }
  [part=divider] {
    display: none;
    place-items: center;
    border-radius: 6px;
    outline-offset: -2px;
    cursor: col-resize;
    touch-action: none;
    user-select: none;
    &::after {
      width: 4px;
      height: 36px;
      border: 1px solid transparent;
      border-radius: 2px;
      background: color-mix(in srgb, var(--_text) 24%, var(--_surface));
      content: "";
    }
    &:is(:hover, :active, :focus-visible)::after {
      background: var(--_accent);
    }
  }
  /* The code, Run, the results and the world belong on one screen. */
  @container (min-width: 720px) {
    .split {
      grid-template: minmax(0, 1fr) / clamp(300px, var(--_share, 50%) - 7px, 100% - 314px) 14px minmax(0, 1fr);
      gap: 0;
      height: var(--critter-lab-height, clamp(480px, 100dvh - 32px, 820px));
      min-height: var(--critter-editor-height, 0);
      > [part=bench],
      > .side.covered {
        height: auto;
        min-height: 0;
      }
    }
    [part=divider] {
      display: grid;
    }
  }
`;

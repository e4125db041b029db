import { css, type CSSResult } from "lit";

/** The card and the picture. */
export const styles: CSSResult = css`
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
    --_ground: var(--critter-ground, light-dark(#fcfbf7, #111317));
    --_growth: var(--critter-grass, light-dark(#dcedc8, #1b3020));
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
    &.food {
      --_growth: var(--critter-food, light-dark(#f6dd9c, #4d3e17));
    }
    &.wall {
      --_ground: var(--critter-street, #000);
      --_growth: var(--critter-barricade, #e0a030);
    }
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
    .icon {
      bottom: 14px;
      left: 14px;
    }
  }
  /* The picture reads its colours from here; the transition tells it when they change. */
  canvas {
    max-width: 100%;
    border: 0 solid var(--_growth);
    border-left-color: var(--critter-wall, #474c55);
    background: var(--_ground);
    box-shadow: 0 0 0 1px var(--_line);
    color: var(--_accent);
    transition: 1ms;
    transition-property: color, background-color, border-color;
    cursor: crosshair;
    touch-action: pan-x pan-y;
    .wall & {
      color: var(--critter-accent, #5fd4bf);
    }
    &.held {
      touch-action: none;
    }
  }
  canvas,
  [part=chart],
  li svg {
    forced-color-adjust: none;
    print-color-adjust: exact;
    /* Right to left, a glyph such as > would be mirrored. */
    direction: ltr;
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

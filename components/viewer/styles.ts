import { css, type CSSResult } from "lit";

/** The look of the viewer. */
export const styles: CSSResult = css`
  :host {
    display: flex;
    width: min(100%, 46em);
    min-width: 0;
    font-size: 16px;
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
  }
  progress {
    top: 14px;
    width: 60%;
  }
  progress,
  input {
    accent-color: var(--_accent);
  }
  [part=outcome]:not(:empty) {
    top: 18px;
    max-width: 90%;
    padding: 6px 16px;
    border-radius: 16px;
    background: var(--_text);
    color: var(--_surface);
    font-weight: 600;
    pointer-events: none;
  }

  [part=controls],
  [part=menu],
  [part=inspector],
  [part=legend] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    padding: 8px 12px;
    border-top: 1px solid var(--_line);
  }
  [part=controls] p {
    display: flex;
    flex: 1 0 64px;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    min-width: 0;
    padding: 0 6px;
    font-size: 13px;
  }
  [part=controls] p span,
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part=timeline] {
    width: 100%;
    height: 24px;
    margin: -2px 0 2px;
    direction: ltr;
    cursor: pointer;
  }
  span,
  small,
  dt {
    color: var(--_muted);
  }
  .icon {
    display: grid;
    width: 32px;
    padding: 7px;
    svg {
      fill: none;
      stroke: currentColor;
      stroke-width: 1.5;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    :is([part=controls], [part=inspector]) > &:not(:hover, .Play, .Pause, [aria-expanded=true]) {
      background: none;
    }
    &.Play,
    &.Pause {
      border-radius: 50%;
      background: var(--_accent);
      color: var(--_surface);
      svg {
        fill: currentColor;
      }
    }
  }
  .speed span,
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .speed select {
    padding: 0 2px;
  }

  [part=menu] {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 8px 12px;
    padding: 12px;
    font-size: 13px;
    > * {
      display: flex;
      align-items: center;
      gap: 4px;
    }
    span {
      flex: none;
      min-width: 44px;
    }
    select,
    input {
      flex: 1;
      min-width: 0;
    }
  }
  .snippet {
    grid-column: 1/-1;
    input {
      padding: 7px;
      border: 1px solid var(--_line);
      border-radius: 8px;
    }
  }
  .snippet input,
  code,
  .field,
  text {
    font-family: ui-monospace, Menlo, Consolas, monospace;
  }

  [part=inspector] {
    background: color-mix(in srgb, var(--_accent) 7%, var(--_surface));
    overflow-wrap: anywhere;
    p {
      flex: 1;
    }
    dl {
      display: flex;
      flex-wrap: wrap;
      gap: 2px 16px;
      width: 100%;
      font-size: 13px;
    }
    dt,
    dd {
      display: inline;
    }
  }

  [part=legend] {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 8px 20px;
    padding: 12px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    svg {
      flex: none;
      width: 30px;
      border-radius: 8px;
      background: var(--_ground);
      box-shadow: 0 0 0 1px var(--_line);
      font-size: 14px;
      font-weight: 700;
      text-anchor: middle;
    }
    div {
      flex: 1;
      min-width: 0;
    }
    p {
      display: flex;
      gap: 6px;
    }
    small {
      display: block;
      font-size: 11px;
    }
    button {
      height: 26px;
      padding: 0 6px;
      font-size: 12px;
    }
  }

  [part=chart] {
    display: grid;
    flex: none;
    grid-template: 72px auto/auto 1fr;
    gap: 2px 6px;
    padding: 10px 30px 6px 12px;
    border-top: 1px solid var(--_line);
    background: var(--_ground);
    direction: ltr;
    font-size: 11px;
    .wall & {
      --_muted: #aab;
    }
    p {
      display: flex;
      justify-content: space-between;
      &:first-child {
        flex-direction: column;
        text-align: right;
      }
      &:last-child {
        grid-column: 2;
      }
    }
    div {
      position: relative;
      box-shadow: -1px 1px #8885;
    }
    svg {
      position: absolute;
      width: 100%;
      height: 100%;
      overflow: visible;
      font-weight: 700;
    }
    polyline,
    path {
      fill: none;
      stroke-width: 1.5;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
    path {
      stroke: #8888;
      stroke-width: 1;
    }
  }

  [part=error] {
    display: grid;
    gap: 6px;
    padding: 16px;
    overflow-wrap: anywhere;
    b {
      color: var(--_danger);
    }
  }
`;

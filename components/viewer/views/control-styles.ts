import { css, type CSSResult } from "lit";

/** The toolbar, the menu and the sliders. */
export const controlStyles: CSSResult = css`
  [part=controls] {
    container-type: inline-size;
    direction: ltr;
  }
  [part=controls],
  [part=menu],
  [part=sliders],
  [part=inspector],
  [part=legend] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    padding: 8px 12px;
    border-top: 1px solid var(--_line);
  }
  .track {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    padding: 0 6px;
    font-size: 13px;
    line-height: 1.2;
    p {
      min-width: 76px;
      max-width: 120px;
    }
  }
  @container (width < 480px) {
    .track:not(:last-child) {
      flex-basis: 100%;
      order: -1;
      margin-bottom: 6px;
    }
  }
  .track small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    display: block;
    font-size: 11px;
  }
  .rail {
    position: relative;
    display: flex;
    flex: 1;
  }
  /* As far in as the middle of the slider's thumb goes. */
  .marks {
    position: absolute;
    inset: 0 8px;
    color: var(--_muted);
    pointer-events: none;
    i {
      position: absolute;
      width: 9px;
      height: 9px;
      translate: -50%;
      background: currentColor;
      forced-color-adjust: none;
      cursor: pointer;
      pointer-events: auto;
    }
    .extinction {
      top: -5px;
      clip-path: polygon(20% 0, 50% 30%, 80% 0, 100% 20%, 70% 50%, 100% 80%, 80% 100%, 50% 70%, 20% 100%, 0 80%, 30% 50%,
        0 20%);
    }
    .input,
    .option {
      bottom: -5px;
      clip-path: polygon(50% 10%, 95% 80%, 5% 80%);
    }
  }
  [type=range] {
    flex: 1;
    width: 72px;
    height: 24px;
    margin: 0;
    /* The browser's own slider follows forced colours. */
    accent-color: var(--_accent);
    cursor: pointer;
  }
  :is(.deck, [part=sliders]) span,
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
    :is([part=controls], [part=inspector]) > &:not(:hover, .Play, .Pause, [aria-expanded=true], [aria-pressed=true]) {
      background: none;
    }
    &[aria-pressed=true] {
      background: var(--_accent);
      color: var(--_surface);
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
  .Speed span,
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .Speed {
    margin-inline: auto 2px;
    font-size: 13px;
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
  /* In a box of a given height, the menu floats, so that the picture keeps its size. */
  .boxed .deck {
    position: relative;
    [part=menu] {
      position: absolute;
      right: 8px;
      bottom: calc(100% + 6px);
      width: min(100% - 16px, 500px);
      max-height: 250px;
      overflow: hidden auto;
      border: 1px solid var(--_line);
      border-radius: 10px;
      background: var(--_surface);
      box-shadow: 0 4px 16px #0003;
    }
  }

  [part=sliders] {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
    gap: 4px 24px;
    font-size: 13px;
    label {
      display: flex;
      align-items: center;
      gap: 10px;
    }
    span {
      min-width: 76px;
    }
    b {
      min-width: 52px;
    }
  }

  .snippet,
  .Add {
    grid-column: 1/-1;
    flex-wrap: wrap;
    input {
      padding: 7px;
      border: 1px solid var(--_line);
      border-radius: 8px;
      background: none;
      color: inherit;
    }
  }
  .snippet input,
  code {
    font-family: ui-monospace, monospace;
  }
`;

import { css, type CSSResult } from "lit";

/** The toolbar and the menu. */
export const controlStyles: CSSResult = css`
  [part=controls] {
    container-type: inline-size;
    direction: ltr;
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
  .track small,
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    display: block;
    font-size: 11px;
  }
  [part=timeline] {
    flex: 1;
    width: 72px;
    height: 24px;
    margin: 0;
    /* The browser's own slider follows forced colours. */
    accent-color: var(--_accent);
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
  code,
  text {
    font-family: ui-monospace, monospace;
  }
`;

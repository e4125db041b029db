import { css, type CSSResult } from "lit";

/** The inspector, the legend, the chart and the error message. */
export const reportStyles: CSSResult = css`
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
    div {
      display: flex;
      gap: 5px;
    }
  }

  [part=legend] {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(185px, 1fr));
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
      font-weight: 700;
      text-anchor: middle;
    }
    div {
      flex: 1;
      min-width: 0;
    }
    p {
      display: flex;
      align-items: baseline;
      gap: 6px;
    }
    button {
      height: 26px;
      padding: 0 6px;
      direction: ltr;
      font-size: 12px;
    }
  }

  [part=chart] {
    display: grid;
    flex: none;
    grid-template: 72px auto/auto 1fr;
    gap: 2px 6px;
    padding: 12px 30px 6px 12px;
    border-top: 1px solid var(--_line);
    background: var(--_ground);
    font-size: 11px;
    .wall & {
      --_muted: #aab;
    }
    p {
      display: flex;
      justify-content: space-between;
      &:first-child {
        flex-direction: column;
        margin: -6px 0;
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
